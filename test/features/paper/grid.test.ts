import { expect, test } from 'vitest';
import type { GridEntry } from '../../../src/api/types';
import { interactionsOf } from '../../../src/classroom/mastery/interactions';
import { classesIn } from '../../../src/features/classes/store';
import { fileOf, startTeaching } from '../exports/teacher';

const QUESTIONS = [
  { text: '', points: 2, skills: ['Density'] },
  { text: 'Draw the circuit', points: 3, skills: [] },
];

async function startGrid(teaching = startTeaching(), existing?: string) {
  const { api, workspace } = teaching;
  const schoolClass = { name: '9A', students: ['Lee, Ann', 'Bo Ray'] };
  const assignmentId =
    existing ?? (await api.paper.create({ name: 'Test', date: 5, questions: QUESTIONS, schoolClass }));
  const grid = () => api.paper.grid({ assignmentId });
  return {
    api,
    assignmentId,
    grid,
    totals: async () =>
      (await grid()).rows.map((row) => (row.total === null ? row.standing : `${row.total}/${row.maximum}`)),
    responses: async () =>
      interactionsOf(classesIn(workspace).record((await grid()).classId)).map(({ correct }) => correct),
    /** A row of values for each student. Undefined leaves a cell alone. */
    async enter(...values: (GridEntry['value'] | undefined)[][]) {
      const { rows, questions } = await grid();
      const entries = values.flatMap((own, row) =>
        own.flatMap((value, column) =>
          value === undefined
            ? []
            : { answerId: rows[row].cells[column].answerId, value, outOf: questions[column].points },
        ),
      );
      return api.paper.enter({ assignmentId, entries });
    },
  };
}

test('an assignment with no file takes points, which count, and can be cleared and undone', async () => {
  const { api, assignmentId, grid, enter, totals, responses } = await startGrid();
  expect(await grid()).toMatchObject({ name: 'Test', date: 5, questions: QUESTIONS });
  expect(await enter([2, 1.5], [0])).toMatchObject({ actions: 2, rows: [{ total: 3.5 }, { total: null }] });
  expect(await totals()).toEqual(['3.5/5', 'unmarked']);
  expect(await responses()).toEqual([1, 0]);
  await enter([null]);
  expect(await totals()).toEqual(['unmarked', 'unmarked']);
  await api.marks.undo({ assignmentId });
  expect(await totals()).toEqual(['3.5/5', 'unmarked']);
});

test('one entry that is refused keeps out the others', async () => {
  const { enter, grid } = await startGrid();
  await expect(enter([2, 3], ['absent', 3.5])).rejects.toThrow('worth 3 points');
  expect((await grid()).rows.flatMap(({ cells }) => cells)).toMatchObject(
    Array(4).fill({ status: 'paper', points: null }),
  );
  await enter([2]);
  await expect(enter(['absent'])).rejects.toThrow('Clear that first');
});

test('a student is set absent and back, and undo gives an absent student no mark', async () => {
  const { api, assignmentId, grid, enter, totals, responses } = await startGrid();
  const student = { assignmentId, studentId: (await grid()).rows[0].studentId };
  await enter([2, 3]);
  await api.paper.setAbsent(student);
  expect(await api.marks.undo({ assignmentId })).toBeNull();
  expect([await totals(), await responses()]).toEqual([['absent', 'unmarked'], []]);

  await api.paper.addQuestions({ assignmentId, questions: [{ text: 'Draw the circuit', points: 1, skills: [] }] });
  expect((await grid()).rows.map(({ cells }) => cells[2].status)).toEqual(['absent', 'paper']);
  await enter([1]);
  expect((await totals())[0]).toBe('partly-absent');
  await api.paper.setPresent(student);
  await enter([undefined, 1, 1]);
  expect((await totals())[0]).toBe('3/6');
});

test('the totals follow policies and edits, and the cells keep the marks', async () => {
  const { api, assignmentId, grid, enter, totals } = await startGrid();
  await enter([1, 3], [2, 0]);
  const { questions, rows } = await grid();
  await api.questions.update({ id: questions[1].id, voided: 'dropped' });
  expect(await totals()).toEqual(['1/2', '2/2']);
  expect((await grid()).rows[0].cells[1].points).toBe(3);
  await api.questions.update({ id: questions[1].id, voided: false, bonus: true });
  await api.questions.update({ id: questions[0].id, points: 4 });
  const adjustment = { points: -1, reason: 'Late' };
  await api.studentPolicies.set({ assignmentId, studentId: rows[0].studentId, excused: false, adjustment });
  await api.studentPolicies.set({ assignmentId, studentId: rows[1].studentId, excused: true, adjustment: null });
  expect(await totals()).toEqual(['4/4', 'excused']);
});

test('written answers take points in the grid, and are never made absent', async () => {
  const teaching = startTeaching();
  await teaching.bring(fileOf(['name,Why does ice float? (2)', 'Ann Lee,Less dense']));
  const { api, assignmentId, grid, enter } = await startGrid(teaching, teaching.record().id);
  await expect(enter(['absent'])).rejects.toThrow('handed in');
  await api.paper.addQuestions({ assignmentId, questions: [QUESTIONS[1]] });
  await enter([1.5, 2]);
  expect(await teaching.totals()).toEqual(['3.5/5']);
  await api.paper.setAbsent({ assignmentId, studentId: (await grid()).rows[0].studentId });
  expect(teaching.record().answers).toMatchObject([
    { text: 'Less dense', given: { points: 1.5 } },
    { status: 'absent' },
  ]);
});

test('a class gets a second assignment, and two students cannot have one name', async () => {
  const { api, grid } = await startGrid();
  const request = { name: 'Next', date: 6, questions: QUESTIONS };
  const assignmentId = await api.paper.create({ ...request, schoolClass: (await grid()).classId });
  expect((await api.assignments.get({ id: assignmentId })).counts).toMatchObject({ unmarked: 4, absent: 0 });
  const twice = { name: '9B', students: ['Bo Ray', 'bo  ray'] };
  await expect(api.paper.create({ ...request, schoolClass: twice })).rejects.toThrow('"Bo Ray" is in the list twice');
  expect(await api.classes.list()).toHaveLength(1);
});

test('a typed question is stored as it was typed, though an earlier one of its wording is a bonus', async () => {
  const { api, grid } = await startGrid();
  const { classId, questions } = await grid();
  const typed = { text: 'Why does ice float on water?', points: 3, skills: [] };
  await api.questions.update({ id: questions[1].id, text: typed.text, bonus: true });
  const id = await api.paper.create({ name: 'Again', date: 6, questions: [typed], schoolClass: classId });
  expect((await api.assignments.get({ id })).questions[0].bonus).toBeFalsy();
});
