import { expect, test } from 'vitest';
import { studentRows } from '../../../src/classroom/export/mark-tables';
import { resultsOf } from '../../../src/classroom/export/results';
import { sentInFile } from '../../../src/classroom/export/sent-in-files';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { ANN, BO, CY, DI, openQuiz, worksheet } from './marked-quiz';

test("a script has the exports' total, each answer as it is marked, and the other assignments", async () => {
  const { api, book, of, answerIds, questions, script } = openQuiz();
  await api.comments.add({ answerIds: [ANN, BO].flatMap((student) => answerIds(student, 1)), text: 'Say why' });
  await api.marks.flag({ answerIds: answerIds(BO, 1), flagged: true });
  await api.studentPolicies.set({ ...of(BO), excused: false, adjustment: { points: 0.5, reason: 'Effort' } });
  await api.questions.update({ id: questions[0].id, voided: 'full-points' });
  const scripts = await Promise.all([ANN, BO, CY, DI].map(script));
  expect(scripts.map(({ total }) => total)).toEqual([5, 3.5, 5, null]);
  expect(scripts.map(({ standing }) => standing)).toEqual(resultsOf(book()).map(({ standing }) => standing));
  expect(scripts[BO]).toMatchObject({
    answers: [
      { title: 'Q1', score: { points: 0 }, counted: 2, flagged: false },
      { title: 'Q2', score: { points: 1 }, flagged: true, comments: [{ text: 'Say why', uses: 2 }] },
    ],
    assignments: [{ total: 3.5 }, { standing: 'unmarked' }],
  });
  await expect(api.scripts.get({ ...of(BO), studentId: 99 })).rejects.toThrow('student');
});

test("an overall comment is the Students table's last column, only while there is one, and goes to Moodle once", async () => {
  const { api, book, of, saveWorksheet } = openQuiz();
  const before = studentRows(book());
  await api.scripts.setOverallComment({ ...of(BO), text: ' Revise <heat>.\nSee me. ' });
  const rows = studentRows(book());
  expect(rows.map((row) => row.slice(0, -1))).toEqual(before);
  expect(rows.map((row) => row.at(-1))).toEqual(['overall comment', '', 'Revise <heat>.\nSee me.', '', '']);

  const feedbackIn = async (...args: Parameters<typeof saveWorksheet>) =>
    (await saveWorksheet(...args)).rows[BO].feedback?.after;
  expect(await feedbackIn()).toBe('Overall: Revise <heat>.\nSee me.');
  expect(await feedbackIn(worksheet(5, { [BO]: '1,Yes' }, 'Overall: Revise <heat>.See me.'))).toBeUndefined();
  expect(await feedbackIn(worksheet(2), { source: book().assignment.questions[0].id })).toBeUndefined();

  await api.scripts.setOverallComment({ ...of(BO), text: '' });
  expect(studentRows(book())).toEqual(before);
  await expect(api.scripts.setOverallComment({ ...of(BO), studentId: 99, text: 'Who?' })).rejects.toThrow('student');
});

test("deleting a student takes their comment, reasons and record, and their name out of a classmate's", async () => {
  const { api, workspace, workspaceFolder, classId, students, book, of, mark, saveFeedback, script } = openQuiz();
  await api.scripts.setOverallComment({ ...of(ANN), text: 'Marvellous zigzag' });
  await api.scripts.setOverallComment({ ...of(BO), text: 'Work with Ann Quillfeather.' });
  await saveFeedback();
  await mark(ANN, 0, 'partial', 'Peculiar zigzag');
  await mark(BO, 0, 'partial', 'The same as Ann Quillfeather wrote');
  await workspace.backups.save('daily');
  const unsaved = sentInFile(book(), { kind: 'students' });

  await erase(api, { classId, studentId: students[ANN].id });
  await api.exports.record(unsaved);
  expect(filesHolding([workspaceFolder], ['zigzag', 'Quillfeather'])).toEqual([]);
  expect(workspace.database.all('SELECT 1 FROM sent_results WHERE student_id = ?', students[ANN].id)).toEqual([]);
  expect(await script(BO)).toMatchObject({
    overallComment: expect.stringMatching(/^Work with /),
    regrades: [{ reason: expect.stringMatching(/^The same as /) }],
  });
});
