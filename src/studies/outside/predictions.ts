import { createHash } from 'node:crypto';
import type { SplitData } from './split-data';

/** What a study keeps of outside files for one fold and seed. It is numbers alone, so it names no student. */
export interface OutsidePredictions {
  /** From `splitKey`. */
  split: string;
  /** In the order of the split's rows. */
  test: Float32Array;
  /** Empty if none were given. */
  valid: Float32Array;
}

export const splitKey = ({ fingerprint }: SplitData, fold: number): string => `${fingerprint}/${fold}`;

/** Of the predictions as read, so their files' names, order and compression do not count. */
export function hashOfPredictions({ split, test, valid }: OutsidePredictions): string {
  return createHash('sha256').update(`predictions${split}`).update(test).update(valid).digest('hex');
}
