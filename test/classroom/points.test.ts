import { expect, test } from 'vitest';
import { scoreOf } from '../../src/classroom/points';
import { seedClass } from '../support/seed-class';
import { temporaryFolder } from '../support/temporary-folder';

test('a stored answer earns its share, its key points or its override, and nothing until it is marked', () => {
  const rubric = [0.1, 0.2, 1.7].map((points, place) => ({ id: `k${place}`, text: '', points, key: 'abc'[place] }));
  const answers = [
    null,
    '',
    'Unmarked',
    { text: 'a', mark: 'correct' as const },
    { text: 'b', mark: 'partial' as const },
    { text: 'c', mark: 'partial' as const, keyPoints: ['k0', 'k1'] },
    { text: 'd', mark: 'correct' as const, points: 0 },
  ];
  const [assignment] = seedClass(temporaryFolder(), {
    students: answers.map(() => ({})),
    assignments: [{ questions: [{ points: 2, rubric, answers }] }],
  }).assignments;
  const earned = assignment.answers.map((answer) => scoreOf(assignment.questions[0], answer).points);
  expect(earned).toEqual([null, 0, null, 2, 1, 0.3, 0]);
});
