import type { ImportReport } from '../../tracing/import/types';
import type { Log } from '../../tracing/log';
import { FolderTable } from '../../workspace/folder-table';
import { perWorkspace } from '../../workspace/workspace';
import { writeDataset } from './dataset-files';
import type { Dataset, DatasetSummary, ReportSummary } from './types';

const SELECT_SUMMARIES = `
  SELECT id, name, created_at AS createdAt, source, report ->> 'formatTitle' AS formatTitle, report -> 'counts' AS counts
  FROM datasets`;

export const sourceOfClass = (classId: string): string => `class:${classId}`;

/** A data set is a row, and a folder of files that never change. */
export class Datasets extends FolderTable<DatasetSummary> {
  add(name: string, log: Log, report: ImportReport, source = 'files'): Promise<DatasetSummary> {
    return this.addFolder(name, source, (folder) => writeDataset(folder, log, report));
  }

  /** `fill` puts what `writeDataset` writes into the folder. */
  addFolder(name: string, source: string, fill: (folder: string) => Promise<ReportSummary>): Promise<DatasetSummary> {
    return this.store(fill, (id, report) => {
      const sql = 'INSERT INTO datasets (id, name, created_at, source, report) VALUES (?, ?, ?, ?, ?)';
      this.workspace.database.run(sql, id, name, Date.now(), source, JSON.stringify(report));
    });
  }

  get(id: string): Dataset {
    const summary = this.summary(id);
    const [{ report }] = this.workspace.database.all<{ report: string }>(
      'SELECT report FROM datasets WHERE id = ?',
      id,
    );
    return { ...summary, report: JSON.parse(report) };
  }

  protected select(clause: string, ...values: string[]): DatasetSummary[] {
    return this.workspace.database
      .all<Omit<DatasetSummary, 'counts'> & { counts: string }>(`${SELECT_SUMMARIES} ${clause}`, ...values)
      .map((row) => ({ ...row, counts: JSON.parse(row.counts) }));
  }
}

export const datasetsIn = perWorkspace((workspace) => new Datasets(workspace, 'datasets', 'data set'));
