import type { StudyKind } from '../studies/study';
import type { ImportReport, RowChange } from '../tracing/import/types';
import type { LogCounts } from '../tracing/log';
import type { ProtocolName, RunResult } from '../tracing/run-types';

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

export interface DatasetSummary {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  /** `sample`, `catalogue:<entry id>`, or `files`. */
  source: string;
  formatTitle: string;
  counts: LogCounts;
}

export interface Dataset extends DatasetSummary {
  report: ReportSummary;
}

export interface RunSummary extends Pick<
  RunResult,
  'model' | 'auc' | 'aucSpread' | 'accuracy' | 'logLoss' | 'withoutCopies'
> {
  id: string;
  name: string;
  createdAt: number;
  /** Null, like `datasetName`, once the data set has been deleted. */
  datasetId: string | null;
  datasetName: string | null;
  protocol: ProtocolName;
  /** The folds that have a model. */
  folds: number[];
}

export interface Run extends RunSummary {
  result: RunResult;
}

export interface StudyDetails {
  kind: StudyKind;
  /** The names of its data sets. */
  sets: string[];
  runs: number;
}

export interface Preferences {
  hideNames: boolean;
  theme: 'system' | 'light' | 'dark';
}
