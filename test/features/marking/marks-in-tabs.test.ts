import { expect, test } from 'vitest';
import type { Mark } from '../../../src/api/types';
import { startApi } from '../../support/api';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

function twoTabs() {
  const workspaceFolder = temporaryFolder();
  const [{ id: assignmentId, questions, answers }] = seedClass(workspaceFolder, {
    students: [{}, {}],
    assignments: [{ questions: [{ answers: ['Light', 'Heat'] }] }],
  }).assignments;
  const { api } = startApi({ workspaceFolder });
  const idsAt = (places: number[]) => places.map((place) => answers[place].id);
  const [a, b] = ['a', 'b'].map((tab) => ({
    give: (mark: Mark, ...places: number[]) => api.marks.give({ tab, answerIds: idsAt(places), mark, origin: 'group' }),
    comment: (text: string, ...places: number[]) => api.comments.add({ tab, answerIds: idsAt(places), text }),
    reword: (commentId: number, text: string) => api.comments.edit({ tab, commentId, text }),
    undo: () => api.marks.undo({ tab, assignmentId }),
    redo: () => api.marks.redo({ tab, assignmentId }),
  }));
  const sheet = () => api.marks.sheet({ questionId: questions[0].id });
  async function comments() {
    const { answers, comments } = await sheet();
    return answers.map(({ commentIds }) =>
      comments.filter(({ id }) => commentIds.includes(id)).map(({ text }) => text),
    );
  }
  return { a, b, comments, verdicts: async () => (await sheet()).answers.map(({ score }) => score.verdict) };
}

test('each tab undoes and redoes only its own marks', async () => {
  const { a, b, verdicts } = twoTabs();
  await a.give('correct', 0);
  await b.give('partial', 1);
  await a.undo();
  expect(await verdicts()).toEqual([null, 'partial']);
  expect([await a.undo(), await b.redo()]).toEqual([null, null]);
  await b.give('incorrect', 1);
  await a.redo();
  expect(await verdicts()).toEqual(['correct', 'incorrect']);
});

test('neither undo nor redo replaces a later mark from another tab', async () => {
  const { a, b, verdicts } = twoTabs();
  await a.give('correct', 0, 1);
  await b.give('partial', 1);
  expect(await a.undo()).toMatchObject({ keptLater: true });
  expect(await verdicts()).toEqual([null, 'partial']);
  await b.give('incorrect', 0);
  await a.redo();
  expect(await verdicts()).toEqual(['incorrect', 'partial']);
});

test('undo leaves the comments that another tab added, reused or reworded', async () => {
  const { a, b, comments } = twoTabs();
  const [commentId] = (await a.comment('Why?', 0)).answers[0].commentIds;
  await a.reword(commentId, 'Say why.');
  await b.comment('Say why.', 1);
  await b.comment('Good', 0);
  await b.reword(commentId, 'Give a reason.');
  await a.undo();
  expect(await comments()).toEqual([['Give a reason.', 'Good'], ['Give a reason.']]);
  await a.undo();
  expect(await comments()).toEqual([['Good'], ['Give a reason.']]);
});
