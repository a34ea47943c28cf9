import { sum } from './summary';

export interface CalibrationBin {
  /** The mean of the predicted chances in the bin. */
  predicted: number;
  /** The share of them that came true. */
  observed: number;
  count: number;
}

/** Bins of equal width. Empty ones are left out. */
export function calibrationBins(
  outcomes: ArrayLike<number>,
  chances: Float32Array,
  binCount = 10,
  weights?: ArrayLike<number>,
): CalibrationBin[] {
  const sums = Array.from({ length: binCount }, () => ({ predicted: 0, observed: 0, count: 0 }));
  chances.forEach((chance, index) => {
    const bin = sums[Math.min(Math.floor(chance * binCount), binCount - 1)];
    const weight = weights?.[index] ?? 1;
    bin.predicted += weight * chance;
    bin.observed += weight * outcomes[index];
    bin.count += weight;
  });
  return sums
    .filter(({ count }) => count > 0)
    .map(({ predicted, observed, count }) => ({ predicted: predicted / count, observed: observed / count, count }));
}

/** The mean distance between predicted and observed, with each bin weighted by its count. */
export function calibrationError(bins: CalibrationBin[]): number {
  const distances = bins.map(({ predicted, observed, count }) => count * Math.abs(predicted - observed));
  return sum(distances) / sum(bins.map(({ count }) => count));
}
