// Tracemark's side of the BiDKT benchmark. It takes the arguments of bidkt_pytorch.py and prints the same JSON.
import { parseArgs } from 'node:util';
import { Random } from '../src/common/random';
import { openDevice } from '../src/engine/devices';
import { importLog } from '../src/tracing/import/import-log';
import { bidkt } from '../src/tracing/models/bidkt';
import { runTracing } from '../src/tracing/run';
import { median, type Measurement } from './measure';

const SKILLS = 110;

async function timeSteps(): Promise<Partial<Measurement>> {
  const settings = bidkt.settings.parse({});
  const { batchSize, maxLength } = settings;
  const random = new Random('bench');
  const rows = batchSize * maxLength;
  const tokens = {
    skill: new Int32Array(rows).map(() => 1 + random.below(SKILLS)),
    item: new Int32Array(rows),
    correct: new Uint8Array(rows).map(() => random.below(2)),
  };
  const skillSets = Array.from({ length: SKILLS }, (_, skill) => ({ skills: [String(skill)], typicalItem: 0 }));
  const students = Array.from({ length: batchSize }, (_, index) => ({
    start: index * maxLength,
    end: (index + 1) * maxLength,
  }));
  const model = bidkt.build(settings, { skillSets, items: [], fixedCourse: false }, await openDevice('cpu'));
  const { learner, batches } = model.training(tokens, students, random);
  const times: number[] = [];
  for (let step = 0; step < 250; step++) {
    const batch = batches(random)[0]();
    const started = performance.now();
    await learner.step(batch, step, random);
    times.push((performance.now() - started) / 1000);
  }
  return { seconds: median(times.slice(50)) };
}

async function timeFold(folder: string, epochs: number): Promise<Partial<Measurement>> {
  const started = performance.now();
  const { log } = await importLog([folder]);
  const { result } = await runTracing(log, { model: 'bidkt', settings: { epochs, patience: epochs }, folds: [1] });
  return { seconds: (performance.now() - started) / 1000, auc: result.auc ?? undefined };
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { threads: { type: 'string' }, folder: { type: 'string', default: '' }, epochs: { type: 'string' } },
});
process.env.TRACEMARK_THREADS = values.threads ?? '';
const result = positionals[0] === 'step' ? await timeSteps() : await timeFold(values.folder, Number(values.epochs));
console.log(JSON.stringify({ ...result, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
