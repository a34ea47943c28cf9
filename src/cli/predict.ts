import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/words';
import type { TrainedModel } from '../tracing/trained-model';
import type { RunSummary } from '../workspace/types';
import { parseWhole } from './flag-values';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';

type PredictFlags = ImportFlags & { run: string; fold?: number };

function findRun(runs: RunSummary[], wanted: string): RunSummary {
  const named = runs.filter(({ name }) => name === wanted);
  const found = named.length > 0 ? named : runs.filter(({ id }) => wanted !== '' && id.startsWith(wanted));
  if (found.length === 0)
    throw new Refusal(`No saved run has the name or id "${wanted}". "tracemark runs" lists them.`);
  if (found.length > 1) {
    throw new Refusal(`Several runs match "${wanted}". Give one of their ids: ${someOf(found.map(({ id }) => id))}.`);
  }
  return found[0];
}

async function loadModel(flags: PredictFlags): Promise<TrainedModel> {
  const { openWorkspace } = await import('../workspace/workspace');
  const { readModel } = await import('../workspace/run-files');
  const workspace = openWorkspace();
  try {
    const run = findRun(workspace.runs.list(), flags.run);
    const fold = flags.fold ?? run.folds[0];
    const model = await readModel(workspace.runs.modelFile(run.id, fold));
    console.error(`Predicting with fold ${fold} of "${run.name}".`);
    return model;
  } finally {
    workspace.close();
  }
}

async function predict(paths: string[], flags: PredictFlags): Promise<void> {
  const model = await loadModel(flags);
  const { log } = await readLog(paths, flags);
  const { Tracer } = await import('../tracing/tracer');
  const tracer = new Tracer(model, log);
  try {
    const { csv, notes } = await tracer.predictAll();
    for (const note of notes) console.error(note);
    await pipeline(csv, process.stdout, { end: false });
  } finally {
    await tracer.release();
  }
}

export const predictCommand = new Command('predict')
  .description("print, as CSV, a saved run's prediction for each response of a log")
  .argument('<files...>', 'the log')
  .requiredOption('--run <name or id>', 'a run that "tracemark runs" lists; the start of its id is enough')
  .option('--fold <number>', "which fold's model to use (default: the run's first)", parseWhole)
  .action(predict);
addImportFlags(predictCommand);
