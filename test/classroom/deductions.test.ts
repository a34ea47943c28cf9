import { expect, test } from 'vitest';
import { scoreOfDecision, sumPoints } from '../../src/classroom/points';
import { impliedTicks } from '../../src/classroom/ticks';
import type { Decision, Scoring } from '../../src/classroom/types';

const entry = (id: string, points: number) => ({ id, text: id, points, key: id[0] });
const QUESTION = { points: 3, rubric: [entry('a', 1), entry('b', 2), { ...entry('myth', -1.5), comment: 'Not so.' }] };

function scoreFor(made: string[], question: Scoring = QUESTION, judged = question.rubric.map(({ id }) => id)) {
  return scoreOfDecision(question, {
    kind: 'ticks',
    ticks: { made, missing: judged.filter((id) => !made.includes(id)) },
  });
}

test.each([
  [['a', 'b'], 3, 'correct', ['made', 'made']],
  [['a', 'b', 'myth'], 1.5, 'partial', ['made', 'made', 'deduction']],
  [['a', 'myth'], 0, 'incorrect', ['made', 'missing', 'deduction', 'limit']],
  [[], 0, 'incorrect', ['missing', 'missing']],
])('the ticks %j earn %d, and their lines add up to that', (made, points, verdict, kinds) => {
  const score = scoreFor(made);
  expect(score).toMatchObject({ points, verdict });
  expect(score.lines.map(({ kind }) => kind)).toEqual(kinds);
  expect(sumPoints(score.lines.map((line) => line.points))).toBe(points);
});

test('spare key points do not make up for a deduction', () => {
  const { points, lines } = scoreFor(['a', 'b', 'myth'], { ...QUESTION, points: 2 });
  expect(points).toBe(0.5);
  expect(lines.map((line) => line.points)).toEqual([1, 2, -1, -1.5]);
});

test('a new deduction needs another look only where it could take something off', () => {
  expect(scoreFor(['a'], QUESTION, ['a', 'b']).lookAgain).toBe(true);
  expect(scoreFor([], QUESTION, ['a', 'b'])).toMatchObject({ points: 0, lookAgain: false });
  expect(scoreOfDecision(QUESTION, { kind: 'verdict', verdict: 'correct' }).points).toBe(3);
});

test('on a question that is worth nothing, a deduction still keeps an answer from being correct', () => {
  const question = { ...QUESTION, points: 0 };
  expect([['a', 'b'], ['a', 'b', 'myth'], ['myth']].map((made) => scoreFor(made, question).verdict)).toEqual([
    'correct',
    'partial',
    'incorrect',
  ]);
});

test('a mark without ticks implies only what its points settle', () => {
  const typed = (points: number): Decision => ({ kind: 'points', points, outOf: 3, ticks: null });
  const correct: Decision = { kind: 'verdict', verdict: 'correct' };
  expect(impliedTicks(QUESTION, correct)).toEqual({ made: ['a', 'b'], missing: ['myth'] });
  expect(impliedTicks({ ...QUESTION, points: 2 }, correct)).toEqual({ made: ['b'], missing: ['myth'] });
  expect(impliedTicks(QUESTION, typed(0))).toEqual({ made: [], missing: ['a', 'b'] });
  expect(impliedTicks(QUESTION, typed(2))).toEqual({ made: [], missing: [] });
});
