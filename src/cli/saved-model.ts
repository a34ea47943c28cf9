import { type Command, Option } from 'commander';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { runsIn } from '../features/training/store';
import type { RunSummary } from '../features/training/types';
import type { TrainedModel } from '../tracing/trained-model';
import { parseWhole } from './flag-values';
import { inWorkspace } from './in-workspace';

export interface RunFlags {
  run?: string;
  fold?: number;
  model?: string;
}

export function addRunFlags(command: Command): Command {
  return command
    .option('--run <name or id>', 'a run that "tracemark runs" lists; the start of its id is enough')
    .option('--fold <number>', "which fold's model to use (default: the run's first)", parseWhole)
    .addOption(
      new Option('--model <file>', 'in place of --run: a file from "tracemark export"').conflicts(['run', 'fold']),
    );
}

export function findRun(runs: RunSummary[], wanted: string): RunSummary {
  const named = runs.filter(({ name }) => name === wanted);
  const found = named.length > 0 ? named : runs.filter(({ id }) => wanted !== '' && id.startsWith(wanted));
  if (found.length === 0)
    throw new Refusal(`No saved run has the name or id "${wanted}". "tracemark runs" lists them.`);
  if (found.length > 1) {
    throw new Refusal(`Several runs match "${wanted}". Give one of their ids: ${someOf(found.map(({ id }) => id))}.`);
  }
  return found[0];
}

/** @param purpose Starts the message that names the model, as in "Predicting with". */
export async function loadModel(flags: RunFlags, purpose: string): Promise<TrainedModel> {
  if (flags.model !== undefined) return (await import('../tracing/trained-model')).readModelFile(flags.model);
  const { run: wanted } = flags;
  if (wanted === undefined) throw new Refusal('Say which model: a saved run with --run, or a file with --model.');
  const { readModel } = await import('../features/training/run-files');
  return inWorkspace(async (workspace) => {
    const run = findRun(runsIn(workspace).list(), wanted);
    const fold = flags.fold ?? run.folds[0];
    const model = await readModel(runsIn(workspace).modelFile(run.id, fold));
    console.error(`${purpose} fold ${fold} of "${run.name}".`);
    return model;
  });
}
