import { Command } from 'commander';
import { formatScore } from '../common/format-score';
import { runsIn } from '../features/training/store';
import { csvLines } from '../tables/write-csv';
import { inWorkspace } from './in-workspace';
import { standardOutput } from './output/standard-output';

const aucCell = (auc: number | null = null): string => (auc === null ? '' : formatScore(auc));

async function listRuns(): Promise<void> {
  const rows = (await inWorkspace((workspace) => runsIn(workspace).list())).map((run) => [
    run.id,
    run.name,
    run.datasetName ?? '',
    run.model,
    run.protocol,
    run.folds.join(' '),
    aucCell(run.auc),
    new Date(run.createdAt).toISOString(),
    aucCell(run.withoutCopies?.auc),
  ]);
  const header = ['id', 'name', 'dataset', 'model', 'protocol', 'folds', 'auc', 'saved', 'auc_without_copies'];
  standardOutput.write(csvLines([header, ...rows]));
}

export const runsCommand = new Command('runs').description('list the saved runs as CSV, newest first').action(listRuns);
