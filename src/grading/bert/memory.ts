// Refuses a training that would run out of memory, before it starts.
import { freemem, totalmem } from 'node:os';
import { Refusal } from '../../common/refusal';
import type { FloatArrays } from '../../engine/arrays';
import { sum } from '../../statistics/summary';
import type { BertConfig } from './config';

const PROCESS_BYTES = 400e6;
/** Two copies of the weights, Adam's two moments, the gradient, the best weights, and those that training started from. */
const COPIES_OF_TRAINED = 7;

interface Workload {
  config: BertConfig;
  trainable: FloatArrays;
  frozen: FloatArrays;
  batchSize: number;
  /** Of the longest batch. */
  length: number;
  /** How many logits a batch has, where that is many. */
  logits?: number;
}

const inGigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

const bytesOf = (arrays: FloatArrays): number => sum(Object.values(arrays).map(({ data }) => data.byteLength));

export function trainingBytes({ config, trainable, frozen, batchSize, length, logits = 0 }: Workload): number {
  const { layers, heads, width, hiddenWidth, distanceBuckets } = config;
  const activationsPerToken = layers * (12 * width + 3 * hiddenWidth + heads * length * (distanceBuckets ? 4 : 2));
  return (
    PROCESS_BYTES +
    bytesOf(frozen) +
    COPIES_OF_TRAINED * bytesOf(trainable) +
    4 * (batchSize * length * activationsPerToken + 6 * logits)
  );
}

/** What this process could grow to. macOS counts its file cache as used, so its free memory is no guide. */
function usableBytes(): number {
  const machine = process.platform === 'darwin' ? totalmem() * 0.75 : freemem() + process.memoryUsage.rss();
  return Math.min(machine, process.constrainedMemory() || Infinity);
}

export function checkFits(workload: Workload, usable = usableBytes()): void {
  const needed = trainingBytes(workload);
  if (needed <= usable) return;
  throw new Refusal(
    `This training needs about ${inGigabytes(needed)} of memory, and ${inGigabytes(usable)} is free. ` +
      'Close other programs, or choose adapters, a smaller batch, a shorter length or a smaller model.',
  );
}
