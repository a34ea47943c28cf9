// A lane runs folds one after another, in the calling thread or in one of its own. A run may use several at once.
import type { Device } from '../engine/program';
import type { RunPlan } from './plan';
import { epochPoint, type FoldOutcome, runFold } from './run-fold';
import type { EpochPoint } from './run-types';
import type { Fold } from './splits';

export interface FoldTask {
  fold: Fold;
  checkpointFile?: string;
}

/** `points` are those of the epochs that have ended since the last report. */
export type FoldProgress =
  | { phase: 'training'; epoch: number; fraction: number; secondsLeft: number; points: EpochPoint[] }
  | { phase: 'testing'; fraction: number };

export interface Lane {
  run(task: FoldTask, signal: AbortSignal, onProgress: (progress: FoldProgress) => void): Promise<FoldOutcome>;
  close?(): Promise<void>;
}

export function laneInThisThread(plan: RunPlan, device: Device): Lane {
  return {
    run({ fold, checkpointFile }, signal, onProgress) {
      let reported = 0;
      return runFold(plan, fold, device, {
        signal,
        checkpointFile,
        onProgress({ history, ...progress }) {
          const points = history.slice(reported).map((record) => epochPoint(fold.fold, record));
          reported = history.length;
          onProgress({ phase: 'training', ...progress, points });
        },
        onTesting: (fraction) => onProgress({ phase: 'testing', fraction }),
      });
    },
  };
}
