import type { CalibrationBin } from '../statistics/calibration';
import type { FurtherScores } from '../statistics/further-scores';
import type { RocPoint, Scores } from '../statistics/scores';

export const PROTOCOL_NAMES = ['ghosh', 'gervet', 'strict', 'pykt', 'time', 'forecast'] as const;
export type ProtocolName = (typeof PROTOCOL_NAMES)[number];

export const AS_PUBLISHED = 'as-published';
export type SettingsPreset = typeof AS_PUBLISHED;

export interface RunRequest {
  model: string;
  /** Takes the place of the model's defaults. */
  preset?: SettingsPreset;
  /** Only the settings that differ from those. */
  settings?: Record<string, unknown>;
  /** Defaults to the protocol that the log's own split was made for, else `strict`. */
  protocol?: ProtocolName;
  seed?: number;
  device?: string;
  /** False makes seeded folds though the log has a split of its own. */
  useGivenSplit?: boolean;
  /** How many folds to make when the log has no split of its own. */
  foldCount?: number;
  /** Where a split by time starts its test: a date, or a number in a log of plain numbers. By default, the last fifth. */
  testFrom?: string;
  /** Run only these folds, counted from 1. */
  folds?: number[];
}

/** One point of the training curves. */
export interface EpochPoint {
  fold: number;
  epoch: number;
  trainingLoss: number;
  validationLoss: number | null;
  validationAuc: number | null;
}

export interface RunProgress {
  phase: 'training' | 'testing';
  fold: number;
  epoch: number;
  /** Of the whole run. An estimate, since early stopping decides the length. */
  fraction: number;
  secondsLeft: number | null;
  /** Present once per epoch. */
  point?: EpochPoint;
}

/** A run of version 0.1.0 lacks the further scores until it is opened. */
export interface FoldResult extends Scores, Partial<FurtherScores> {
  fold: number;
  /** Of the first row of each response alone. Null if no copy was scored, and missing in a run of version 0.1.0. */
  withoutCopies?: Scores | null;
  epochs: number;
  /** 0 where no epoch was better than the saved model that training went on from. */
  bestEpoch: number;
  validationAuc: number | null;
  /** That saved model's. */
  originValidationAuc?: number | null;
  students: { train: number; valid: number; test: number };
  seconds: number;
}

/** The scores are means over the folds. */
export interface RunResult extends Scores, Partial<FurtherScores> {
  model: string;
  settings: Record<string, unknown>;
  protocol: ProtocolName;
  /** How the students were split, in words. */
  split: string;
  /** The saved model that training went on from, in words. */
  origin?: string;
  /** Of a split by time, as a request gives it. */
  testFrom?: string;
  seed: number;
  device: string;
  /** The standard deviation over folds; null with fewer than two. */
  aucSpread: number | null;
  /** As in a fold, and means over them. */
  withoutCopies?: Scores | null;
  folds: FoldResult[];
  curves: EpochPoint[];
  /** Of all folds' predictions together, like `calibration`. */
  roc: RocPoint[];
  calibration: CalibrationBin[];
  notes: string[];
  seconds: number;
}
