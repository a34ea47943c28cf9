import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TINY_MODEL } from '../../e2e/support/hub';
import { endlessRun, jobWhen, whenDone } from '../../support/api';
import { addAnswers, addBook } from '../../support/grading-steps';
import { startGrading } from '../../support/mock-graders';
import { tinyBertFolder } from '../../support/tiny-bert';

const ready = { graderId: 'ready-small' };
const quick = { adaptation: { steps: 2, headSteps: 1, maxLength: 16 }, fineTuning: { epochs: 1, maxLength: 16 } };
const asked = {
  references: ['Metal conducts heat away from the hand.'],
  answers: [{ text: 'It draws warmth out of my fingers.' }],
};

test('word overlap suggests offline, and a mark moves the answers that are like it', async () => {
  const { api, services, hub } = await startGrading();
  const suggest = (mark?: 'correct') =>
    api.graders.suggest({
      ...asked,
      answers: [...asked.answers, { text: 'It draws the warmth out of fingers.', mark }, { text: 'heat '.repeat(200) }],
    });
  const before = await suggest();
  const { pid } = services.workers.for('reading');
  const after = await suggest('correct');
  expect(before.grader).toEqual({ id: 'word-overlap', name: 'Word-overlap baseline' });
  expect(after.suggestions[0].chances[0]).toBeGreaterThan(before.suggestions[0].chances[0] + 0.05);
  expect(after.suggestions.map(({ tooLong }) => tooLong)).toEqual([false, false, true]);

  const french = await api.graders.suggest({
    ...asked,
    answers: [{ text: 'Le métal conduit la chaleur de la main beaucoup plus vite que le bois.' }],
  });
  expect([before.languageWarning, french.languageWarning]).toEqual([null, expect.stringContaining('French')]);
  expect(french.unreadable).toEqual([true]);
  await expect(api.graders.suggest({ ...asked, references: [' '] })).rejects.toThrow('A reference cannot be empty');
  expect(services.workers.for('reading').pid).toBe(pid);
  expect(hub.requests).toEqual([]);
});

test('the small ready grader takes over after a resumed download, and training from `ready` starts from it', async () => {
  const { api, hub, currentId } = await startGrading();
  const setup = { start: { graderId: 'ready' }, answerSetIds: [(await addAnswers(api)).id], ...quick };
  await expect(api.graders.choose({ id: 'ready-small' })).rejects.toThrow('Download that first');
  await expect(api.graders.train({ setup, name: 'Mine' })).rejects.toThrow('has not been downloaded');
  expect(hub.requests).toEqual([]);
  expect(await api.graders.describeDownload({ start: ready })).toEqual({ name: TINY_MODEL.name, bytes: hub.bytes });

  hub.stalls = true;
  const job = await api.graders.download({ start: ready });
  await jobWhen(api, job, ({ fraction }) => fraction > 0.4);
  await api.jobs.cancel({ id: job.id });
  expect(await currentId()).toBe('word-overlap');
  hub.stalls = false;
  expect(await api.graders.download({ start: ready })).toMatchObject({ id: job.id });
  await whenDone(api, job);
  expect(hub.requests.at(-1)?.start).toBeGreaterThan(0);
  expect(await currentId()).toBe('ready-small');

  await api.graders.choose({ id: 'word-overlap' });
  expect((await api.graders.plan({ setup })).note).toContain('Training starts from "ready-small"');
  const { graderId } = await whenDone(api, await api.graders.train({ setup, name: 'Mine' }));
  expect(await api.graders.get({ id: graderId! })).toMatchObject({
    startedFrom: 'Small ready grader',
    settings: { fineTuning: { method: 'adapters' } },
  });
  expect(await currentId()).toBe('word-overlap');
});

test('a trained grader is compared, chosen, and outlives all that it was made from', async () => {
  const { api, currentId } = await startGrading();
  const book = await addBook(api);
  const answers = await addAnswers(api);
  const base = tinyBertFolder();
  await api.textbooks.exclude({ id: book.id, paragraphIds: [book.paragraphs[0].id], excluded: true });
  const setup = { start: { base }, textbookIds: [book.id], answerSetIds: [answers.id], ...quick };
  const plan = await api.graders.plan({ setup });
  await expect(api.graders.plan({ setup: { ...setup, fineTuning: { epochs: 0 } } })).rejects.toThrow(
    'epochs cannot be 0',
  );
  await expect(api.graders.plan({ setup: { ...setup, start: { graderId: 'word-overlap' } } })).rejects.toThrow(
    'cannot be trained',
  );

  const parent = { id: (await whenDone(api, await api.graders.train({ setup, name: 'Parent' }))).graderId! };
  const { report, comparedWith } = await api.graders.get(parent);
  expect(comparedWith).toBe('Word-overlap baseline');
  expect(report.adaptation?.documents).toEqual({ training: 5, heldOut: 2 });
  expect([report.trained.count, report.current.count]).toEqual([plan.answers.heldOut, plan.answers.heldOut]);
  await api.graders.choose(parent);

  const job = await api.graders.train({
    setup: { ...setup, start: { graderId: parent.id }, textbookIds: [] },
    name: 'Child',
  });
  await expect(api.graders.delete(parent)).rejects.toThrow('"Child" is using this grader');
  const child = { id: (await whenDone(api, job)).graderId! };
  await Promise.all([
    api.graders.delete(parent),
    api.answerSets.delete({ id: answers.id }),
    api.textbooks.delete({ id: book.id }),
  ]);
  expect(await currentId()).toBe('word-overlap');
  expect((await api.graders.get(child)).learnedFrom).toEqual(Array(2).fill({ id: answers.id, name: answers.name }));
  await api.graders.choose(child);
  await api.graders.rename({ ...child, name: 'Mine' });
  expect((await api.graders.suggest(asked)).grader).toEqual({ ...child, name: 'Mine' });

  rmSync(base, { recursive: true });
  expect(await currentId()).toBe('word-overlap');
  await expect(api.graders.choose(child)).rejects.toThrow('Put it back');
});

test('a grader waits in the training queue, and can be cancelled and resumed', async () => {
  const { api } = await startGrading();
  const answers = await addAnswers(api);
  const run = await api.training.start({ datasetId: (await api.datasets.addSample()).id, request: endlessRun });
  const job = await api.graders.train({
    setup: { start: { base: tinyBertFolder() }, answerSetIds: [answers.id], ...quick },
    name: 'Mine',
  });
  expect(job.state).toBe('queued');
  await expect(api.answerSets.delete({ id: answers.id })).rejects.toThrow('is using these marked answers');
  await api.jobs.cancel({ id: job.id });
  await api.jobs.cancel({ id: run.id });
  await api.jobs.resume({ id: job.id });
  await whenDone(api, job);
  expect((await api.graders.list())[0].name).toBe('Mine');
});
