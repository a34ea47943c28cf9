import { Command } from 'commander';
import { csvLines } from '../tables/write-csv';
import { inWorkspace } from './in-workspace';

async function listRuns(): Promise<void> {
  const rows = (await inWorkspace(({ runs }) => runs.list())).map((run) => [
    run.id,
    run.name,
    run.datasetName ?? '',
    run.model,
    run.protocol,
    run.folds.join(' '),
    run.auc?.toFixed(4) ?? '',
    new Date(run.createdAt).toISOString(),
  ]);
  process.stdout.write(csvLines([['id', 'name', 'dataset', 'model', 'protocol', 'folds', 'auc', 'saved'], ...rows]));
}

export const runsCommand = new Command('runs').description('list the saved runs as CSV, newest first').action(listRuns);
