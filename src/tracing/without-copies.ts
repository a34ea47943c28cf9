// The scores of a run that keeps copies of a response, over the first row of each response alone.
import { formatScore } from '../common/format-score';
import { countOf } from '../common/wording';
import { meanScores, score, type Scores } from '../statistics/scores';
import type { Log } from './log';
import { findCopies } from './merge-copies';
import type { FoldResult, RunResult } from './run-types';
import type { Predictions } from './scoring';

/** Null if none of the predictions is of a copy. */
export function scoreWithoutCopies(log: Log, { rows, chances }: Pick<Predictions, 'rows' | 'chances'>): Scores | null {
  const isCopy = findCopies(log);
  const originals = rows.filter((row) => !isCopy[row]);
  if (originals.length === rows.length) return null;
  return score(
    Uint8Array.from(originals, (row) => log.correct[row]),
    chances.filter((_, index) => !isCopy[rows[index]]),
  );
}

export function meanWithoutCopies(folds: FoldResult[]): Scores | null {
  return folds.some((fold) => fold.withoutCopies) ? meanScores(folds.map((fold) => fold.withoutCopies ?? fold)) : null;
}

export function notesOnCopies(run: Pick<RunResult, 'auc' | 'predictions' | 'withoutCopies'>): string[] {
  const { auc, predictions, withoutCopies } = run;
  if (!withoutCopies) return [];
  const copies = countOf(predictions - withoutCopies.predictions, 'is a copy', 'are copies');
  return [
    `Of the ${countOf(predictions, 'row')} scored, ${copies} of the response before, for another skill, so the model had seen the answer. The AUC is ${formatScore(auc)} with copies and ${formatScore(withoutCopies.auc)} without.`,
  ];
}
