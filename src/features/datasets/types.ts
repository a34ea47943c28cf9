import type { Job } from '../../jobs/types';
import type { ImportOptions, ImportReport, RowChange, TableShape } from '../../tracing/import/types';
import type { LogCounts } from '../../tracing/log';
import type { Stored } from '../../workspace/stored-folders';

/** Inclusive. A file's first line is 1. */
export type LineRange = [first: number, last: number];

export interface ChangeSummary extends Omit<RowChange, 'lines'> {
  /** The first few of `rangeCount` ranges. The rest are read a page at a time. */
  firstLines: LineRange[];
  rangeCount: number;
}

/** An import report that stays small however many lines were changed. */
export interface ReportSummary extends Omit<ImportReport, 'changes'> {
  changes: ChangeSummary[];
}

export interface DatasetSummary extends Stored {
  /** `sample`, `catalogue:<entry id>`, `class:<class id>`, or `files`. */
  source: string;
  formatTitle: string;
  counts: LogCounts;
}

export interface Dataset extends DatasetSummary {
  report: ReportSummary;
}

/** Is `done` when its preview is ready, even if that preview is a refusal. */
export interface ImportJob extends Job {
  kind: 'import';
  paths: string[];
  options: ImportOptions;
}

export interface DownloadJob extends Job {
  kind: 'download';
  /** The id of the catalogue entry. */
  entry: string;
  /** Set once the job is done. */
  datasetId: string | null;
}

/** Exactly one of `report` and `refusal` is set. `table` is set, in both cases, when the files are a table. */
export interface ImportPreview {
  report: ReportSummary | null;
  refusal: string | null;
  table: TableShape | null;
}
