import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';
import { standardOutput } from './output/standard-output';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function predict(paths: string[], flags: ImportFlags & RunFlags): Promise<void> {
  const model = await loadModel(flags, 'Predicting with');
  const { log } = await readLog(paths, flags);
  const { Tracer } = await import('../tracing/tracer');
  const tracer = new Tracer(model, log);
  try {
    const { csv, notes } = await tracer.predictAll();
    for (const note of notes) console.error(note);
    await pipeline(csv, standardOutput, { end: false });
  } finally {
    await tracer.release();
  }
}

export const predictCommand = new Command('predict')
  .description("print, as CSV, a saved run's prediction for each response of a log")
  .argument('<files...>', 'the log')
  .action(predict);
addImportFlags(addRunFlags(predictCommand));
