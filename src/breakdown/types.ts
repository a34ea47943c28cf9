import type { AbrocaTest } from '../statistics/abroca';
import type { CalibrationBin } from '../statistics/calibration';

/** What was predicted: the chance of a right response, an answer's label, or its numeric score. */
export type Task = 'tracing' | 'labels' | 'score';

/** What is resampled as a whole. */
export type Unit = 'student' | 'question' | 'answer';

export type DimensionName = 'group' | 'skill' | 'history' | 'question' | 'length' | 'rarity' | 'domain';

/** For labels, `predicted` is the grader's confidence and `observed` its accuracy. `bias` is the one less the other. */
export type Measure =
  | 'auc'
  | 'accuracy'
  | 'macroF1'
  | 'rmse'
  | 'logLoss'
  | 'meanAbsoluteError'
  | 'correlation'
  | 'predicted'
  | 'observed'
  | 'bias';

/** A way to divide the predictions. */
export interface Dimension {
  name: DimensionName;
  title: string;
  /** A row may be in several slices, as a response on two skills is. */
  slicesOf(row: number): readonly string[];
  /** The slices' own order, if they have one. */
  order?: string[];
}

/** A model's test predictions, a row each. */
export interface Cases {
  task: Task;
  /** 0 or 1, a label's number, or a score. */
  truths: Float32Array;
  /** A chance, a label's number, or a score. */
  predicted: Float32Array;
  /** The grader's chance that the label it gave is right. */
  confidence?: Float32Array;
  /** A response that several folds or seeds predicted counts once: its rows share a weight of 1. */
  weights: Float64Array;
  /** What ROC curves are drawn from. `of` names outcome 1, for grading. */
  ranking?: { outcomes: Uint8Array; scores: Float32Array; of?: string };
  /** Each row's number in each kind of unit, the coarsest kind first. */
  units: { unit: Unit; numbers: Uint32Array }[];
  dimensions: Dimension[];
  notes: string[];
}

export interface Estimate {
  value: number;
  /** 95%. Null where every resample gives the same value or the same outcomes, which shows no certainty. */
  interval: [low: number, high: number] | null;
}

/** A way in which the model fails on a slice, by more than chance explains. */
export interface Finding {
  measure: Measure;
  /** The slice's value less that of the dimension's other slices. For `bias`, less zero. */
  difference: number;
  /** Adjusted by Holm's rule for every test of the breakdown. */
  p: number;
}

export interface Slice {
  name: string;
  /** Responses or answers. */
  count: number;
  /** Students, questions or answers, whichever were resampled. */
  units: number;
  /** One that is undefined here is left out. */
  scores: Partial<Record<Measure, Estimate>>;
  calibration: CalibrationBin[];
  calibrationError: number | null;
  /** Why scores are missing. */
  note: string | null;
  findings: Finding[];
}

export interface DimensionResult extends Pick<Dimension, 'name' | 'title'> {
  unit: Unit;
  /** False if the slices have no order of their own, and so come worst first. */
  ordered: boolean;
  slices: Slice[];
}

/** A group against the largest one. `p` is adjusted by Holm's rule for the number of groups. */
export interface GroupComparison extends AbrocaTest {
  group: string;
  reference: string;
}

export interface Breakdown {
  task: Task;
  /** The first is the one by which slices are compared. */
  measures: Measure[];
  resamples: number;
  /** What `overall` was resampled by. */
  unit: Unit;
  overall: Slice;
  dimensions: DimensionResult[];
  abroca: GroupComparison[];
  notes: string[];
}
