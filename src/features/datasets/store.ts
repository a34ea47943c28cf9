import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import type { ImportReport } from '../../tracing/import/types';
import type { Log } from '../../tracing/log';
import type { Database } from '../../workspace/database';
import { checkedId, removeFolder, storeFolder } from '../../workspace/folders';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import type { Lease } from '../../workspace/lease';
import { perWorkspace } from '../../workspace/workspace';
import { writeDataset } from './dataset-files';
import type { Dataset, DatasetSummary, ReportSummary } from './types';

const SELECT_SUMMARIES = `
  SELECT id, name, created_at AS createdAt, source, report ->> 'formatTitle' AS formatTitle, report -> 'counts' AS counts
  FROM datasets`;

/** A data set is a row, and a folder of files that never change. */
export class Datasets {
  constructor(
    private readonly database: Database,
    private readonly lease: Lease,
    private readonly folder: string,
  ) {}

  add(name: string, log: Log, report: ImportReport, source = 'files'): Promise<DatasetSummary> {
    return this.addFolder(name, source, (folder) => writeDataset(folder, log, report));
  }

  /** `fill` puts what `writeDataset` writes into the folder. It may leave that to another process. */
  async addFolder(
    name: string,
    source: string,
    fill: (folder: string) => Promise<ReportSummary>,
  ): Promise<DatasetSummary> {
    const id = await storeFolder({ staging: this.lease.stagingPath(), parent: this.folder }, fill, (id, report) => {
      const sql = 'INSERT INTO datasets (id, name, created_at, source, report) VALUES (?, ?, ?, ?, ?)';
      this.database.run(sql, id, name, Date.now(), source, JSON.stringify(report));
    });
    return this.summary(id);
  }

  list(): DatasetSummary[] {
    return this.select('ORDER BY rowid DESC');
  }

  summary(id: string): DatasetSummary {
    const [dataset] = this.select('WHERE id = ?', id);
    if (!dataset) throw new Refusal('That data set is no longer in the workspace.');
    return dataset;
  }

  get(id: string): Dataset {
    const summary = this.summary(id);
    const [{ report }] = this.database.all<{ report: string }>('SELECT report FROM datasets WHERE id = ?', id);
    return { ...summary, report: JSON.parse(report) };
  }

  folderOf(id: string): string {
    return join(this.folder, checkedId(this.summary(id).id));
  }

  rename(id: string, name: string): void {
    this.database.run('UPDATE datasets SET name = ? WHERE id = ?', name, this.summary(id).id);
  }

  async delete(id: string): Promise<void> {
    const folder = this.folderOf(id);
    this.database.run('DELETE FROM datasets WHERE id = ?', id);
    await removeFolder(folder);
  }

  private select(clause: string, ...values: string[]): DatasetSummary[] {
    return this.database
      .all<Omit<DatasetSummary, 'counts'> & { counts: string }>(`${SELECT_SUMMARIES} ${clause}`, ...values)
      .map((row) => ({ ...row, counts: JSON.parse(row.counts) }));
  }
}

export const datasetsIn = perWorkspace(
  ({ database, lease, folder }) => new Datasets(database, lease, join(folder, FOLDERS_OF_TABLES.datasets)),
);
