// Scores that are worked out once, on the test set. Each epoch's validation does without them.
import { areaUnderRoc } from './scores';
import { mean } from './summary';

export const FURTHER_SCORES = ['rmse', 'aucWithinSkill', 'aucWithinStudent'] as const;
export type FurtherScores = Record<(typeof FURTHER_SCORES)[number], number | null>;

export function rootMeanSquareError(truths: ArrayLike<number>, predictions: ArrayLike<number>): number {
  let squares = 0;
  for (let row = 0; row < truths.length; row++) squares += (truths[row] - predictions[row]) ** 2;
  return Math.sqrt(squares / truths.length);
}

/** The rows that have each key. A row may have several keys, or none. */
export function rowsByKey<Key>(rowCount: number, keysOf: (row: number) => readonly Key[]): Map<Key, number[]> {
  const rows = new Map<Key, number[]>();
  for (let row = 0; row < rowCount; row++) {
    for (const key of keysOf(row)) if (!rows.get(key)?.push(row)) rows.set(key, [row]);
  }
  return rows;
}

/** The mean of each key's own AUC, weighted by its rows. Keys with one outcome are left out, and null means all were. */
export function aucWithin<Key>(
  outcomes: Uint8Array,
  chances: Float32Array,
  keysOf: (row: number) => readonly Key[],
): number | null {
  let total = 0;
  let weight = 0;
  for (const rows of rowsByKey(outcomes.length, keysOf).values()) {
    const auc = areaUnderRoc(
      new Uint8Array(rows.map((row) => outcomes[row])),
      new Float32Array(rows.map((row) => chances[row])),
    );
    if (auc === null) continue;
    total += auc * rows.length;
    weight += rows.length;
  }
  return weight > 0 ? total / weight : null;
}

export function furtherScores<Key>(
  outcomes: Uint8Array,
  chances: Float32Array,
  skillsOf: (row: number) => readonly Key[],
  students: ArrayLike<number | string>,
): FurtherScores {
  return {
    rmse: rootMeanSquareError(outcomes, chances),
    aucWithinSkill: aucWithin(outcomes, chances, skillsOf),
    aucWithinStudent: aucWithin(outcomes, chances, (row) => [students[row]]),
  };
}

/** The mean of each score over the folds that have it. */
export function meanFurtherScores(folds: Partial<FurtherScores>[]): FurtherScores {
  const meanOf = (name: keyof FurtherScores): number | null => {
    const values = folds.flatMap((fold) => fold[name] ?? []);
    return values.length > 0 ? mean(values) : null;
  };
  return {
    rmse: meanOf('rmse'),
    aucWithinSkill: meanOf('aucWithinSkill'),
    aucWithinStudent: meanOf('aucWithinStudent'),
  };
}
