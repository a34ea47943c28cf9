import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { copyArrays, type FloatArrays, nest, unnest } from './arrays';
import { decodeSafetensors, writeSafetensors } from './safetensors';

const CHECKPOINT_MILLISECONDS = 10_000;
/** Large checkpoints are spaced further apart, so that writing them takes at most this share of the time. */
const CHECKPOINT_SHARE = 0.03;

/** Anything that improves step by step. What `state` and `weights` give is valid until the next step. */
export interface Learner<Batch> {
  state: FloatArrays;
  /** Returns the batch's loss. */
  step(batch: Batch, stepsTaken: number, random: Random): Promise<number>;
  weights(): FloatArrays;
  /** Brings `state` and `weights` up to date, where steps change a copy on a device. */
  fetch?(): Promise<void>;
  release(): Promise<void>;
}

export interface TrainingTask<Batch, Validation extends { score: number }> {
  learner: Learner<Batch>;
  /** One epoch's batches, each built when it is needed. */
  batches(random: Random): (() => Batch)[];
  /** A higher score is better. Without validation, every epoch runs and the last weights are kept. */
  validate?(weights: FloatArrays): Promise<Validation>;
  epochs: number;
  /** Training also stops once the score reaches this. */
  goal?: number;
  /** Training stops after this many epochs without a better score. */
  patience: number;
  /** A smaller rise is kept, but does not renew the patience. */
  leastGain?: number;
  /** Progress then counts every epoch, and so never falls back. */
  seldomStopsEarly?: boolean;
  seed: string;
}

export interface EpochRecord<Validation> {
  epoch: number;
  loss: number;
  validation?: Validation;
}

export interface TrainingProgress<Validation> {
  epoch: number;
  /** These two assume that no later epoch improves the score, unless the task seldom stops early. */
  fraction: number;
  secondsLeft: number;
  history: readonly EpochRecord<Validation>[];
}

export interface TrainingHooks<Validation> {
  signal?: AbortSignal;
  onProgress?(progress: TrainingProgress<Validation>): void;
  /** Training goes on from this file if it exists, to the same result as if it had never stopped. */
  checkpointFile?: string;
}

export interface Trained<Validation> {
  /** Those of the best epoch. */
  weights: FloatArrays;
  bestEpoch: number;
  history: EpochRecord<Validation>[];
}

/** How far training has got. A checkpoint stores it beside the arrays. */
interface Position<Validation> {
  history: EpochRecord<Validation>[];
  bestEpoch: number;
  steps: number;
  batchesDone: number;
  lossSum: number;
}

/** The last epoch that raised the score by more than `least` over the previous such epoch. */
function lastGain(history: readonly EpochRecord<{ score: number }>[], least = 0): number {
  let last = { epoch: 0, score: -Infinity };
  for (const { epoch, validation } of history)
    if (validation && validation.score > last.score + least) last = { epoch, score: validation.score };
  return last.epoch;
}

/** The one training loop. It releases the learner when it ends. */
export async function train<Batch, Validation extends { score: number }>(
  task: TrainingTask<Batch, Validation>,
  { signal, onProgress, checkpointFile }: TrainingHooks<Validation> = {},
): Promise<Trained<Validation>> {
  const { learner } = task;
  const resumed =
    checkpointFile && existsSync(checkpointFile) ? decodeSafetensors(await readFile(checkpointFile)) : undefined;
  const position: Position<Validation> = resumed
    ? JSON.parse(resumed.metadata.position)
    : { history: [], bestEpoch: 0, steps: 0, batchesDone: 0, lossSum: 0 };
  const { history } = position;
  if (resumed) learner.state = unnest('state', resumed.arrays);
  let best = resumed ? unnest('best', resumed.arrays) : {};

  const started = { time: performance.now(), steps: position.steps };
  let saveDue = started.time + CHECKPOINT_MILLISECONDS;
  const bestScore = (): number => history[position.bestEpoch - 1]?.validation?.score ?? -Infinity;
  const lastEpoch = (): number =>
    task.validate ? Math.min(task.epochs, lastGain(history, task.leastGain) + task.patience) : task.epochs;
  const goesOn = (): boolean => history.length < lastEpoch() && bestScore() < (task.goal ?? Infinity);

  async function save(): Promise<void> {
    const before = performance.now();
    if (checkpointFile) {
      await learner.fetch?.();
      const arrays = { ...nest('state', learner.state), ...nest('best', best) };
      await writeSafetensors(checkpointFile, { arrays, metadata: { position: JSON.stringify(position) } });
    }
    saveDue = before + Math.max(CHECKPOINT_MILLISECONDS, (performance.now() - before) / CHECKPOINT_SHARE);
  }

  function report(epoch: number, batchCount: number): void {
    const expectedEpochs = task.seldomStopsEarly && goesOn() ? task.epochs : lastEpoch();
    const stepsLeft = Math.max(0, (expectedEpochs - history.length) * batchCount - position.batchesDone);
    const secondsPerStep = (performance.now() - started.time) / 1000 / Math.max(1, position.steps - started.steps);
    const fraction = position.steps / (position.steps + stepsLeft);
    onProgress?.({ epoch, fraction, secondsLeft: stepsLeft * secondsPerStep, history });
  }

  try {
    while (goesOn()) {
      const epoch = history.length + 1;
      const batches = task.batches(new Random(task.seed, 'epoch', epoch));
      for (const batch of batches.slice(position.batchesDone)) {
        if (signal?.aborted || performance.now() > saveDue) await save();
        signal?.throwIfAborted();
        const loss = await learner.step(batch(), position.steps, new Random(task.seed, 'step', position.steps));
        if (!Number.isFinite(loss))
          throw new Refusal(`The loss stopped being a number in epoch ${epoch}. Lower the learning rate.`);
        position.lossSum += loss;
        position.steps++;
        position.batchesDone++;
        report(epoch, batches.length);
      }

      await learner.fetch?.();
      const validation = await task.validate?.(learner.weights());
      if (validation ? validation.score > bestScore() : epoch === task.epochs) {
        best = copyArrays(learner.weights());
        position.bestEpoch = epoch;
      }
      history.push({ epoch, loss: position.lossSum / batches.length, validation });
      position.batchesDone = position.lossSum = 0;
      report(epoch, batches.length);
    }
    await save();
    return { weights: best, bestEpoch: position.bestEpoch, history };
  } finally {
    await learner.release();
  }
}
