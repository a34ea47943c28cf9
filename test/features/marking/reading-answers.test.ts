import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Classes } from '../../../src/features/classes/store';
import { graderFile, gradersIn } from '../../../src/features/graders/store';
import type { GraderDetails } from '../../../src/features/graders/types';
import { scaleCombiner } from '../../../src/grading/grader/combiner';
import { shippedFile } from '../../../src/grading/models/open-model';
import { readSavedModel, writeSavedModel } from '../../../src/grading/models/saved-model';
import { nodeWorkers } from '../../../src/jobs/spawn-node-worker';
import type { SpawnWorker } from '../../../src/jobs/worker-messages';
import { lastOf, startApi } from '../../support/api';
import { erase } from '../../support/erase';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

const REFERENCE = 'The water evaporated and left the salt behind.';
const TEXTS = Array.from({ length: 80 }, (_, index) => `We dried dish ${100 + index} in the sun`);

/** Its clock jumps whenever it is read, so that a reading takes several slices on any machine. */
const spawnSlowWorker = nodeWorkers(resolve('src/cli/node-worker.ts'), [
  '--import=tsx',
  '--import=data:text/javascript,let now = Date.now(); Date.now = () => (now += 100)',
]);

/** Returns after the first slice of the first question. */
async function startReading() {
  const workspaceFolder = temporaryFolder();
  const record = seedClass(workspaceFolder, {
    students: TEXTS.map((_, index) => ({ name: `Student ${index}` })),
    assignments: [
      { questions: [TEXTS, TEXTS.map(() => 'With a magnet')].map((answers) => ({ references: [REFERENCE], answers })) },
    ],
  });
  const sent: string[] = [];
  const spawn: SpawnWorker = (listeners) => {
    const { send, kill } = spawnSlowWorker(listeners);
    return {
      kill,
      send(request) {
        sent.push(JSON.stringify(request));
        send(request);
      },
    };
  };
  const { api, services } = startApi({ workspaceFolder, spawn });
  await api.graders.choose({ id: 'word-overlap' });
  const [asked, other] = record.assignments[0].questions.map(({ id }) => ({ questionId: id }));
  const answerIds = (await api.marks.sheet(asked)).answers.map(({ id }) => id);
  const reading = await api.advice.read(asked);
  expect((await reading.next()).value).toEqual({ fraction: 0.2 });
  const timesSent = (text: string) => sent.filter((request) => request.includes(text)).length;
  return { api, services, record, asked, other, answerIds, reading, timesSent };
}

test('the answers are sent once, and are not queried again for each slice', async () => {
  const { api, asked, answerIds, reading, timesSent } = await startReading();
  const query = vi.spyOn(Classes.prototype, 'answers');
  const fractions = [];
  for await (const { fraction } of reading) fractions.push(fraction);
  expect(fractions).toEqual([0.4, 0.6, 0.8, 1]);
  expect(query).not.toHaveBeenCalled();
  query.mockRestore();

  await api.marks.give({ answerIds: [answerIds[0]], mark: 'correct', origin: 'single' });
  expect((await api.advice.forQuestion(asked)).order).toHaveLength(79);
  expect(await api.advice.similar({ answerId: answerIds[1] })).toEqual([{ answerId: answerIds[0], mark: 'correct' }]);
  expect(await lastOf(await api.advice.read(asked))).toEqual({ fraction: 1 });
  expect(TEXTS.map(timesSent)).toEqual(TEXTS.map(() => 1));
});

test('a mark and another question do not wait for a reading, nor set it back', async () => {
  const { api, asked, other, answerIds, reading } = await startReading();
  await api.marks.give({ answerIds: [answerIds[0]], mark: 'correct', origin: 'single' });
  expect((await api.advice.forQuestion(other)).groups).toHaveLength(1);
  expect((await reading.next()).value).toEqual({ fraction: 0.4 });
  expect((await api.advice.forQuestion(asked)).order).not.toContain(answerIds[0]);
});

test('a new reference or grader starts the reading again, from the answers that the worker has', async () => {
  const { api, services, asked, answerIds, reading, timesSent } = await startReading();
  await api.questions.update({ id: asked.questionId, references: [TEXTS[0]] });
  expect((await reading.next()).value).toEqual({ fraction: 0.2 });
  expect((await api.advice.forQuestion(asked)).suggestions[answerIds[0]].mark).toBe('correct');

  const { id } = await gradersIn(services.workspace).add('Undecided', async (folder) => {
    const saved = await readSavedModel(shippedFile('word-overlap'));
    saved.grading!.combiner = scaleCombiner(saved.grading!.combiner, 0);
    await writeSavedModel(graderFile(folder), saved);
    return { base: null, settings: { fineTuning: {} } } as GraderDetails;
  });
  await api.graders.choose({ id });
  expect((await reading.next()).value).toEqual({ fraction: 0.2 });
  expect((await api.advice.forQuestion(asked)).suggestions[answerIds[0]].confidence).toBeCloseTo(1 / 3);
  expect(timesSent(TEXTS[1])).toBe(1);
});

test('a student who is deleted during a reading is not sent to the next worker', async () => {
  const { api, record, asked, reading, timesSent } = await startReading();
  await erase(api, { classId: record.id, studentId: record.students[0].id });
  const before = TEXTS.map(timesSent);

  expect(await lastOf(reading)).toEqual({ fraction: 1 });
  expect((await api.advice.forQuestion(asked)).order).toHaveLength(79);
  expect(TEXTS.map((text, index) => timesSent(text) - before[index])).toEqual([0, ...Array(79).fill(1)]);
});
