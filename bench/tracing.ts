// Tracemark's side of the tracing benchmarks that `tracemark train` cannot time by itself.
import { parseArgs } from 'node:util';
import { Random } from '../src/common/random';
import { openDevice } from '../src/engine/devices';
import { score } from '../src/statistics/scores';
import { importLog } from '../src/tracing/import/import-log';
import { findModel, parseSettings } from '../src/tracing/models';
import { fitBkt, followBkt } from '../src/tracing/quick/bkt';
import { predictStudent } from '../src/tracing/quick/follower';
import { runTracing } from '../src/tracing/run';
import type { EpochPoint } from '../src/tracing/run-types';
import { medianStep, print, secondsFor } from './measure';

const SKILLS = 110;
const ITEMS = 17_000;
const STUDENTS = 480;

/** On full batches, with ASSISTments 2009's numbers of skills and items. */
async function step(name: string, deviceName: string): Promise<object> {
  const settings = { maxLength: 0, ...parseSettings(findModel(name), {}) };
  const random = new Random('bench');
  const rows = STUDENTS * settings.maxLength;
  const tokens = {
    skill: new Int32Array(rows).map(() => 1 + random.below(SKILLS)),
    item: new Int32Array(rows).map(() => 1 + random.below(ITEMS)),
    correct: new Uint8Array(rows).map(() => random.below(2)),
  };
  const vocabulary = {
    skillSets: Array.from({ length: SKILLS }, (_, skill) => ({ skills: [String(skill)], typicalItem: 0 })),
    items: Array.from({ length: ITEMS }, (_, item) => String(item)),
    fixedCourse: false,
  };
  const students = Array.from({ length: STUDENTS }, (_, index) => ({
    start: index * settings.maxLength,
    end: (index + 1) * settings.maxLength,
  }));
  const device = await openDevice(deviceName);
  const model = findModel(name).build(settings, vocabulary, device);
  const { learner, batches } = model.training(tokens, students, random);
  const batch = batches(random)[0]();
  const seconds = await medianStep(250, (index) => learner.step(batch, index, random));
  await learner.release();
  return { seconds, device: device.name };
}

/** From the files until fold 1's validation AUC reaches the goal, or else to the end of training. */
async function reach(model: string, folder: string, goal: number): Promise<object> {
  const started = performance.now();
  const stop = new AbortController();
  let best = { seconds: 0, auc: 0, epochs: 0 };
  function note({ validationAuc, epoch }: EpochPoint): void {
    const seconds = (performance.now() - started) / 1000;
    if (Number(validationAuc) > best.auc) best = { seconds, auc: Number(validationAuc), epochs: epoch };
    if (best.auc >= goal) stop.abort();
  }
  const { log } = await importLog([folder]);
  await runTracing(
    log,
    { model, folds: [1], device: 'cpu' },
    { signal: stop.signal, onProgress: ({ point }) => point && note(point) },
  ).catch((error) => stop.signal.aborted || Promise.reject(error));
  return best;
}

async function bkt(folder: string): Promise<object> {
  const { log } = await importLog([folder]);
  const students = [...log.students.keys()];
  let fitted: ReturnType<typeof fitBkt> = [];
  const seconds = await secondsFor(() => (fitted = fitBkt(log, students)));
  const chances = new Float32Array(log.correct.length);
  for (const student of students) predictStudent(followBkt(fitted), log, student, chances);
  return { seconds, logLoss: score(log.correct, chances).logLoss };
}

async function train(model: string, folder: string, epochs: number): Promise<object> {
  const { log } = await importLog([folder]);
  return (await runTracing(log, { model, settings: { epochs, patience: epochs }, folds: [1], device: 'cpu' })).result;
}

const text = { type: 'string', default: '' } as const;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { model: text, folder: text, auc: text, epochs: text, device: { type: 'string', default: 'cpu' } },
});
const works: Record<string, () => Promise<object>> = {
  step: () => step(values.model, values.device),
  reach: () => reach(values.model, values.folder, Number(values.auc)),
  bkt: () => bkt(values.folder),
  train: () => train(values.model, values.folder, Number(values.epochs)),
};
print(await works[positionals[0]]());
