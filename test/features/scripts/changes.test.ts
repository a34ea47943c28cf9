import { describe, expect, test } from 'vitest';
import { sentInFile } from '../../../src/classroom/export/sent-in-files';
import { describeDetails } from '../../../src/renderer/exports/change-wording';
import { openImportHere } from '../../support/api';
import { fileOf } from '../exports/teacher';
import { ANN, BO, CY, DI, openQuiz, RUBRIC, worksheet } from './marked-quiz';

const FOR_MOODLE = { kind: 'moodle-import', identifier: 'email' } as const;

describe('what counts as sent', () => {
  test('nothing is listed before an export, or once a change is undone', async () => {
    const { api, assignmentId, mark, saveFile, listed } = openQuiz();
    await mark(BO, 0, 'partial');
    expect(await api.regrades.changes({ assignmentId })).toEqual({ sent: [], students: [] });
    await saveFile(FOR_MOODLE);
    expect(await listed()).toEqual([]);
    await mark(BO, 0, 'correct');
    expect(await listed()).toEqual(['Bo 2>3 lms']);
    await api.marks.undo({ assignmentId });
    expect(await listed()).toEqual([]);
  });

  test('what is recorded is what the file held, even if a mark changes before it is saved', async () => {
    const { api, book, mark, listed } = openQuiz();
    const sent = sentInFile(book(), FOR_MOODLE);
    await mark(BO, 0, 'correct');
    await api.exports.record(sent);
    expect(await listed()).toEqual(['Bo 1>3 lms']);
  });

  test('marks, feedback and a spreadsheet are each brought up to date by themselves', async () => {
    const { mark, saveFile, saveFeedback, listed } = openQuiz();
    await saveFile(FOR_MOODLE);
    await saveFeedback();
    await mark(BO, 0, 'partial');
    await saveFile({ kind: 'students' });
    expect(await listed()).toEqual(['Bo 1>2 lms+feedback']);
    await saveFile(FOR_MOODLE);
    await mark(BO, 0, 'correct');
    expect(await listed()).toEqual([
      'Bo 1>3 feedback',
      expect.stringMatching(/^Bo 2>3 (spreadsheet\+lms|lms\+spreadsheet)$/),
    ]);
    await saveFeedback();
    expect((await listed()).join()).not.toContain('feedback');
  });

  test('a file is out of date only where it would now differ', async () => {
    const { api, answerIds, of, mark, saveFile, saveFeedback, saveWorksheet, listed, changes } = openQuiz();
    await saveWorksheet();
    await saveFile({ kind: 'students' });
    await saveFeedback();
    await api.comments.add({ answerIds: answerIds(ANN, 0), text: 'Neat' });
    await api.marks.give({ answerIds: answerIds(BO, 1), keyPoints: [], origin: 'single' });
    await mark(BO, 0, 'partial');
    await api.scripts.setOverallComment({ ...of(CY), text: 'Try every question.' });
    expect(await listed()).toEqual([
      'Ann 5>5 lms-comments+feedback',
      'Bo 1>1 spreadsheet+feedback',
      'Cy 3>3 lms-comments+spreadsheet+feedback',
    ]);
    const [ann, bo, cy] = (await changes()).map(({ differences }) => differences[0]);
    expect(ann.questions).toMatchObject([{ title: 'Q1', cause: null, addedComments: ['Neat'] }]);
    expect(bo.questions).toMatchObject([
      { title: 'Q1', before: 0, after: 1, cause: 'marked' },
      { title: 'Q2', before: 1, after: 0, cause: 'marked' },
    ]);
    expect(cy.overallCommentChanged).toBe(true);
  });

  test('a section, one student, and the rows that a worksheet skips record only who was in the file', async () => {
    const { students, mark, saveFile, saveFeedback, saveWorksheet, listed } = openQuiz();
    await saveFile({ kind: 'answers' }, { section: '9B' });
    await saveFeedback({ studentIds: [students[ANN].id] });
    await saveWorksheet(worksheet(5, { [ANN]: ',No', [CY]: '4,Yes' }), { keepExisting: true });
    expect(await listed()).toEqual([]);
    for (const student of [ANN, BO, CY]) await mark(student, 0, 'partial');
    expect(await listed()).toEqual(['Ann 5>4 feedback', 'Bo 1>2 lms', 'Cy 3>4 spreadsheet']);
  });

  test("one question's points follow that question, and leave the total as it was sent", async () => {
    const { questions, mark, saveFile, saveWorksheet, listed, changes } = openQuiz();
    const sendFirst = () => saveWorksheet(worksheet(2), { source: questions[0].id });
    await sendFirst();
    await mark(BO, 1, 'correct');
    expect(await listed()).toEqual([]);
    await saveFile(FOR_MOODLE);
    await mark(BO, 0, 'correct');
    expect((await changes())[0].differences.map(({ questionTitle }) => questionTitle)).toEqual(['Q1', null]);
    await sendFirst();
    expect(await listed()).toEqual(['Bo 3>5 lms']);
  });

  test('a student who has lost their total keeps the one that the LMS has', async () => {
    const { api, answerIds, mark, saveWorksheet, listed } = openQuiz();
    await saveWorksheet();
    await api.marks.clear({ answerIds: answerIds(BO, 0) });
    await saveWorksheet();
    expect(await listed()).toEqual(['Bo 1>unmarked lms']);
    await mark(BO, 0, 'incorrect');
    expect(await listed()).toEqual([]);
  });

  test('a file of only the changed students leaves the other rows alone', async () => {
    const { students, mark, saveWorksheet, listed } = openQuiz();
    await saveWorksheet();
    await mark(BO, 0, 'correct');
    const { rows } = await saveWorksheet(worksheet(5), {}, { studentIds: [students[BO].id] });
    expect(rows.map(({ mark }) => mark.after)).toEqual(['', '3', '', '']);
    expect(await listed()).toEqual([]);
  });

  test('a change can be counted as sent by hand, and a file as never sent', async () => {
    const { api, assignmentId, students, mark, saveFile, saveFeedback, listed } = openQuiz();
    await saveFile(FOR_MOODLE);
    await saveFeedback();
    for (const student of [ANN, BO]) await mark(student, 0, 'partial');
    await api.regrades.sentByHand({ assignmentId, studentIds: [students[BO].id], channels: ['lms'] });
    expect(await listed()).toEqual(['Ann 5>4 lms+feedback', 'Bo 1>2 feedback']);
    await api.regrades.forget({ assignmentId, channel: 'feedback' });
    expect(await listed()).toEqual(['Ann 5>4 lms']);
  });
});

describe('changes by other paths', () => {
  async function exported() {
    const quiz = openQuiz();
    await quiz.saveFile(FOR_MOODLE);
    const causes = async () =>
      (await quiz.changes()).map(({ differences }) => differences[0].questions.map(({ cause }) => cause).join());
    async function bring(lines: string[]) {
      const { api, workspace, classId, assignmentId } = quiz;
      const importId = await openImportHere(workspace, [fileOf(['Name,Email,Q1,Q2', ...lines])]);
      const { target } = await api.classImports.preview({ importId, target: { classId, assignmentId } });
      await api.classImports.store({ importId, ...target });
    }
    return { ...quiz, causes, bring };
  }

  test('a rubric edit, a policy and a deleted question are each named as the cause', async () => {
    const { api, questions, listed, causes } = await exported();
    const [{ id: first }, { id: second }] = questions;
    await api.questions.update({ id: second, rubric: RUBRIC.map((point) => ({ ...point, points: 3 - point.points })) });
    expect([await listed(), await causes()]).toEqual([['Bo 1>2 lms'], ['rubric']]);
    await api.questions.update({ id: second, rubric: RUBRIC });
    await api.questions.update({ id: first, voided: 'full-points' });
    expect([await listed(), await causes()]).toEqual([
      ['Bo 1>3 lms', 'Cy 3>5 lms'],
      ['policy', 'policy'],
    ]);
    await api.questions.delete({ id: first });
    expect(await causes()).toEqual(Array(3).fill('question-deleted'));
  });

  test("a marker's mark is named as merged", async () => {
    const { workspace, answerIds, changes } = await exported();
    const given = { kind: 'verdict', verdict: 'correct', origin: 'single', markedAt: 1, marker: 'Sam' };
    workspace.database.run('UPDATE answers SET given = ? WHERE id = ?', JSON.stringify(given), ...answerIds(BO, 0));
    expect((await changes())[0].differences[0].questions).toMatchObject([{ cause: 'merged', marker: 'Sam' }]);
  });

  test('an adjustment brings its own reason, and an excuse does not', async () => {
    const { api, of, listed, changes } = await exported();
    await api.studentPolicies.set({ ...of(ANN), excused: false, adjustment: { points: -1, reason: 'Late' } });
    await api.studentPolicies.set({ ...of(BO), excused: true, adjustment: null });
    expect(await listed()).toEqual(['Ann 5>4 lms', 'Bo 1>excused lms']);
    expect(await changes()).toMatchObject([
      { differences: [{ adjustment: { before: 0, after: -1, reason: 'Late' } }], unexplained: [] },
      { unexplained: [{ questionId: null, before: 1, after: null }] },
    ]);
  });

  test('late work is new, from an absent student or from one who was not in the class, and takes no reason', async () => {
    const { api, assignmentId, answerIds, book, bring, mark, saveFile, listed, changes } = await exported();
    await bring(['Di Paz,3@example.org,Yes it is,Heat', 'Ed Kim,4@example.org,Perhaps,Cold']);
    expect(await listed()).toEqual(['Di new>unmarked lms', 'Ed new>unmarked lms']);
    expect(await api.regrades.exportedAnswers({ assignmentId })).not.toContain(answerIds(DI, 0)[0]);
    for (const question of [0, 1]) await mark(DI, question, 'correct');
    expect((await changes())[0]).toMatchObject({
      differences: [{ isNew: true, questions: [{ cause: 'late' }, { cause: 'late' }] }],
      unexplained: [],
    });
    expect(describeDetails((await changes())[0].differences[0])).toEqual([]);
    await saveFile(FOR_MOODLE);
    expect(await listed()).toEqual([]);
    for (const { id } of book().assignment.answers.filter(({ text }) => ['Perhaps', 'Cold'].includes(text))) {
      await api.marks.give({ answerIds: [id], mark: 'incorrect', origin: 'single' });
    }
    expect(await listed()).toEqual(['Ed new>0 lms']);
  });
});

describe('reasons', () => {
  test('only a mark that was exported keeps one, with its points before and after', async () => {
    const { api, assignmentId, answerIds, questions, mark, saveFile, script, changes } = openQuiz();
    await saveFile(FOR_MOODLE, { section: '9A' });
    const exported = [ANN, BO].flatMap((student) => [0, 1].flatMap((question) => answerIds(student, question)));
    expect((await api.regrades.exportedAnswers({ assignmentId })).toSorted()).toEqual(exported.toSorted());
    await mark(CY, 0, 'correct', 'Never sent');
    await mark(BO, 0, 'partial', 'Half right');
    await mark(BO, 0, 'correct', 'Right after all');
    expect((await script(CY)).regrades).toEqual([]);
    expect((await script(BO)).regrades).toMatchObject([
      { questionId: questions[0].id, before: 0, after: 1, reason: 'Half right' },
      { questionId: questions[0].id, before: 1, after: 2, reason: 'Right after all' },
    ]);
    expect((await changes())[0].unexplained).toEqual([]);
    await saveFile(FOR_MOODLE);
    expect((await script(BO)).regrades).toHaveLength(2);
  });

  test('a reason goes with undo, comes back with redo, and is gone once its change cannot be redone', async () => {
    const { api, assignmentId, mark, saveFile, script } = openQuiz();
    const reasons = async () =>
      (await script(BO)).regrades.map(({ before, after, reason }) => `${before}>${after} ${reason}`);
    await saveFile(FOR_MOODLE);
    await mark(BO, 0, 'partial', 'Slip');
    await api.marks.undo({ assignmentId });
    expect(await reasons()).toEqual([]);
    await api.marks.redo({ assignmentId });
    expect(await reasons()).toEqual(['0>1 Slip']);
    await api.marks.undo({ assignmentId });
    await mark(BO, 0, 'correct', 'Appeal');
    expect(await reasons()).toEqual(['0>2 Appeal']);
  });

  test('a reason can be given later, to the changes that lack one', async () => {
    const { api, assignmentId, students, questions, mark, saveFile, changes } = openQuiz();
    await saveFile(FOR_MOODLE);
    await mark(BO, 1, 'correct', 'Appeal');
    await api.questions.update({ id: questions[0].id, voided: 'full-points' });
    const request = { assignmentId, studentIds: [students[BO].id] };
    await expect(api.regrades.explain({ ...request, reason: ' ' })).rejects.toThrow('Give the reason');
    for (const reason of ['Q1 was misprinted', 'Twice']) await api.regrades.explain({ ...request, reason });
    expect(await changes()).toMatchObject([
      { regrades: [{ reason: 'Appeal' }, { reason: 'Q1 was misprinted', before: 0, after: 2 }], unexplained: [] },
      { regrades: [], unexplained: [{ before: 0, after: 2 }] },
    ]);
  });
});
