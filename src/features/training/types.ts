import type { SettingsForm } from '../../common/settings';
import type { Job } from '../../jobs/types';
import type { TracingModel } from '../../tracing/models/model';
import type { RunPlan } from '../../tracing/plan';
import type { Protocol } from '../../tracing/protocols';
import type { EpochPoint, RunProgress, RunRequest, RunResult } from '../../tracing/run-types';
import type { Stored } from '../../workspace/stored-folders';

/** One model of a saved run. */
export interface SavedFold {
  runId: string;
  fold: number;
}

export interface OriginFiles {
  name: string;
  modelFile: string;
  /** Of the data set that it was trained on, unless that has been deleted. */
  trainingFolder?: string;
}

export interface TrainingJob extends Job {
  kind: 'training';
  datasetId: string;
  request: RunRequest;
  /** The model that it goes on from. */
  from?: SavedFold;
  /** Only where an earlier version of Tracemark queued it. */
  version?: string;
  progress: Omit<RunProgress, 'fraction' | 'point'> | null;
  /** The curves so far. Empty once the job is done, since its run has them. */
  curves: EpochPoint[];
  /** Set once the job is done. */
  runId: string | null;
}

export interface ModelInfo extends Pick<TracingModel, 'name' | 'title' | 'description' | 'defaultFrom'> {
  /** Whether a trained one can be exported as ONNX. */
  isNetwork?: boolean;
  settings: SettingsForm;
  /** The settings of its preset, where it has a paper. */
  asPublished?: Record<string, unknown>;
  /** The settings that can change when training goes on from a saved run. */
  adjustable?: string[];
}

export type ProtocolInfo = Pick<Protocol, 'name' | 'title' | 'description' | 'byTime'>;

export interface PlanSummary extends Pick<RunPlan, 'seed' | 'protocol' | 'split' | 'testFrom' | 'notes'> {
  /** Whether the log has a split of its own. */
  hasGivenSplit: boolean;
  origin?: string;
  /** With the defaults filled in. */
  settings: Record<string, unknown>;
  folds: number[];
}

type Headline = 'model' | 'protocol' | 'auc' | 'aucSpread' | 'accuracy' | 'logLoss' | 'withoutCopies';

export interface RunSummary extends Stored, Pick<RunResult, Headline> {
  /** Null, like `datasetName`, once the data set has been deleted. */
  datasetId: string | null;
  datasetName: string | null;
  /** The folds that have a model. */
  folds: number[];
}

export interface Run extends RunSummary {
  result: RunResult;
}
