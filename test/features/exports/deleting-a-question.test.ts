import { expect, test } from 'vitest';
import { fileOf, fixture, startTeaching } from './teacher';

const MIXED = fixture('quiz/mixed-canvas-quiz.csv');

test.each([
  ['a choice that Canvas scored', () => MIXED, 0, { staysInTotals: true, withoutTotal: 0 }, '5/5'],
  [
    'a written answer that Canvas holds as 0',
    () => MIXED,
    1,
    { staysInTotals: true, withoutTotal: 1 },
    'some points unknown',
  ],
  [
    'a question of a plain table',
    () => fileOf(['name,Name a gas,Name a liquid', 'Ann Roy,air,water']),
    0,
    { staysInTotals: false, withoutTotal: 0 },
    '1/1',
  ],
])('deleting %s does to the totals what was said', async (_, file, place, effect, total) => {
  const { api, bring, record, markAll, totals } = startTeaching();
  await bring(file());
  markAll('correct');
  const { id } = record().questions[place];
  expect(await api.questions.deletionEffect({ id })).toEqual(effect);
  await api.questions.delete({ id });
  expect(await totals()).toEqual([total]);
});
