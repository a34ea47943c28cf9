import { mean, sum } from './summary';

export interface Scores {
  /** Null when only one outcome occurs, which leaves it undefined. */
  auc: number | null;
  accuracy: number;
  logLoss: number;
  /** How many were scored. */
  predictions: number;
}

export interface RocPoint {
  falsePositiveRate: number;
  truePositiveRate: number;
}

const SMALLEST_CHANCE = 1e-7;

/** Visits the ROC curve's corners from (0, 0) to (1, 1), one per distinct chance. Visits none if it is undefined. */
function walkRoc(outcomes: Uint8Array, chances: Float32Array, visit: (point: RocPoint) => void): void {
  const positives = chances.filter((_, index) => outcomes[index] === 1).sort();
  const negatives = chances.filter((_, index) => outcomes[index] === 0).sort();
  let positivesLeft = positives.length;
  let negativesLeft = negatives.length;
  if (positivesLeft === 0 || negativesLeft === 0) return;
  if (chances.some(Number.isNaN)) throw new RangeError('A prediction is not a number.');
  while (positivesLeft > 0 || negativesLeft > 0) {
    const threshold = Math.max(positives[positivesLeft - 1] ?? -Infinity, negatives[negativesLeft - 1] ?? -Infinity);
    while (positives[positivesLeft - 1] === threshold) positivesLeft--;
    while (negatives[negativesLeft - 1] === threshold) negativesLeft--;
    visit({
      falsePositiveRate: 1 - negativesLeft / negatives.length,
      truePositiveRate: 1 - positivesLeft / positives.length,
    });
  }
}

export function areaUnderRoc(outcomes: Uint8Array, chances: Float32Array): number | null {
  let area: number | null = null;
  let last: RocPoint = { falsePositiveRate: 0, truePositiveRate: 0 };
  walkRoc(outcomes, chances, (point) => {
    const width = point.falsePositiveRate - last.falsePositiveRate;
    area = (area ?? 0) + (width * (point.truePositiveRate + last.truePositiveRate)) / 2;
    last = point;
  });
  return area;
}

/** The ROC curve, thinned to about 200 points for drawing. Empty when only one outcome occurs. */
export function rocCurve(outcomes: Uint8Array, chances: Float32Array): RocPoint[] {
  const travelled = (point: RocPoint): number => point.falsePositiveRate + point.truePositiveRate;
  const curve: RocPoint[] = [{ falsePositiveRate: 0, truePositiveRate: 0 }];
  walkRoc(outcomes, chances, (point) => {
    if (travelled(point) === 2 || travelled(point) - travelled(curve[curve.length - 1]) >= 0.01) curve.push(point);
  });
  return curve.length > 1 ? curve : [];
}

export const lossOf = (outcome: number, chance: number): number =>
  -Math.log(Math.max(outcome ? chance : 1 - chance, SMALLEST_CHANCE));

export function score(outcomes: Uint8Array, chances: Float32Array): Scores {
  let hits = 0;
  let loss = 0;
  chances.forEach((chance, index) => {
    if (Number(chance >= 0.5) === outcomes[index]) hits++;
    loss += lossOf(outcomes[index], chance);
  });
  const predictions = chances.length;
  return {
    auc: areaUnderRoc(outcomes, chances),
    accuracy: hits / predictions,
    logLoss: loss / predictions,
    predictions,
  };
}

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
