import type { Arm } from '../../api/types';
import { fileNameOf } from '../shared/format';

export interface PredictionFile {
  path: string;
  set?: string;
  /** An empty number box gives null. */
  fold?: number | null;
  seed?: number | null;
}

/** A row of outside predictions as it is being filled in. */
export interface OutsideRow {
  label: string;
  files: PredictionFile[];
}

/** A seed in the file's name is filled in, where the researcher sees it. */
export function predictionFileAt(path: string): PredictionFile {
  const seed = /seed[-_= ]?(\d+)/i.exec(fileNameOf(path))?.[1];
  return { path, seed: seed ? Number(seed) : null };
}

/** Throws an error that says what to correct. */
export function outsideArmOf({ label, files }: OutsideRow): Arm {
  if (!label.trim()) throw new Error('Each outside row needs a name.');
  if (files.length === 0)
    throw new Error(`Add the files of ${label}, or remove the row. It can be added to the study later.`);
  const isWhole = (value: number | null | undefined, least: number): boolean =>
    value == null || (Number.isSafeInteger(value) && value >= least);
  const predictions = files.map(({ path, set, fold, seed }) => {
    if (!isWhole(fold, 1) || !isWhole(seed, 0))
      throw new Error(`The fold of ${fileNameOf(path)} must be a whole number from 1, and its seed one from 0.`);
    return { paths: [path], set, fold: fold ?? undefined, seed: seed ?? undefined };
  });
  return { label, model: 'outside', settings: {}, predictions };
}
