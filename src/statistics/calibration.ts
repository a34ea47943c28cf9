export interface CalibrationBin {
  /** The mean of the predicted chances in the bin. */
  predicted: number;
  /** The share of them that came true. */
  observed: number;
  count: number;
}

/** Bins of equal width. Empty ones are left out. */
export function calibrationBins(outcomes: Uint8Array, chances: Float32Array, binCount = 10): CalibrationBin[] {
  const sums = Array.from({ length: binCount }, () => ({ predicted: 0, observed: 0, count: 0 }));
  chances.forEach((chance, index) => {
    const bin = sums[Math.min(Math.floor(chance * binCount), binCount - 1)];
    bin.predicted += chance;
    bin.observed += outcomes[index];
    bin.count++;
  });
  return sums
    .filter(({ count }) => count > 0)
    .map(({ predicted, observed, count }) => ({ predicted: predicted / count, observed: observed / count, count }));
}
