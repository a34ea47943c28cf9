import { describe, expect, test } from 'vitest';
import type { ClassGradebook, ResultsRow } from '../../../src/api/types';
import { largeClass } from '../../support/large-class';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { correct, incorrect, partial } from '../exports/mark-books';
import { fixture, startTeaching } from '../exports/teacher';

const RIGHT = correct('right');
const HALF = partial('half');
const WRONG = incorrect('wrong');
const NOT_ASKED = { text: '', status: 'not-asked' as const };

/** Section B has not sat the second quiz, and nobody has sat the third. */
const COURSE: SeedClass = {
  students: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name, place) => ({ name, section: place < 4 ? 'A' : 'B' })),
  assignments: [
    {
      questions: [
        { points: 2, answers: [RIGHT, HALF, null, RIGHT, '', RIGHT] },
        { points: 8, answers: [RIGHT, WRONG, null, 'waits', NOT_ASKED, null] },
      ],
    },
    { questions: [{ points: 30, answers: [HALF, RIGHT, RIGHT, null, null, null] }] },
    { questions: [{ points: 5, answers: Array(6).fill(null) }] },
  ],
};

function teach(seed: SeedClass) {
  const folder = temporaryFolder();
  const record = seedClass(folder, seed);
  return { ...startTeaching(folder), ...record, classId: record.id, assignmentId: record.assignments[0].id };
}

const lineOf = ({ total, maximum, standing, cells }: ResultsRow) =>
  [total === null ? standing : `${total}/${maximum}`, ...cells.map(({ points, state }) => `${points} ${state}`)].join();

const overallsOf = ({ rows }: ClassGradebook) =>
  rows.map(({ overall: { points, outOf, counted, lacking } }) => `${points}/${outOf} ${counted}+${lacking}`);

describe('an assignment’s grid', () => {
  test('says why a total or a cell is missing, and keeps it out of the means', async () => {
    const { api, assignmentId } = teach(COURSE);
    const grid = await api.results.grid({ assignmentId });
    expect(grid.rows.map(lineOf)).toEqual([
      '10/10,2 correct,8 correct',
      '1/10,1 partial,0 incorrect',
      'absent,null absent,null absent',
      'unmarked,2 correct,null unmarked',
      '0/2,0 blank,null not-asked',
      'partly-absent,2 correct,null absent',
    ]);
    expect(grid.mean).toEqual({ mean: 11 / 3, students: 3, waiting: 1 });
    expect(grid.questions.map(({ mean }) => mean.mean)).toEqual([7 / 5, 4]);
    expect((await api.results.grid({ assignmentId, missedAsZero: true })).rows[5].total).toBe(2);
  });

  test('lists a section that has not sat it only when that is chosen', async () => {
    const { api, assignments } = teach(COURSE);
    const assignmentId = assignments[1].id;
    const standings = async (section?: string) =>
      (await api.results.grid({ assignmentId, section })).rows.map(({ name, standing }) => `${name} ${standing}`);
    expect(await standings()).toEqual(['Ann marked', 'Bo marked', 'Cy marked', 'Di absent']);
    expect(await standings('B')).toEqual(['Ed not-sat', 'Flo not-sat']);
  });

  test('follows bonuses, voided questions, excuses and adjustments', async () => {
    const answers = [RIGHT, WRONG, RIGHT];
    const { api, assignmentId, students } = teach({
      students: COURSE.students.slice(0, 3),
      assignments: [
        {
          questions: [
            { points: 4, answers },
            { points: 1, bonus: true, answers },
            { points: 2, voided: 'dropped', answers },
            { points: 3, voided: 'full-points', answers },
          ],
        },
      ],
    });
    const adjustment = { points: -1, reason: 'Late' };
    await api.studentPolicies.set({ assignmentId, studentId: students[1].id, excused: false, adjustment });
    await api.studentPolicies.set({ assignmentId, studentId: students[2].id, excused: true, adjustment: null });
    const { rows } = await api.results.grid({ assignmentId });
    expect(rows.map(lineOf)).toEqual([
      '8/7,4 correct,1 correct,null voided,3 voided',
      '2/7,0 incorrect,0 incorrect,null voided,3 voided',
      'excused,null excused,null excused,null excused,null excused',
    ]);
    expect(rows[1].adjustment).toEqual(adjustment);
  });

  test('tells a blank bonus, which is in no mean, from a blank that counts as 0', async () => {
    const answers = [RIGHT, ''];
    const { api, assignmentId } = teach({
      students: COURSE.students.slice(0, 2),
      assignments: [{ questions: [{ answers }, { bonus: true, answers }] }],
    });
    const { rows, questions } = await api.results.grid({ assignmentId });
    expect(lineOf(rows[1])).toBe('0/1,0 blank,0 not-tried');
    expect(questions.map(({ mean }) => mean.mean)).toEqual([0.5, 1]);
  });

  test('has a column for a left-out question, so that a row sums to its total', async () => {
    const { api, bring, markAll, record } = startTeaching();
    await bring(fixture('quiz/mixed-canvas-quiz.csv'), { choices: { questions: { 0: 'left-out' } } });
    markAll('partial');
    const { rows, questions } = await api.results.grid({ assignmentId: record().id });
    expect(rows.map(lineOf)).toEqual(['4.5/5,0.5 partial,4 marked']);
    expect(questions[1]).toMatchObject({ id: null, outOf: 4 });
  });
});

describe('the gradebook', () => {
  test('leaves an assignment without a total out of both the points and the maximum', async () => {
    const { api, classId } = teach(COURSE);
    const book = await api.results.gradebook({ classId });
    expect(overallsOf(book)).toEqual([
      '25/40 2+0',
      '31/40 2+0',
      '30/30 1+1',
      'null/null 0+2',
      '0/2 1+0',
      'null/null 0+1',
    ]);
    expect(book.assignments.map(({ mean }) => mean.mean)).toEqual([11 / 3, 25, null]);
    expect(book.meanShare).toBeCloseTo((25 / 40 + 31 / 40 + 1 + 0) / 4);
  });

  test('has no overall mean while only those who wrote nothing have a total', async () => {
    const { api, classId } = teach({
      students: COURSE.students.slice(0, 3),
      assignments: [{ questions: [{ answers: ['', '', 'waits'] }] }],
    });
    const book = await api.results.gradebook({ classId });
    expect(overallsOf(book)).toEqual(['0/1 1+0', '0/1 1+0', 'null/null 0+1']);
    expect(book.meanShare).toBeNull();
  });

  test('counts absent work as 0 if asked, but never what is excused, unmarked or not sat', async () => {
    const { api, classId, assignmentId, students } = teach(COURSE);
    await api.studentPolicies.set({ assignmentId, studentId: students[1].id, excused: true, adjustment: null });
    const book = await api.results.gradebook({ classId, absentAsZero: true });
    expect(overallsOf(book)).toEqual(['25/40 2+0', '30/30 1+0', '30/40 2+0', '0/30 1+1', '0/2 1+0', '2/10 1+0']);
    expect(book.assignments.map(({ mean }) => mean.mean)).toEqual([3, 75 / 4, null]);
  });

  test('of one section has that section’s rows and means, and each student’s place in the class', async () => {
    const { api, classId } = teach(COURSE);
    const { rows, assignments } = await api.results.gradebook({ classId, section: 'B' });
    expect(rows.map(({ name, index }) => `${name} ${index}`)).toEqual(['Ed 4', 'Flo 5']);
    expect(assignments.map(({ mean }) => mean.students)).toEqual([1, 0, 0]);
  });
});

test('the grid, the gradebook and the exports’ list agree on every total', async () => {
  const { api, classId, assignmentId } = teach(largeClass({ students: 60 }));
  const exported = await api.studentPolicies.list({ assignmentId });
  const grid = await api.results.grid({ assignmentId });
  const book = await api.results.gradebook({ classId });
  const totals = exported.map(({ total }) => total);
  expect(new Set(totals).size).toBeGreaterThan(10);
  expect(grid.rows.map(({ total }) => total)).toEqual(totals);
  expect(book.rows.map(({ overall }) => overall.points)).toEqual(totals);
  for (const { total, cells } of grid.rows) {
    expect(cells.reduce((sum, { points }) => sum + (points ?? 0), 0)).toBe(total ?? 0);
  }
});
