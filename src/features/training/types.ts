import type { SettingsForm } from '../../common/settings';
import type { Job } from '../../jobs/types';
import type { EpochPoint, ProtocolName, RunProgress, RunRequest, RunResult } from '../../tracing/run-types';
import type { Stored } from '../../workspace/stored-folders';

export interface TrainingJob extends Job {
  kind: 'training';
  datasetId: string;
  request: RunRequest;
  progress: Omit<RunProgress, 'fraction' | 'point'> | null;
  /** The curves so far. Empty once the job is done, since its run has them. */
  curves: EpochPoint[];
  /** Set once the job is done. */
  runId: string | null;
}

export interface ModelInfo {
  name: string;
  title: string;
  description: string;
  /** It is the default for logs of at least this many interactions. */
  defaultFrom?: number;
  /** Whether a trained one can be exported as ONNX. */
  isNetwork?: boolean;
  settings: SettingsForm;
}

export interface ProtocolInfo {
  name: ProtocolName;
  title: string;
  description: string;
}

export interface PlanSummary {
  /** With the defaults filled in. */
  settings: Record<string, unknown>;
  seed: number;
  protocol: ProtocolName;
  /** How the students will be split, in words. */
  split: string;
  folds: number[];
  notes: string[];
}

export interface RunSummary
  extends Stored, Pick<RunResult, 'model' | 'auc' | 'aucSpread' | 'accuracy' | 'logLoss' | 'withoutCopies'> {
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
