import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Api } from '../../../src/api/types';
import { MARKS } from '../../../src/grading/types';
import { Database } from '../../../src/workspace/database';
import { startApi } from '../../support/api';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

const rubric = [
  { id: 'light', text: 'Names light', points: 1, key: 'q' },
  { id: 'sugar', text: 'Names sugar', points: 3, key: 'w' },
];

function startMarking() {
  const workspaceFolder = temporaryFolder();
  const answers = ['Light', 'Sunlight', 'Soil', 'Water', '', null];
  const [assignment] = seedClass(workspaceFolder, {
    students: answers.map((_, place) => ({ name: `Student ${place}` })),
    assignments: [{ questions: [{ points: 4, rubric, answers }, { answers }] }],
  }).assignments;
  const started = startApi({ workspaceFolder });
  const questionId = assignment.questions[0].id;
  const sheet = (api = started.api) => api.marks.sheet({ questionId });
  const ids = assignment.answers.map(({ id }) => id);
  return { ...started, assignmentId: assignment.id, questionId, ids, sheet };
}

function openDatabase(folder: string) {
  const database = new Database(join(folder, 'workspace.db'), true);
  onTestFinished(() => database.close());
  return database;
}

test('a mark, an override and key points each earn their points, and a blank earns none', async () => {
  const { api, ids, sheet } = startMarking();
  await api.marks.give({ answerIds: [ids[0]], mark: 'partial', origin: 'single' });
  await api.marks.give({ answerIds: [ids[1]], mark: 'partial', origin: 'single', points: 0.5 });
  await api.marks.give({ answerIds: [ids[2]], mark: 'partial', origin: 'single', keyPoints: ['sugar'] });
  expect((await sheet()).answers.map(({ score }) => score.points)).toEqual([2, 0.5, 3, null, 0, null]);
});

test('neither a group mark nor acceptance replaces a closer look, and the history tells them apart', async () => {
  const { api, ids, sheet, questionId } = startMarking();
  await api.marks.give({ answerIds: [ids[0]], mark: 'incorrect', origin: 'single' });
  await api.marks.give({ answerIds: [ids[1]], mark: 'incorrect', origin: 'sample' });
  await api.marks.give({ answerIds: ids.slice(0, 3), mark: 'correct', origin: 'group' });
  await api.marks.accept({ marks: ids.slice(0, 4).map((answerId) => ({ answerId, mark: 'partial' })) });

  const marks = (await sheet()).answers.map(({ score }) => score.verdict);
  expect(marks).toEqual(['incorrect', 'incorrect', 'correct', 'partial', null, null]);
  const history = await api.marks.history({ questionId });
  expect(history.map(({ origin, answerCount }) => [origin, answerCount])).toEqual([
    ['accepted', 1],
    ['group', 1],
    ['sample', 1],
    ['single', 1],
  ]);
});

test('undo and redo survive a restart and cross questions, and a new action ends redo', async () => {
  const { api, services, workspaceFolder, ids, assignmentId, questionId } = startMarking();
  await api.marks.give({ answerIds: ids.slice(0, 2), mark: 'correct', origin: 'group' });
  await api.marks.give({ answerIds: [ids[6]], mark: 'partial', origin: 'single' });
  await api.marks.undo({ assignmentId });
  await services.close();

  const { marks } = startApi({ workspaceFolder }).api;
  expect((await marks.redo({ assignmentId }))?.answers).toMatchObject([{ id: ids[6], given: { verdict: 'partial' } }]);
  await marks.undo({ assignmentId });
  expect(await marks.undo({ assignmentId })).toMatchObject({ questionId, answers: [{ given: null }, { given: null }] });
  expect(await marks.undo({ assignmentId })).toBeNull();
  await marks.pullOut({ answerIds: [ids[0]], pulledOut: true });
  expect(await marks.redo({ assignmentId })).toBeNull();
});

test('a comment is reused, and editing or deleting it reaches every answer', async () => {
  const { api, ids, sheet, assignmentId } = startMarking();
  const commentsOn = async () => {
    const { answers, comments } = await sheet();
    return answers.flatMap(({ commentIds }) => commentIds.map((id) => comments.find((one) => one.id === id)?.text));
  };
  await api.comments.add({ answerIds: [ids[0]], text: 'Why?' });
  const [commentId] = (await api.comments.add({ answerIds: [ids[1]], text: ' Why? ' })).answers[0].commentIds;
  await api.comments.edit({ commentId, text: 'Say why.' });
  expect(await commentsOn()).toEqual(['Say why.', 'Say why.']);
  await api.comments.delete({ commentId });
  expect(await commentsOn()).toEqual([]);
  await api.marks.undo({ assignmentId });
  expect(await commentsOn()).toEqual(['Say why.', 'Say why.']);

  await api.comments.add({ answerIds: [ids[2]], text: 'Good' });
  await expect(api.comments.edit({ commentId, text: 'Good' })).rejects.toThrow('already has a comment');
});

test('a refused action changes nothing', async () => {
  const { api, ids, sheet, questionId } = startMarking();
  const before = await sheet();
  for (const [input, cause] of [
    [{ answerIds: [ids[0], ids[5]] }, 'absent student'],
    [{ answerIds: [ids[0], ids[6]] }, 'different questions'],
    [{ answerIds: [ids[0], 999] }, 'no longer in the workspace'],
    [{ answerIds: [ids[0], ids[0]] }, 'only once'],
    [{ answerIds: [] }, 'at least one'],
    [{ points: 4.5 }, 'worth 4 points'],
    [{ points: -1 }, 'negative'],
    [{ keyPoints: ['gone'] }, 'no longer in the rubric'],
  ] satisfies [object, string][]) {
    const call = api.marks.give({ answerIds: [ids[0]], mark: 'correct', origin: 'single', ...input });
    await expect(call).rejects.toThrow(cause);
  }
  expect(await sheet()).toEqual(before);
  expect(await api.marks.history({ questionId })).toEqual([]);
});

test("deleting a student takes their history, and leaves the others' undo", async () => {
  const { api, ids, sheet, workspaceFolder, assignmentId } = startMarking();
  await api.marks.give({ answerIds: ids.slice(0, 2), mark: 'correct', origin: 'group' });
  const [commentId] = (await api.comments.add({ answerIds: [ids[0]], text: 'Well done, Ana' })).answers[0].commentIds;
  await api.comments.edit({ commentId, text: 'Well done' });
  await api.marks.pullOut({ answerIds: [ids[0]], pulledOut: true });

  const database = openDatabase(workspaceFolder);
  database.run('DELETE FROM students WHERE id = ?', (await sheet()).answers[0].studentId);
  expect(database.all('SELECT kind, wording FROM actions')).toEqual([{ kind: 'mark', wording: null }]);
  expect((await api.marks.undo({ assignmentId }))?.answers).toMatchObject([{ id: ids[1], given: null }]);
});

test('undo and redo bring a mark back in terms of the points and rubric as they are now', async () => {
  const { api, ids, sheet, assignmentId, questionId } = startMarking();
  await api.marks.give({ answerIds: [ids[0]], mark: 'partial', origin: 'single', points: 1 });
  await api.marks.give({ answerIds: [ids[1]], mark: 'partial', origin: 'single', keyPoints: ['sugar'] });
  await api.marks.give({ answerIds: ids.slice(0, 2), mark: 'correct', origin: 'single' });
  await api.questions.update({ id: questionId, rubric: [rubric[0], { ...rubric[1], points: 6 }] });
  await api.questions.update({ id: questionId, points: 8 });
  const earned = async () => (await sheet()).answers.slice(0, 2).map(({ score }) => score.points);

  await api.marks.undo({ assignmentId });
  expect(await earned()).toEqual([2, 6]);
  await api.marks.undo({ assignmentId });
  await api.marks.redo({ assignmentId });
  expect(await earned()).toEqual([2, 6]);
});

test('undo leaves alone an answer that an import replaced, and a mark that an import brought', async () => {
  const { api, ids, sheet, workspaceFolder, assignmentId } = startMarking();
  await api.marks.give({ answerIds: ids.slice(0, 2), mark: 'correct', origin: 'group' });
  await api.marks.give({ answerIds: ids.slice(0, 2), mark: 'partial', origin: 'group' });
  await api.marks.pullOut({ answerIds: [ids[2]], pulledOut: true });
  const database = openDatabase(workspaceFolder);
  database.run(`UPDATE answers SET text = 'Heat', given = NULL WHERE id = ?`, ids[0]);
  database.run('UPDATE answers SET given = (SELECT given FROM answers WHERE id = ?) WHERE id = ?', ids[1], ids[2]);

  await api.marks.undo({ assignmentId });
  await api.marks.undo({ assignmentId });
  const { answers } = await sheet();
  expect(answers.slice(0, 3).map(({ score }) => score.verdict)).toEqual([null, 'correct', 'partial']);
  expect(answers[2].pulledOut).toBe(false);
});

test('a flagged answer is not accepted, and undoing a mark from before there were flags keeps its flag', async () => {
  const { api, ids, sheet, workspaceFolder, assignmentId, questionId } = startMarking();
  await api.marks.flag({ answerIds: ids.slice(0, 2), flagged: true });
  const marks = ids.slice(1, 3).map((answerId) => ({ answerId, mark: 'correct' as const }));
  await expect(api.marks.accept({ marks })).rejects.toThrow('flagged');
  await api.marks.give({ answerIds: [ids[0]], mark: 'correct', origin: 'single' });
  expect((await api.rulings.progress({ assignmentId }))[questionId]).toMatchObject({ flagged: 2, flaggedUnmarked: 1 });

  const older = (side: string) => `${side} = json_remove(${side}, '$.flagged', '$.merged')`;
  openDatabase(workspaceFolder).run(`UPDATE changes SET ${older('before')}, ${older('after')}`);
  await api.marks.undo({ assignmentId });
  expect((await sheet()).answers[0]).toMatchObject({ given: null, flagged: true, merged: null });
});

test('no action reads a whole table', async () => {
  const { api, ids, assignmentId } = startMarking();
  const spies = [vi.spyOn(Database.prototype, 'all'), vi.spyOn(Database.prototype, 'run')];
  await api.marks.give({ answerIds: ids.slice(0, 2), mark: 'correct', origin: 'group' });
  const [commentId] = (await api.comments.add({ answerIds: [ids[0]], text: 'Why?' })).answers[0].commentIds;
  await api.comments.delete({ commentId });
  await api.marks.undo({ assignmentId });
  await api.marks.redo({ assignmentId });
  const calls = spies.flatMap((spy) => spy.mock.calls);
  // Only the API's own connection has its temporary tables.
  const [database] = spies[0].mock.contexts as Database[];
  spies.forEach((spy) => spy.mockRestore());

  const steps = calls
    .flatMap(([sql, ...values]) => database.all<{ detail: string }>(`EXPLAIN QUERY PLAN ${sql}`, ...values))
    .map(({ detail }) => detail);
  expect(steps).toContainEqual(expect.stringMatching(/^SEARCH answers/));
  expect(steps.filter((step) => /^SCAN (answer|actions|changes|comments|pulled_out|flags|merged)/.test(step))).toEqual(
    [],
  );
});

test('undo passes back through every state, and redo forward through them again', async () => {
  const { api, ids, sheet, assignmentId, questionId } = startMarking();
  const some = fc.subarray(ids.slice(0, 5), { minLength: 1 });
  const mark = fc.constantFrom(...MARKS);
  const text = fc.constantFrom('Why?', '"Quoted" é', '12', 'null');
  type Step = (api: Api, commentId: number | undefined) => unknown;
  const step = fc.oneof<fc.Arbitrary<Step>[]>(
    fc
      .record({
        answerIds: some,
        mark,
        origin: fc.constantFrom('single', 'group', 'sample'),
        points: fc.constantFrom(null, 0, 0.1, 4),
        keyPoints: fc.option(fc.subarray(['light', 'sugar'])),
      })
      .map((input) => (api) => api.marks.give(input)),
    fc.tuple(fc.subarray(ids.slice(0, 4), { minLength: 1 }), mark).map(([ids, mark]) => async (api) => {
      const open = (await sheet()).answers.filter(({ id, flagged }) => ids.includes(id) && !flagged);
      if (open.length > 0) await api.marks.accept({ marks: open.map(({ id }) => ({ answerId: id, mark })) });
    }),
    some.map((answerIds) => (api) => api.marks.clear({ answerIds })),
    fc.record({ answerIds: some, pulledOut: fc.boolean() }).map((input) => (api) => api.marks.pullOut(input)),
    fc.record({ answerIds: some, flagged: fc.boolean() }).map((input) => (api) => api.marks.flag(input)),
    fc.tuple(some, fc.option(fc.record({ groupId: fc.uuid(), alone: fc.boolean() }))).map(
      ([ids, merged]) =>
        (api) =>
          api.marks.mergeGroups({ places: ids.map((answerId) => ({ answerId, merged, pulledOut: false })) }),
    ),
    fc.record({ answerIds: some, text }).map((input) => (api) => api.comments.add(input)),
    some.map((answerIds) => (api, commentId) => commentId && api.comments.remove({ answerIds, commentId })),
    fc.nat().map((n) => (api, commentId) => commentId && api.comments.edit({ commentId, text: `${commentId} ${n}` })),
    fc.constant((api, commentId) => commentId && api.comments.delete({ commentId })),
  );
  const actionCount = async () => (await api.marks.history({ questionId })).length;

  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 8 }), async (steps) => {
    const states = [await sheet()];
    for (const step of steps) {
      const count = await actionCount();
      await step(api, states.at(-1)!.comments[0]?.id);
      if ((await actionCount()) > count) states.push(await sheet());
      else expect(await sheet()).toEqual(states.at(-1));
    }
    for (const state of states.slice(0, -1).reverse()) {
      await api.marks.undo({ assignmentId });
      expect(await sheet()).toEqual(state);
    }
    for (const state of states.slice(1)) {
      await api.marks.redo({ assignmentId });
      expect(await sheet()).toEqual(state);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 15 });
});

test('an attachment waits for the teacher and is never accepted, and a question that was not asked takes no mark', async () => {
  const workspaceFolder = temporaryFolder();
  const answers = (['attachment', 'not-asked'] as const).map((status) => ({ text: '', status }));
  const [assignment] = seedClass(workspaceFolder, {
    students: [{}, {}],
    assignments: [{ questions: [{ points: 2, answers }] }],
  }).assignments;
  const { api } = startApi({ workspaceFolder });
  const [attached, notAsked] = assignment.answers.map(({ id }) => id);
  const counts = async () => (await api.assignments.get({ id: assignment.id })).counts;
  expect(await counts()).toEqual({ marked: 0, unmarked: 1, blank: 0, absent: 0, notAsked: 1, lookAgain: 0 });

  await expect(api.marks.accept({ marks: [{ answerId: attached, mark: 'incorrect' }] })).rejects.toThrow('written');
  await expect(api.marks.give({ answerIds: [notAsked], mark: 'correct', origin: 'single' })).rejects.toThrow(
    'not asked',
  );
  await api.marks.give({ answerIds: [attached], mark: 'correct', origin: 'single' });
  expect(await counts()).toMatchObject({ marked: 1, unmarked: 0 });
  expect((await api.marks.clear({ answerIds: [attached] })).answers[0].score.points).toBeNull();
});
