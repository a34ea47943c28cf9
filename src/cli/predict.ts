import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';
import { standardOutput } from './output/standard-output';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function predict(paths: string[], flags: ImportFlags & RunFlags & { unanswered?: boolean }): Promise<void> {
  const model = await loadModel(flags, 'Predicting with');
  const { log, questions } = await readLog(paths, { ...flags, keepQuestions: true });
  const { predictLog } = await import('../tracing/predict-log');
  const { csv, notes } = await predictLog(model, log, { questions, onlyQuestions: flags.unanswered });
  for (const note of notes) console.error(note);
  await pipeline(csv, standardOutput, { end: false });
}

export const predictCommand = new Command('predict')
  .description("print, as CSV, a model's prediction for each response of a log, and for each row that has none yet")
  .argument('<files...>', 'the log, and any further files of rows without an outcome')
  .option('--unanswered', 'print only the rows that have no response yet')
  .action(predict);
addImportFlags(addRunFlags(predictCommand));
