import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../common/refusal';
import { originFilesIn } from '../features/training/origin-files';
import { readOrigin } from '../features/training/read-origin';
import { runsIn } from '../features/training/store';
import type { Origin } from '../tracing/origin';
import { inWorkspace } from './in-workspace';
import { findRun } from './saved-model';

/** The model that `--from` names: a file if there is one of that name, else a saved run. */
export async function findOrigin(from: string, fold?: number): Promise<Origin> {
  if (statSync(from, { throwIfNoEntry: false })?.isFile()) {
    if (fold !== undefined) throw new Refusal(`${from} holds one model, so leave out --from-fold.`);
    return readOrigin({ name: basename(from), modelFile: from });
  }
  if (/\.safetensors$/i.test(from)) throw new Refusal(`There is no model file at ${from}.`);
  return inWorkspace((workspace) => {
    const run = findRun(runsIn(workspace).list(), from);
    return readOrigin(originFilesIn(workspace, { runId: run.id, fold: fold ?? run.folds[0] }));
  });
}
