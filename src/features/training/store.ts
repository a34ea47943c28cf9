import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import type { RunOutcome } from '../../tracing/run';
import type { RunResult } from '../../tracing/run-types';
import type { Database } from '../../workspace/database';
import { checkedId, removeFolder, storeFolder } from '../../workspace/folders';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import type { Lease } from '../../workspace/lease';
import { perWorkspace } from '../../workspace/workspace';
import { modelFile, predictionsFile, writeRun } from './run-files';
import type { Run, RunSummary } from './types';

const SELECT_SUMMARIES = `
  SELECT runs.id, runs.name, runs.created_at AS createdAt, dataset_id AS datasetId, datasets.name AS datasetName,
    json_remove(result, '$.curves', '$.roc', '$.calibration') AS result
  FROM runs LEFT JOIN datasets ON datasets.id = dataset_id`;

/** A run is a row, and a folder with its predictions and each fold's model. */
class Runs {
  constructor(
    private readonly database: Database,
    private readonly lease: Lease,
    private readonly folder: string,
  ) {}

  add(name: string, datasetId: string, outcome: RunOutcome): Promise<RunSummary> {
    return this.addFolder(name, datasetId, (folder) => writeRun(folder, outcome));
  }

  /** `fill` puts what `writeRun` writes into the folder. It may leave that to another process. */
  async addFolder(name: string, datasetId: string, fill: (folder: string) => Promise<RunResult>): Promise<RunSummary> {
    const id = await storeFolder({ staging: this.lease.stagingPath(), parent: this.folder }, fill, (id, result) => {
      // The subquery keeps the run even if its data set was deleted while it trained.
      const sql = `INSERT INTO runs (id, name, created_at, dataset_id, result)
        VALUES (?, ?, ?, (SELECT id FROM datasets WHERE id = ?), ?)`;
      this.database.run(sql, id, name, Date.now(), datasetId, JSON.stringify(result));
    });
    return this.summary(id);
  }

  list(): RunSummary[] {
    return this.select('ORDER BY runs.rowid DESC');
  }

  get(id: string): Run {
    const summary = this.summary(id);
    const [{ result }] = this.database.all<{ result: string }>('SELECT result FROM runs WHERE id = ?', id);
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

  rename(id: string, name: string): void {
    this.database.run('UPDATE runs SET name = ? WHERE id = ?', name, this.summary(id).id);
  }

  replaceResult(id: string, result: RunResult): void {
    this.database.run('UPDATE runs SET result = ? WHERE id = ?', JSON.stringify(result), id);
  }

  async delete(id: string): Promise<void> {
    const folder = this.folderOf(id);
    this.database.run('DELETE FROM runs WHERE id = ?', id);
    await removeFolder(folder);
  }

  private folderOf(id: string): string {
    return join(this.folder, checkedId(this.summary(id).id));
  }

  summary(id: string): RunSummary {
    const [run] = this.select('WHERE runs.id = ?', id);
    if (!run) throw new Refusal('That run is no longer in the workspace.');
    return run;
  }

  private select(clause: string, ...values: string[]): RunSummary[] {
    type Row = Pick<RunSummary, 'id' | 'name' | 'createdAt' | 'datasetId' | 'datasetName'> & { result: string };
    return this.database.all<Row>(`${SELECT_SUMMARIES} ${clause}`, ...values).map(({ result, ...row }) => {
      const { model, protocol, auc, aucSpread, accuracy, logLoss, withoutCopies, folds }: RunResult =
        JSON.parse(result);
      const scores = { auc, aucSpread, accuracy, logLoss, withoutCopies };
      return { ...row, model, protocol, ...scores, folds: folds.map(({ fold }) => fold) };
    });
  }
}

export const runsIn = perWorkspace(
  ({ database, lease, folder }) => new Runs(database, lease, join(folder, FOLDERS_OF_TABLES.runs)),
);
