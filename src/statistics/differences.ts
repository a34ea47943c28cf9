import type { Bootstrapped } from './bootstrap';
import { criticalValue, twoSidedTail } from './normal';
import { quantile } from './summary';

const ALPHA = 0.05;

export interface Difference {
  difference: number;
  /** The 95% percentile interval of this difference taken alone. */
  interval: [low: number, high: number];
  /** Widened by Bonferroni's rule, so that all of the family's intervals hold together 95% of the time. */
  correctedInterval: [low: number, high: number];
  /** Two-sided, and adjusted by Holm's rule. */
  p: number;
}

export function holm(pValues: readonly number[]): number[] {
  const order = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach((index, rank) => {
    highest = Math.max(highest, Math.min(1, (pValues.length - rank) * pValues[index]));
    adjusted[index] = highest;
  });
  return adjusted;
}

/**
 * A family of paired comparisons, each of a model with its baseline. Corrected tails lie too far out to be read from
 * the resamples, so each side of the percentile interval is extended as a normal distribution's would be.
 */
export function pairedDifferences(pairs: [model: Bootstrapped, baseline: Bootstrapped][]): Difference[] {
  const singleZ = criticalValue(ALPHA);
  const familyZ = criticalValue(ALPHA / pairs.length);
  const family = pairs.map(([model, baseline]) => {
    const difference = model.estimate - baseline.estimate;
    const resampled = model.resampled.map((value, index) => value - baseline.resampled[index]);
    const sorted = [...resampled.filter((value) => !Number.isNaN(value)).sort()];
    const interval: Difference['interval'] = [quantile(sorted, ALPHA / 2), quantile(sorted, 1 - ALPHA / 2)];
    const [errorBelow, errorAbove] = interval.map((end) => Math.abs(end - difference) / singleZ);
    const correctedInterval: Difference['interval'] = [
      difference - familyZ * errorBelow,
      difference + familyZ * errorAbove,
    ];
    const p = difference === 0 ? 1 : twoSidedTail(difference / (difference > 0 ? errorBelow : errorAbove));
    return { difference, interval, correctedInterval, p };
  });
  const adjusted = holm(family.map(({ p }) => p));
  return family.map((comparison, index) => ({ ...comparison, p: adjusted[index] }));
}
