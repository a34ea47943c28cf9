import { Command } from 'commander';
import { csvLines } from '../tables/write-csv';

async function listRuns(): Promise<void> {
  const { openWorkspace } = await import('../workspace/workspace');
  const workspace = openWorkspace();
  try {
    const rows = workspace.runs
      .list()
      .map((run) => [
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
  } finally {
    workspace.close();
  }
}

export const runsCommand = new Command('runs').description('list the saved runs as CSV, newest first').action(listRuns);
