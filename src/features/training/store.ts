import { Refusal } from '../../common/refusal';
import type { RunOutcome } from '../../tracing/run';
import type { RunResult } from '../../tracing/run-types';
import { FolderTable } from '../../workspace/folder-table';
import { perWorkspace } from '../../workspace/workspace';
import { modelFile, predictionsFile, writeRun } from './run-files';
import type { Run, RunSummary } from './types';

const SELECT_SUMMARIES = `
  SELECT runs.id, runs.name, runs.created_at AS createdAt, dataset_id AS datasetId, datasets.name AS datasetName,
    json_remove(result, '$.curves', '$.roc', '$.calibration') AS result
  FROM runs LEFT JOIN datasets ON datasets.id = dataset_id`;

/** A run is a row, and a folder with its predictions and each fold's model. */
class Runs extends FolderTable<RunSummary> {
  add(name: string, datasetId: string, outcome: RunOutcome): Promise<RunSummary> {
    return this.addFolder(name, datasetId, (folder) => writeRun(folder, outcome));
  }

  /** `fill` puts what `writeRun` writes into the folder. */
  addFolder(name: string, datasetId: string, fill: (folder: string) => Promise<RunResult>): Promise<RunSummary> {
    return this.store(fill, (id, result) => {
      // The subquery keeps the run even if its data set was deleted while it trained.
      const sql = `INSERT INTO runs (id, name, created_at, dataset_id, result)
        VALUES (?, ?, ?, (SELECT id FROM datasets WHERE id = ?), ?)`;
      this.workspace.database.run(sql, id, name, Date.now(), datasetId, JSON.stringify(result));
    });
  }

  get(id: string): Run {
    const summary = this.summary(id);
    const [{ result }] = this.workspace.database.all<{ result: string }>('SELECT result FROM runs WHERE id = ?', id);
    return { ...summary, result: JSON.parse(result) };
  }

  modelFile(id: string, fold: number): string {
    const { name, folds } = this.summary(id);
    if (!folds.includes(fold)) {
      throw new Refusal(`The run "${name}" has no model for fold ${fold}. Its folds are: ${folds.join(', ')}.`);
    }
    return modelFile(this.folderOf(id), fold);
  }

  predictionsFile(id: string): string {
    return predictionsFile(this.folderOf(id));
  }

  replaceResult(id: string, result: RunResult): void {
    this.workspace.database.run('UPDATE runs SET result = ? WHERE id = ?', JSON.stringify(result), id);
  }

  protected select(clause: string, ...values: string[]): RunSummary[] {
    type Row = Pick<RunSummary, 'id' | 'name' | 'createdAt' | 'datasetId' | 'datasetName'> & { result: string };
    return this.workspace.database.all<Row>(`${SELECT_SUMMARIES} ${clause}`, ...values).map(({ result, ...row }) => {
      const { model, protocol, auc, aucSpread, accuracy, logLoss, withoutCopies, folds }: RunResult =
        JSON.parse(result);
      const scores = { auc, aucSpread, accuracy, logLoss, withoutCopies };
      return { ...row, model, protocol, ...scores, folds: folds.map(({ fold }) => fold) };
    });
  }
}

export const runsIn = perWorkspace((workspace) => new Runs(workspace, 'runs', 'run'));
