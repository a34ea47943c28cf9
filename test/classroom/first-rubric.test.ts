import { expect, test } from 'vitest';
import { firstRubric } from '../../src/classroom/first-rubric';
import { fullPointsOf } from '../../src/classroom/points';

const textsOf = (reference: string) => firstRubric(reference, 2).map(({ text }) => text);
const sentences = (count: number) => Array.from({ length: count }, (_, place) => `Step ${place} follows.`).join(' ');

test('each sentence or item of a list becomes a key point, and a short reference gives none', () => {
  expect(textsOf('Ice is less dense, e.g. in a lake. So it floats.')).toEqual([
    'Ice is less dense, e.g. in a lake.',
    'So it floats.',
  ]);
  expect(textsOf('Two reasons:\n- lower costs\n2) more trade')).toEqual(['lower costs', 'more trade']);
  expect(textsOf('No. Both are as warm. Metal conducts.')).toEqual(['No. Both are as warm.', 'Metal conducts.']);
  expect(['', 'Metal conducts.', 'Yes. Metal conducts.'].flatMap(textsOf)).toEqual([]);
});

test.each([
  [3, [1, 1, 1]],
  [4, [1.5, 1.5, 1]],
  [1, [0.4, 0.3, 0.3]],
  [5, [3, 2]],
  [1, [0.5, 0.5]],
  [0, [0, 0]],
])('%d points are shared as %j', (points, shares) => {
  expect(firstRubric(sentences(shares.length), points).map((keyPoint) => keyPoint.points)).toEqual(shares);
});

test('a very long reference loses no sentence, and its key points have keys and add up', () => {
  const rubric = firstRubric(sentences(20), 0.0625);
  expect(rubric.map(({ text }) => text).join(' ')).toBe(sentences(20));
  expect(new Set(rubric.map(({ key }) => key)).size).toBe(8);
  expect(fullPointsOf(rubric)).toBe(0.0625);
});
