import type { Scores } from '../statistics/scores';
import { mean, sum } from '../statistics/summary';

/** The mean of each score over the folds that have it, and the predictions of them all. */
export function meanScores(folds: Scores[]): Scores {
  const aucs = folds.flatMap(({ auc }) => auc ?? []);
  return {
    auc: aucs.length > 0 ? mean(aucs) : null,
    accuracy: mean(folds.map(({ accuracy }) => accuracy)),
    logLoss: mean(folds.map(({ logLoss }) => logLoss)),
    predictions: sum(folds.map(({ predictions }) => predictions)),
  };
}
