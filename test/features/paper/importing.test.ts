import { expect, test } from 'vitest';
import { fileOf, fixture, startTeaching } from '../exports/teacher';

const PAPER_MARKS = fixture('quiz/paper-marks.csv');
const sheet = (rows: string, name = 'paper-marks.csv') => fileOf(rows.split('|'), name);
const WRITTEN = 'name,Why does ice float? (2),Why is the sky blue? (3)|Ann Lee,Less dense,Light|Bo Ray,Air,|Cy Tan,,';

test('paper-marks.csv gives marks out of 2 and 3, and nothing waits', async () => {
  const { api, bring, record, totals } = startTeaching();
  await bring(PAPER_MARKS);
  expect(await totals()).toEqual(['5/5', '1/5', '2/5']);
  expect(record().answers.map(({ given }) => given?.origin)).toEqual(Array(6).fill('paper'));
  expect((await api.assignments.get({ id: record().id })).counts).toMatchObject({ marked: 6, unmarked: 0 });

  await api.questions.delete({ id: record().questions[1].id });
  expect(await totals()).toEqual(['2/2', '1/2', '0/2']);
});

test('a corrected sheet changes its own marks and not the teacher’s, and next week’s is another assignment', async () => {
  const { api, bring, preview, record, totals } = startTeaching();
  await bring(PAPER_MARKS);
  const { id, answers } = record();
  const corrected = 'name,Q1 /2,Q2 /3|Ana Adler,2,3|Ben Adler,1,1.5|Carla Adler,0,2|Di Fox,1,1';
  await bring(sheet(corrected, 'paper-marks v2.csv'));
  expect(record().id).toBe(id);
  expect(await totals()).toEqual(['5/5', '2.5/5', '2/5', '2/5']);

  await api.paper.enter({ assignmentId: id, entries: [{ answerId: answers[0].id, value: 1, outOf: 2 }] });
  await bring(sheet('name,Q1 (2),Q2 (3)|Ana Adler,0,2|Ben Adler,,0'), { near: { assignmentId: id } });
  expect(await totals()).toEqual(['3/5', '1/5', '2/5', '2/5']);
  await api.marks.undo({ assignmentId: id });
  expect((await totals())[0]).toBe('2/5');

  const next = 'name,Q1 (2),Q2 (3)|Ana Adler,2,2|Ben Adler,0,3|Carla Adler,0,1';
  expect((await preview(sheet(next))).target.assignmentId).toBeUndefined();
});

test('points for one question mark the written answers, out of what that question is worth', async () => {
  const { api, bring, preview, record } = startTeaching();
  await bring(sheet(WRITTEN, 'quiz.csv'));
  const near = { assignmentId: record().id };
  const tooMany = await preview(sheet('name,question,points|Ann Lee,Q2,4'), { near });
  expect(tooMany.sheet?.problem).toContain('Ann Lee has 4 for "Q2", which is out of 3');
  await expect(api.classImports.store({ importId: tooMany.importId, ...tooMany.target })).rejects.toThrow('out of 3');

  const shown = await bring(sheet('name,question,points|Ann Lee,Q2,0|Bo Ray,Q2,1|Cy Tan,Q2,3'), { near });
  expect(shown.changes).toEqual([]);
  expect(record().answers.map(({ status, text, given }) => [status, text, given?.origin])).toEqual([
    ...[
      ['answered', 'Less dense', undefined],
      ['answered', 'Air', undefined],
      ['absent', '', undefined],
    ],
    ...[
      ['answered', 'Light', 'paper'],
      ['blank', '', 'paper'],
      ['paper', '', 'paper'],
    ],
  ]);
  expect(record().answers[3].given).toMatchObject({ points: 0, outOf: 3 });
});

test('the LMS’s export, imported again, takes away no mark from paper', async () => {
  const { bring, record, totals } = startTeaching();
  const quiz = sheet(
    'name,id,101: Why does ice float on water?,2.0,n correct|Ann Lee,11,It is less dense than water,0.0,0',
    'q.csv',
  );
  await bring(quiz);
  const near = { assignmentId: record().id };
  await bring(sheet('name,Q1 /2|Ann Lee,1.5'), { near });
  await bring(quiz, { near });
  expect(await totals()).toEqual(['1.5/2']);
});

test('points with no known maximum are not stored, unless their question is left out', async () => {
  const { api, bring, preview, totals } = startTeaching();
  const path = sheet('name,question,points,out of|Ann Lee,Q1,1,2|Ann Lee,Q2,3,');
  const { importId, sheet: check } = await preview(path);
  expect(check).toEqual({ maxima: [2, null], problem: 'Nothing says what "Q2" is out of.' });
  await expect(api.classImports.store({ importId })).rejects.toThrow('Nothing says');
  expect(await api.classes.list()).toEqual([]);
  await bring(path, { choices: { questions: { 1: 'left-out' } } });
  expect(await totals()).toEqual(['1/2']);
});

test('empty, absent and excused cells cost nobody points', async () => {
  const { bring, totals } = startTeaching();
  await bring(sheet('name,Q1 (2),Q2 (3)|Ann,0,|Bo,abs,abs|Cy,EX,|Di,2,EX|Ed,abs,3'));
  expect(await totals()).toEqual(['not yet marked', 'absent', 'excused', '2/2', 'partly absent']);
});

test('a corrected sheet lifts the excuse that a sheet gave, and not one that she gave', async () => {
  const { api, bring, record, totals } = startTeaching();
  await bring(sheet('name,Q1 (2),Q2 (3)|Ann,0,3|Bo,EX,EX|Cy,EX,EX|Di,abs,abs'));
  const { id: assignmentId, answers } = record();
  await api.studentPolicies.set({ assignmentId, studentId: answers[3].studentId, excused: true, adjustment: null });
  const corrected = sheet('name,Q1 (2),Q2 (3)|Ann,1,3|Bo,2,1|Cy,EX,EX|Di,1,1');
  expect((await bring(corrected, { target: { assignmentId } })).marksKept).toBe(0);
  expect(await totals()).toEqual(['4/5', '3/5', 'excused', 'excused']);
});

test('an empty cell gives no work to a student who did not draw the question', async () => {
  const { bring, record, totals } = startTeaching();
  const heading = 'name,id,101: Why does ice float on water?,2.0,102: Why is the sky blue?,2.0,n correct';
  await bring(sheet(`${heading}|Ann Lee,11,It is less dense,0.0,,,0|Bo Ray,12,,,Light is scattered,0.0,0`, 'q.csv'));
  expect(record().answers.filter(({ status }) => status === 'not-asked')).toHaveLength(2);
  await bring(sheet('name,Q1 /2,Q2 /2|Ann Lee,1.5,|Bo Ray,,0'), { target: { assignmentId: record().id } });
  expect(await totals()).toEqual(['1.5/2', '0/2']);
});
