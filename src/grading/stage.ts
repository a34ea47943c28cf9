// What the stages of training a grader share: their options, progress and checkpoints.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { TrainingHooks } from '../engine/train';
import type { SuggestHooks } from './grader/suggester';
import type { SavedModel } from './models/saved-model';

export interface StageProgress {
  stage: 'warming' | 'adapting' | 'fine-tuning' | 'scoring';
  /** Of this stage. */
  fraction: number;
  secondsLeft: number | null;
}

export interface StageOptions {
  seed?: number;
  device?: string;
  signal?: AbortSignal;
  onProgress?(progress: StageProgress): void;
  /** The same work resumes from this folder, to the same result. */
  checkpointFolder?: string;
}

/** The training loop's hooks for one stage. Its checkpoint is named by all that decides it, so no other work resumes from it. */
export function stageHooks<Validation>(
  stage: StageProgress['stage'],
  start: SavedModel,
  inputs: unknown,
  options: StageOptions,
): TrainingHooks<Validation> {
  const { signal, onProgress, checkpointFolder, seed } = options;
  const hash = createHash('sha256').update(JSON.stringify([stage, start.base, inputs, seed]));
  if (checkpointFolder) for (const { data } of Object.values(start.changes)) hash.update(data);
  return {
    signal,
    onProgress: ({ fraction, secondsLeft }) => onProgress?.({ stage, fraction, secondsLeft }),
    checkpointFile: checkpointFolder && join(checkpointFolder, `${hash.digest('hex').slice(0, 16)}.safetensors`),
  };
}

export function scoringHooks({ signal, onProgress }: StageOptions): SuggestHooks {
  return { signal, onProgress: (fraction) => onProgress?.({ stage: 'scoring', fraction, secondsLeft: null }) };
}
