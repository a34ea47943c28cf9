import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';
import { standardOutput } from './output/standard-output';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function predict(paths: string[], flags: ImportFlags & RunFlags): Promise<void> {
  const model = await loadModel(flags, 'Predicting with');
  const { log } = await readLog(paths, flags);
  const { predictLog } = await import('../tracing/predict-log');
  const { csv, notes } = await predictLog(model, log);
  for (const note of notes) console.error(note);
  await pipeline(csv, standardOutput, { end: false });
}

export const predictCommand = new Command('predict')
  .description("print, as CSV, a saved run's prediction for each response of a log")
  .argument('<files...>', 'the log')
  .action(predict);
addImportFlags(addRunFlags(predictCommand));
