// A file that an earlier version imported, and read in other words, is imported again after it has been marked.
import { expect, test } from 'vitest';
import { classesIn } from '../../../src/features/classes/store';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileOf, fixture, startTeaching } from './teacher';

/** One question, as the earlier version stored it, with each answer marked. */
function storedEarlier(question: { label?: string; text?: string }, answers: Record<string, string>) {
  const folder = temporaryFolder();
  const marked = Object.values(answers).map((text) => ({ text, mark: 'correct' as const }));
  const { id: classId, assignments } = seedClass(folder, {
    students: Object.keys(answers).map((name) => ({ name })),
    assignments: [{ questions: [{ ...question, answers: marked }] }],
  });
  return { ...startTeaching(folder), target: { classId, assignmentId: assignments[0].id } };
}

const blackboard = (question: string, answer: string) => [
  'Username,Last Name,First Name,Question ID 1,Question 1,Answer 1,Possible Points 1,Auto Score 1,Manual Score 1',
  `alee,Lee,Ann,Question ID 1,${question},${answer},1,,`,
];

test.each([
  ['powers', blackboard('Simplify x<sup>2</sup>y', 'e<sup>n+1</sup> log<sub>2</sub>8'), 'Simplify x^2y', 'e^n+1 log28'],
  ['a picture', blackboard('Draw the forces', '<img src=a.png>'), 'Draw the forces', '[image]'],
  ['garbled letters', ['name,What’s heat?', 'Ann Lee,It’s energy'], 'Whatâ€™s heat?', 'Itâ€™s energy'],
  [
    'Canvas’s parts',
    ['name,id,submitted,1: Ice is [a] [b] [c],1.0', 'Ann Lee,11,2026-03-14 09:10:00 UTC,"light,,cold\\, hard",0.0'],
    'Ice is [a] [b] [c]',
    'light,,cold\\, hard',
  ],
  [
    'Moodle’s choices',
    ['Name,Status,Question 1,Response 1', 'Ann Lee,Finished,Which conducts best? : wood; copper; air,copper'],
    'Which conducts best? : wood; copper; air',
    'copper',
  ],
])('with %s, nothing is new or changed', async (_, lines, text, answer) => {
  const { bring, totals, target } = storedEarlier({ label: text, text }, { 'Ann Lee': answer });
  expect(await bring(fileOf(lines), { target })).toMatchObject({ changes: [], added: 0, unchanged: 1, marksKept: 1 });
  expect(await totals()).toEqual(['1/1']);
});

test('a garbled name is the same student, and is mended', async () => {
  const { bring, table } = storedEarlier({}, { 'JosÃ© Ray': 'Heat' });
  await bring(fileOf(['name,Q1', 'José Ray,Heat']));
  expect(await table('students')).toMatchObject([{ student: 'José Ray', total: '1' }]);
});

test('a workbook’s numbers are the same answers as what its cells show', async () => {
  const { preview, workspace, target } = storedEarlier({}, { 'Ann Lee': '0.5', 'Bo Ray': String(1 / 3) });
  const students = classesIn(workspace)
    .students(target.classId)
    .map(({ id }) => id);
  const shown = await preview(fixture('reading/formats.xlsx'), {
    choices: { students: { 0: students[0], 1: students[1] } },
    target,
  });
  expect(shown).toMatchObject({ changes: [], unchanged: 2 });
});

test('what was misread is shown as a change, and keeps its mark meanwhile', async () => {
  const { bring, target } = storedEarlier({ text: 'Why does ice float?' }, { 'Ann Lee': 'It is more less dense' });
  const path = fileOf(blackboard('Why does ice float?', 'It is <s>more</s> less dense'));
  expect((await bring(path, { target })).changes).toMatchObject([{ after: 'It is less dense', replace: false }]);
});

test('brackets that a student adds to an answer of this version are a change', async () => {
  const { bring } = startTeaching();
  await bring(fileOf(['name,Q1', 'Ann Lee,e^2x']));
  expect((await bring(fileOf(['name,Q1', 'Ann Lee,e^(2x)']))).changes).toHaveLength(1);
});
