import { describe, expect, test } from 'vitest';
import { awaitsMark, scoreOfDecision, sumPoints } from '../../src/classroom/points';
import { effectOfEdit } from '../../src/classroom/revise-question';
import { impliedTicks } from '../../src/classroom/ticks';
import type { ClassAnswer, Decision, QuestionDetails } from '../../src/classroom/types';

const ORDINARY: QuestionDetails = {
  label: 'Q1',
  text: '',
  points: 4,
  references: [],
  skills: [],
  rubric: [
    { id: 'a', text: 'Metal conducts', points: 1, key: 'q' },
    { id: 'b', text: 'Heat leaves the hand', points: 3, key: 'w' },
    { id: 'c', text: 'Cold flows in', points: -1, key: 't' },
  ],
};
const STRICT = { ...ORDINARY, rightOrWrong: true };

const ticked = (made: string[], missing: string[]): Decision => ({ kind: 'ticks', ticks: { made, missing } });
const typed = (points: number): Decision => ({ kind: 'points', points, outOf: 4, ticks: null });
const answerWith = (decision: Decision) =>
  ({ status: 'answered', given: { ...decision, origin: 'single', markedAt: 0 } }) as ClassAnswer;

const SHORT: [string, Decision][] = [
  ['a verdict', { kind: 'verdict', verdict: 'partial' }],
  ['ticks', ticked(['b'], ['a', 'c'])],
  ['a deduction', ticked(['a', 'b', 'c'], [])],
  ['typed points', typed(3.99)],
  ['points typed over ticks', { kind: 'points', points: 2, outOf: 4, ticks: { made: ['a'], missing: ['b', 'c'] } }],
];
const FULL: Decision[] = [{ kind: 'verdict', verdict: 'correct' }, ticked(['a', 'b'], ['c']), typed(4)];

describe('a right-or-wrong question', () => {
  test.each(SHORT)('gives 0 for %s short of full points, with lines that add up', (_, decision) => {
    const { points, verdict, lines } = scoreOfDecision(STRICT, decision);
    expect({ points, verdict }).toEqual({ points: 0, verdict: 'incorrect' });
    expect(sumPoints(lines.map((line) => line.points))).toBe(0);
    expect(scoreOfDecision(ORDINARY, decision).verdict).toBe('partial');
  });

  test('leaves full points as they are', () => {
    for (const decision of FULL) expect(scoreOfDecision(STRICT, decision)).toEqual(scoreOfDecision(ORDINARY, decision));
  });

  test('asks for another look only where a new key point could decide it', () => {
    expect(scoreOfDecision(STRICT, ticked([], ['a', 'c']))).toMatchObject({ points: 0, lookAgain: false });
    expect(scoreOfDecision(STRICT, ticked(['a'], ['c']))).toMatchObject({ points: null, lookAgain: true });
  });

  test('says beforehand how many marks it changes, either way', () => {
    const answers = [...SHORT.map(([, decision]) => decision), ...FULL, typed(0)].map(answerWith);
    expect(effectOfEdit(ORDINARY, STRICT, answers)).toEqual({ lowered: 5, raised: 0, lookAgain: 0 });
    expect(effectOfEdit(STRICT, ORDINARY, answers)).toEqual({ lowered: 0, raised: 5, lookAgain: 0 });
  });

  test('does not take incorrect to mean that every key point is missing', () => {
    const incorrect: Decision = { kind: 'verdict', verdict: 'incorrect' };
    expect(impliedTicks(ORDINARY, incorrect).missing).toEqual(['a', 'b']);
    expect(impliedTicks(STRICT, incorrect).missing).toEqual([]);
  });
});

test('an answer waits for no mark once its question is voided or its student excused', () => {
  const answer = { status: 'answered', given: null } as const;
  expect(awaitsMark({ ...ORDINARY, bonus: true }, answer)).toBe(true);
  expect(awaitsMark({ ...ORDINARY, voided: 'dropped' }, answer)).toBe(false);
  expect(awaitsMark({ ...ORDINARY, voided: 'full-points' }, answer)).toBe(false);
  expect(awaitsMark(ORDINARY, { ...answer, excused: true })).toBe(false);
});
