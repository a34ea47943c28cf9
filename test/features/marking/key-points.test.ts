import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { startReading } from '../reading/start-reading';

const CONDUCTS = { id: 'conducts', text: 'Metal conducts heat well.', points: 1, key: 'q' };
const HAND = { id: 'hand', text: 'Warmth leaves the hand quickly.', points: 2, key: 'w' };
const MYTH = { id: 'myth', text: 'Cold flows in.', points: -1, key: 't', comment: 'Only <heat> flows.' };
const ANSWERS = [
  `${CONDUCTS.text} ${HAND.text}`,
  `I am not sure. ${HAND.text}`,
  'It is shiny',
  `${HAND.text} Cold flows in.`,
];

function start(rubric = [CONDUCTS, HAND, MYTH]) {
  const workspaceFolder = temporaryFolder();
  const record = seedClass(workspaceFolder, {
    students: ['Zelda Quartermain', 'Bystander One', 'Bystander Two', 'Bystander Three'].map((name) => ({ name })),
    assignments: [{ questions: [{ text: 'Why does a spoon feel colder?', points: 3, rubric, answers: ANSWERS }] }],
  });
  const [{ id: assignmentId, questions, answers }] = record.assignments;
  const { api } = startReading(workspaceFolder, { readsAhead: false });
  const questionId = questions[0].id;
  const ids = answers.map(({ id }) => id);
  async function suggested() {
    const { suggestions } = await api.advice.forQuestion({ questionId });
    return ids.map(
      (id) =>
        suggestions[id] &&
        `${suggestions[id].mark}: ${suggestions[id].ticks?.filter(({ isMade }) => isMade).map((tick) => tick.id)}`,
    );
  }
  const points = async () => (await api.marks.sheet({ questionId })).answers.map(({ score }) => score.points);
  return { api, record, workspaceFolder, assignmentId, questionId, ids, suggested, points };
}

test('a rubric alone gives suggestions, which follow its edits, and accepted ticks can be undone', async () => {
  const { api, assignmentId, questionId, ids, suggested, points } = start();
  expect(await suggested()).toEqual(['correct: conducts,hand', 'partial: hand', 'incorrect: ', 'partial: hand']);
  expect(await api.advice.drawSample({ questionId })).toContainEqual({
    answerId: ids[1],
    suggestion: 'partial',
    ticks: { made: ['hand'], missing: ['conducts', 'myth'] },
  });

  await api.questions.update({ id: questionId, points: 2, rubric: [MYTH, HAND, CONDUCTS] });
  expect(await suggested()).toEqual(['correct: hand,conducts', 'correct: hand', 'incorrect: ', 'correct: hand']);

  await api.marks.accept({
    marks: [
      { answerId: ids[1], keyPoints: ['conducts'] },
      { answerId: ids[2], keyPoints: [] },
    ],
  });
  expect(await points()).toEqual([null, 1, 0, null]);
  await api.marks.undo({ assignmentId });
  expect(await points()).toEqual([null, null, null, null]);
});

test('a deduction and its comment reach the history and the exports, and go when it is removed', async () => {
  const { api, assignmentId, questionId, ids, points } = start();
  const exported = async (choice: Parameters<typeof api.exports.file>[0]['choice']) =>
    (await api.exports.file({ assignmentId, choice })).file.text();
  await api.marks.give({ answerIds: [ids[3]], keyPoints: ['hand', 'myth'], origin: 'single' });
  await api.marks.give({ answerIds: [ids[1]], keyPoints: ['hand'], origin: 'single' });
  expect((await api.marks.history({ questionId })).map(({ deductionCount }) => deductionCount)).toEqual([0, 1]);
  expect(Papa.parse(await exported({ kind: 'answers' }), { header: true }).data[3]).toMatchObject({
    points: '1',
    'key points': `${HAND.text}\nDeduction (-1): Cold flows in.`,
    comments: MYTH.comment,
  });
  const sheets = await (await api.feedback.sheets({ assignmentId })).file.text();
  expect([/Misconception/g, /Only &lt;heat&gt; flows/g].map((words) => sheets.match(words)?.length)).toEqual([1, 1]);

  await api.questions.update({ id: questionId, rubric: [CONDUCTS, HAND] });
  expect(await points()).toEqual([null, 2, null, 2]);
  expect(await exported({ kind: 'answers' })).not.toContain(MYTH.comment);
  await api.questions.update({ id: questionId, rubric: [CONDUCTS, HAND, { ...MYTH, id: 'typed again' }] });
  expect(await points()).toEqual([null, 2, null, 1]);
});

test('a deduction needs points to take off, and key points to take them from', async () => {
  const { api, questionId: id } = start();
  await expect(api.questions.update({ id, rubric: [MYTH] })).rejects.toThrow('Add a key point');
  await expect(api.questions.update({ id, rubric: [HAND, { ...MYTH, points: 0 }] })).rejects.toThrow(
    'take some points off',
  );
});

test("a deleted student's name goes from a deduction's comment, saved or not", async () => {
  const named = { ...MYTH, comment: 'Ask Zelda Quartermain to explain.' };
  const { api, record, workspaceFolder, questionId } = start([HAND, named]);
  await api.questions.keepDraft({ id: questionId, boxes: { rubric: [named] } });
  await erase(api, { classId: record.id, studentId: record.students[0].id });
  expect(filesHolding([workspaceFolder], ['Quartermain'])).toEqual([]);
  expect((await api.marks.sheet({ questionId })).question.rubric[1].comment).toMatch(/^Ask .* to explain\.$/);
  expect((await api.questions.drafts())[questionId].rubric?.[0].comment).toMatch(/^Ask .* to explain\.$/);
});
