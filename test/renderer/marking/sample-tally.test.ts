import { expect, test } from 'vitest';
import type { Decision } from '../../../src/api/types';
import { tallySample } from '../../../src/renderer/marking/sample-tally';

const rubric = Object.entries({ a: 1, b: 1, c: 1, myth: -1 }).map(([id, points]) => ({
  id,
  text: id,
  points,
  key: id,
}));
const ticks = (...made: string[]) => ({ made, missing: rubric.map(({ id }) => id).filter((id) => !made.includes(id)) });

test.each<[string, Decision, number[]]>([
  ['the same ticks', { kind: 'ticks', ticks: ticks('a') }, [1, 1, 3, 3]],
  ['other points under the same verdict', { kind: 'ticks', ticks: ticks('a', 'b') }, [0, 1, 2, 3]],
  ['the same points for another key point', { kind: 'ticks', ticks: ticks('b') }, [0, 1, 1, 3]],
  ['a deduction', { kind: 'ticks', ticks: ticks('a', 'myth') }, [0, 0, 3, 4]],
  ['a bare incorrect', { kind: 'verdict', verdict: 'incorrect' }, [0, 0, 2, 3]],
  ['a bare partial, which earns half', { kind: 'verdict', verdict: 'partial' }, [0, 1, 0, 0]],
])('one suggested key point against %s', (_, given, [agreed, verdictsAgreed, ticksAgreed, ticksCompared]) => {
  const sample = [{ answerId: 1, suggestion: 'partial' as const, ticks: ticks('a'), given }];
  expect(tallySample({ points: 3, rubric }, sample)).toEqual({ agreed, verdictsAgreed, ticksAgreed, ticksCompared });
});
