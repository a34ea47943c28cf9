import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { EditableCsv } from '../../../src/classroom/export/editable-csv';
import { fillIn } from '../../../src/classroom/export/fill-in';
import { answerRows, answerRowsAcross, studentRows } from '../../../src/classroom/export/mark-tables';
import { moodleImportRows } from '../../../src/classroom/export/moodle-import';
import { ownMarksOf } from '../../../src/classroom/export/own-marks';
import { resultsOf } from '../../../src/classroom/export/results';
import type { GradebookOptions, Rows } from '../../../src/classroom/export/types';
import { interactionsOf } from '../../../src/classroom/mastery/interactions';
import { sumPoints } from '../../../src/classroom/points';
import type { QuestionPolicies, StudentPolicy } from '../../../src/classroom/types';
import { classesIn } from '../../../src/features/classes/store';
import { readMarkBook, readMarkBooks } from '../../../src/features/exports/store';
import { storedTexts } from '../../../src/features/privacy/stored-texts';
import { Backlogs } from '../../../src/features/reading/backlogs';
import { startApi } from '../../support/api';
import { erase } from '../../support/erase';
import { feedbackSheets } from '../../support/feedback';
import { filesHolding } from '../../support/files-holding';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { correct, partial, SCIENCE } from './mark-books';
import { fixture, fixtureText, startTeaching } from './teacher';

const CANVAS = fixtureText('answers/canvas-gradebook.csv');
const MOODLE = fixtureText('answers/moodle-worksheet-q1.csv');
const AT_FIRST = ['5/5', '1/5', '0.5/5', 'unmarked', 'absent'];

const recordsOf = (rows: Rows) =>
  Papa.parse<Record<string, string>>(Papa.unparse(rows), { header: true, skipEmptyLines: true }).data;

/** Questions and students go by their places. */
function open(seed: SeedClass = SCIENCE) {
  const workspaceFolder = temporaryFolder();
  const { id: classId, students, assignments } = seedClass(workspaceFolder, seed);
  const [{ id: assignmentId, questions }] = assignments;
  const { api, services } = startApi({ workspaceFolder });
  const { workspace } = services;
  const book = () => readMarkBook(workspace, { assignmentId });
  const record = () => classesIn(workspace).record(classId);
  return {
    ...{ api, workspace, classId, assignmentId, students, questions, book, record },
    setQuestion: (place: number, policies: QuestionPolicies) =>
      api.questions.update({ id: questions[place].id, ...policies }),
    setStudent: (place: number, policy: Partial<StudentPolicy>) =>
      api.studentPolicies.set({
        assignmentId,
        studentId: students[place].id,
        excused: false,
        adjustment: null,
        ...policy,
      }),
    totals: () =>
      resultsOf(book()).map(({ total, maximum, standing }) => (total === null ? standing : `${total}/${maximum}`)),
    counts: async () => (await api.assignments.get({ id: assignmentId })).counts,
    /** Each student's responses in mastery, as 1 and 0. */
    responses: () => {
      const all = interactionsOf(record());
      return students.map(({ id }) => all.flatMap((one) => (one.studentId === id ? one.correct : [])).join(''));
    },
    sheet(place: number) {
      const sheets = feedbackSheets(book(), false).split('<article>');
      return sheets[place + 1].replace(/<[^>]+>/g, '');
    },
    fill(text: string, options: GradebookOptions = {}) {
      const preview = fillIn(new EditableCsv(Buffer.from(text), 'grades.csv'), book(), options);
      const rows = students.map(({ id }) => preview.rows.find(({ student }) => student?.id === id));
      return { ...preview, rows, marks: rows.map((row) => row?.mark.after) };
    },
  };
}

test('a right-or-wrong question takes part credit out of totals and mastery, but not out of training', async () => {
  const { setQuestion, totals, responses, sheet, record } = open({ ...SCIENCE, partialCredit: 'right' });
  const toTrainOn = ownMarksOf(record());
  expect(responses()).toEqual(['11', '10', '10', '1', '']);
  await setQuestion(0, { rightOrWrong: true });
  expect(totals()).toEqual(['5/5', '0/5', '0/5', 'unmarked', 'absent']);
  expect(responses()).toEqual(['11', '00', '00', '1', '']);
  expect(sheet(1)).toMatch(/incorrect · 0 \/ 2[^]*Only a fully right answer earns points/);
  expect(ownMarksOf(record())).toEqual(toTrainOn);
});

describe('a bonus question', () => {
  test('adds to the total only, and a blank on it is no response', async () => {
    const { setQuestion, totals, responses, sheet } = open();
    await setQuestion(1, { bonus: true });
    expect(totals()).toEqual(['5/2', '1/2', '0.5/2', 'unmarked', 'absent']);
    expect(responses()).toEqual(['11', '00', '0', '1', '']);
    expect(sheet(0)).toMatch(/5 \/ 2[^]*3 \/ 3 bonus/);
  });

  test('holds no total back by being missing, and gives none by itself', () => {
    const questions = [
      { points: 2, answers: [correct('a'), null] },
      { bonus: true, answers: [null, correct('b')] },
    ];
    const { totals } = open({ students: SCIENCE.students.slice(0, 2), assignments: [{ questions }] });
    expect(totals()).toEqual(['2/2', 'partly-absent']);
  });

  test('goes above the maximum in Canvas, and is capped for Moodle, which is said', async () => {
    const { setQuestion, fill, book, questions } = open();
    await setQuestion(1, { bonus: true });
    expect(fill(CANVAS).waitsFor).toBe('maxima');
    expect(fill(CANVAS, { rescale: true }).marks.slice(0, 2)).toEqual(['12.50', '2.50']);
    const worksheet = fill(MOODLE, { source: 'total' });
    expect(worksheet.marks.slice(0, 2)).toEqual(['2.00', '1.00']);
    expect(worksheet.rows.slice(0, 2).map((row) => row?.cappedFrom)).toEqual([5, undefined]);
    expect(worksheet.notes).toEqual([expect.stringContaining('2 is sent for 1 student')]);
    const imported = moodleImportRows(book(), { kind: 'moodle-import', identifier: 'login', outOf: 10, rescale: true });
    expect(imported.slice(1).map(([, points]) => points)).toEqual([10, 5, 2.5]);
    expect(fill(CANVAS, { source: questions[1].id, column: 'Extra' }).ourMaxima).toEqual([3]);
  });

  test('scales from the bonus points where there are no others', async () => {
    const { setQuestion, totals, fill } = open();
    for (const place of [0, 1]) await setQuestion(place, { bonus: true });
    expect(totals()).toEqual(['5/0', '1/0', '0.5/0', 'unmarked', 'absent']);
    const outOfTen = CANVAS.replace('10.00,5.00', '10.00,10.00');
    expect(fill(outOfTen)).toMatchObject({ waitsFor: 'maxima', bonusMaximum: 5 });
    expect(fill(outOfTen, { rescale: true }).marks.slice(0, 3)).toEqual(['10.00', '2.00', '1.00']);
    expect(fill(CANVAS.replace('10.00,5.00', '10.00,0.00')).marks.slice(0, 3)).toEqual(['5.00', '1.00', '0.50']);
  });
});

describe('a voided question', () => {
  test('keeps its marks, and leaves totals, mastery, the counts, reading and training', async () => {
    const { setQuestion, totals, responses, counts, record, workspace, questions, fill, sheet } = open();
    const { answers } = record().assignments[0];
    expect(new Backlogs(workspace).worthReading(null)).toEqual([questions[1].id]);
    await setQuestion(1, { voided: 'dropped' });
    expect(totals()).toEqual(['2/2', '1/2', '0.5/2', '2/2', 'absent']);
    expect(responses()).toEqual(['1', '0', '0', '1', '']);
    expect(await counts()).toMatchObject({ marked: 4, unmarked: 0, blank: 0, setAside: { written: 3, marks: 2 } });
    expect(new Backlogs(workspace).worthReading(null)).toEqual([]);
    expect(new Set(ownMarksOf(record()).map(({ question }) => question.id))).toEqual(new Set([`${questions[0].id}`]));
    expect(fill(CANVAS).waitsFor).toBe('maxima');
    expect(sheet(0)).toMatch(/voided[^]*This question does not count/);
    expect(record().assignments[0].answers).toEqual(answers);
  });

  test('can give its points to everyone who was there', async () => {
    const { setQuestion, totals, responses } = open();
    await setQuestion(1, { voided: 'full-points' });
    expect(totals()).toEqual(['5/5', '4/5', '3.5/5', '5/5', 'absent']);
    expect(responses()).toEqual(['1', '0', '0', '1', '']);
  });

  test('sends no 0 when it is all that there is to send', async () => {
    const { setQuestion, totals, fill } = open();
    await setQuestion(0, { voided: 'dropped' });
    expect(fill(MOODLE, { rescale: false }).rows[0]).toMatchObject({ outcome: 'voided', mark: { after: '' } });
    await setQuestion(1, { voided: 'dropped' });
    expect(totals()).toEqual(['voided', 'voided', 'voided', 'voided', 'absent']);
  });

  test('does not get the points of the LMS back by being imported again, left out or deleted', async () => {
    const { api, bring, record, markAll, totals } = startTeaching();
    const quiz = fixture('quiz/mixed-canvas-quiz.csv');
    await bring(quiz);
    markAll('correct');
    const { id } = record().questions[0];
    await api.questions.update({ id, voided: 'dropped' });
    await bring(quiz);
    expect(await totals()).toEqual(['1/1']);
    await bring(quiz, { choices: { questions: { 0: 'left-out' } } });
    expect(await totals()).toEqual(['1/1']);
    expect(await api.questions.deletionEffect({ id })).toEqual({ staysInTotals: false, withoutTotal: 0 });
    await api.questions.delete({ id });
    expect(await totals()).toEqual(['1/1']);
    await bring(quiz);
    expect(await totals()).toEqual(['1/1']);
  });
});

describe('an excused student', () => {
  test('has no total, is neither unmarked nor absent, and is out of mastery', async () => {
    const { api, assignmentId, setStudent, totals, responses, counts, book, sheet, workspace } = open();
    for (const place of [0, 3, 4]) await setStudent(place, { excused: true });
    expect(totals()).toEqual(['excused', '1/5', '0.5/5', 'excused', 'excused']);
    expect(responses()).toEqual(['', '00', '00', '', '']);
    expect(await counts()).toMatchObject({ marked: 3, unmarked: 0, absent: 0 });
    expect(new Backlogs(workspace).worthReading(null)).toEqual([]);
    expect((await api.exports.summary({ assignmentId })).standings).toMatchObject({
      excused: 3,
      unmarked: 0,
      absent: 0,
    });
    expect(recordsOf(studentRows(book()))[0]).toMatchObject({ status: 'excused', total: '', 'Q1 mark': 'excused' });
    expect(recordsOf(answerRows(book()))[0]).toMatchObject({ mark: 'correct', points: '', policy: 'excused' });
    expect(sheet(3)).toContain('excused');
    expect(sheet(3)).not.toContain('not yet marked');
  });

  test('gets EX in Canvas, and is left alone in Moodle, which is said', async () => {
    const { setStudent, fill, book } = open();
    await setStudent(0, { excused: true });
    expect(fill(CANVAS).rows[0]).toMatchObject({ outcome: 'filled', mark: { after: 'EX' } });
    const marked = CANVAS.replace('skjaer,Science 9B,7.00,', '$&3.00');
    expect(fill(marked, { keepExisting: true }).rows[0]).toMatchObject({ outcome: 'kept', mark: { after: '3.00' } });
    const worksheet = fill(MOODLE);
    expect(worksheet.rows[0]).toMatchObject({ outcome: 'excused', mark: { after: '' } });
    expect(worksheet.notes).toEqual([expect.stringContaining('1 excused student')]);
    expect(moodleImportRows(book(), { kind: 'moodle-import', identifier: 'login' }).flat()).not.toContain('skjaer');
  });
});

describe('an adjustment', () => {
  const LATE = { adjustment: { points: -2, reason: '<b>Late</b>' } };

  test('changes the total, never to less than 0, and is a part of it in every file', async () => {
    const { setStudent, totals, book, fill, workspace } = open();
    const headersNow = () => [studentRows(book())[0], answerRowsAcross(readMarkBooks(workspace))[0]];
    const [ofStudents, ofAnswers] = headersNow();
    for (const place of [0, 1, 4]) await setStudent(place, LATE);
    await setStudent(2, { adjustment: { points: 0.25, reason: 'A misprint' } });
    expect(totals()).toEqual(['3/5', '0/5', '0.75/5', 'unmarked', 'absent']);
    expect(fill(CANVAS).marks.slice(0, 3)).toEqual(['3.00', '0.00', '0.75']);
    expect(headersNow()).toEqual([
      [...ofStudents, 'adjustment', 'adjustment reason'],
      [...ofAnswers, 'policy'],
    ]);
    expect(recordsOf(studentRows(book())).map((row) => row.adjustment)).toEqual(['-2', '-1', '0.25', '', '']);
    expect(feedbackSheets(book(), false)).toMatch(/Adjustment<\/bdi><\/h2><p class="points">-2<[^]*&lt;b&gt;Late/);
  });

  test('is not in the points of one question, unless that is the whole quiz', async () => {
    const ofTwo = open();
    await ofTwo.setStudent(0, LATE);
    expect(ofTwo.fill(MOODLE)).toMatchObject({ notes: [expect.stringContaining('Adjustments are to the total')] });
    expect(ofTwo.fill(MOODLE).marks[0]).toBe('2.00');

    const ofOne = open({ ...SCIENCE, assignments: [{ questions: SCIENCE.assignments[0].questions.slice(0, 1) }] });
    await ofOne.setStudent(0, { adjustment: { points: -0.5, reason: 'Late' } });
    expect(ofOne.fill(MOODLE).rows[0]).toMatchObject({
      mark: { after: '1.50' },
      feedback: { after: 'Adjustment (-0.5): Late' },
    });
  });

  test('needs a reason, some points and a student of the class', async () => {
    const { setStudent, totals } = open();
    await expect(setStudent(0, { adjustment: { points: 1, reason: ' ' } })).rejects.toThrow('Give the reason');
    await expect(setStudent(0, { adjustment: { points: 0, reason: 'Late' } })).rejects.toThrow('must add some points');
    await expect(setStudent(0, { excused: true, studentId: 999 })).rejects.toThrow('no longer in the workspace');
    expect(totals()).toEqual(AT_FIRST);
  });

  test('goes with its student, who also goes from the reasons of others, in backups too', async () => {
    const { api, workspace, classId, students, setStudent, totals } = open();
    await setStudent(0, { adjustment: { points: 1, reason: 'Was in hospital' } });
    await setStudent(1, { adjustment: { points: -1, reason: 'Copied from Søren Kjær' } });
    await workspace.backups.save('daily');
    await erase(api, { classId, studentId: students[0].id });
    expect(filesHolding([workspace.folder], ['Was in hospital', 'Kjær'])).toEqual([]);
    expect(storedTexts(workspace.database).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^Copied from/),
    );
    expect(totals()[0]).toBe('0/5');
  });
});

test('a backup brings the policies back', async () => {
  const { api, setQuestion, setStudent, totals } = open();
  await setQuestion(1, { bonus: true });
  await setStudent(0, { adjustment: { points: 1, reason: 'A misprint' } });
  await setStudent(3, { excused: true });
  const { name } = await api.backups.save();
  await setQuestion(1, { bonus: false });
  for (const place of [0, 3]) await setStudent(place, {});
  expect(totals()).toEqual(AT_FIRST);
  await api.backups.restore({ name });
  expect(totals()).toEqual(['6/2', '1/2', '0.5/2', 'excused', 'absent']);
});

test('under any policies the parts sum to the totals, and lifting them restores every export', async () => {
  const rubric = [
    { id: 'a', text: 'Names the force', points: 0.1, key: 'q' },
    { id: 'b', text: 'Gives its direction', points: 0.2, key: 'w' },
  ];
  const ticked = (...keyPoints: string[]) => ({ text: 'Weight', keyPoints });
  const third = { points: 0.3, rubric, answers: [ticked('a'), null, ticked('a', 'b'), partial('Down'), null] };
  const seed = { ...SCIENCE, assignments: [{ questions: [...SCIENCE.assignments[0].questions, third] }] };
  const { setQuestion, setStudent, book, record, responses } = open(seed);
  const exported = () => [
    studentRows(book()),
    answerRows(book()),
    feedbackSheets(book(), true),
    responses(),
    record().assignments[0].answers,
  ];
  const atFirst = exported();

  const ofQuestion = fc.record(
    { rightOrWrong: fc.boolean(), bonus: fc.boolean(), voided: fc.constantFrom(false, 'dropped', 'full-points') },
    { requiredKeys: [] },
  );
  const adjustment = fc.record({ points: fc.constantFrom(-9, -0.7, 0.1, 4), reason: fc.constant('Why') });
  const ofStudent = fc.record({ excused: fc.boolean(), adjustment: fc.option(adjustment) });
  const step = fc.oneof(fc.record({ question: fc.nat(2), ofQuestion }), fc.record({ student: fc.nat(4), ofStudent }));

  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 8 }), async (steps) => {
    for (const one of steps) {
      await ('question' in one ? setQuestion(one.question, one.ofQuestion) : setStudent(one.student, one.ofStudent));
      const answers = recordsOf(answerRows(book()));
      for (const row of recordsOf(studentRows(book())).filter(({ total }) => total !== '')) {
        const sumOf = (column: string) =>
          sumPoints(answers.filter(({ student }) => student === row.student).map((answer) => Number(answer[column])));
        const parts = Object.keys(row).filter((column) => column.endsWith(' points') || column === 'adjustment');
        expect(sumPoints(parts.map((column) => Number(row[column])))).toBe(Number(row.total));
        expect([sumOf('points'), sumOf('maximum')]).toEqual([Number(row.total), Number(row.maximum)]);
        expect(Number(row.total)).toBeGreaterThanOrEqual(0);
      }
      for (const { lines, points } of resultsOf(book()).flatMap((result) => result.answers)) {
        if (lines.length > 0) expect(sumPoints(lines.map((line) => line.points))).toBe(points);
      }
    }
    for (const one of steps) {
      const lifted = { rightOrWrong: false, bonus: false, voided: false } as const;
      await ('question' in one ? setQuestion(one.question, lifted) : setStudent(one.student, {}));
    }
    expect(exported()).toEqual(atFirst);
  });
  await fc.assert(property, { seed: 14, numRuns: 40 });
});
