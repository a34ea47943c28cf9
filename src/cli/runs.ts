import { Command } from 'commander';
import { runsIn } from '../features/training/store';
import { csvLines } from '../tables/write-csv';
import { inWorkspace } from './in-workspace';

async function listRuns(): Promise<void> {
  const rows = (await inWorkspace((workspace) => runsIn(workspace).list())).map((run) => [
    run.id,
    run.name,
    run.datasetName ?? '',
    run.model,
    run.protocol,
    run.folds.join(' '),
    run.auc?.toFixed(4) ?? '',
    new Date(run.createdAt).toISOString(),
    run.withoutCopies?.auc?.toFixed(4) ?? '',
  ]);
  const header = ['id', 'name', 'dataset', 'model', 'protocol', 'folds', 'auc', 'saved', 'auc_without_copies'];
  process.stdout.write(csvLines([header, ...rows]));
}

export const runsCommand = new Command('runs').description('list the saved runs as CSV, newest first').action(listRuns);
