// Measures of predicted labels and scores, in the form that the bootstrap takes. Labels are numbered from 0.
import type { Scored, WeightedScore } from './bootstrap';
import { mean, sum } from './summary';

interface LabelTally {
  label: number;
  hits: number;
  given: number;
  predicted: number;
}

const f1Of = ({ hits, given, predicted }: LabelTally): number => (2 * hits) / (given + predicted);

/** @param summarise Is given the labels that occur among the true or the predicted ones. */
function overLabels(
  { groups, truths, predicted }: Scored,
  summarise: (tallies: LabelTally[]) => number,
): WeightedScore {
  const length = 1 + Math.max(...new Set([...truths, ...predicted]));
  return (counts) => {
    const tallies = Array.from({ length }, (_, label) => ({ label, hits: 0, given: 0, predicted: 0 }));
    groups.forEach((group, row) => {
      tallies[truths[row]].given += counts[group];
      tallies[predicted[row]].predicted += counts[group];
      if (truths[row] === predicted[row]) tallies[truths[row]].hits += counts[group];
    });
    return summarise(tallies.filter((tally) => tally.given + tally.predicted > 0));
  };
}

/** @param unaveraged Labels whose own F1 is left out. Their answers still count against the other labels. */
export const macroF1 = (scored: Scored, unaveraged: readonly number[] = []): WeightedScore =>
  overLabels(scored, (tallies) => mean(tallies.filter(({ label }) => !unaveraged.includes(label)).map(f1Of)));

const shareOfGiven = (tallies: LabelTally[], amountOf: (tally: LabelTally) => number): number =>
  sum(tallies.map(amountOf)) / sum(tallies.map(({ given }) => given));

/** Each label's F1, weighted by how often it is the true one. */
export const supportWeightedF1 = (scored: Scored): WeightedScore =>
  overLabels(scored, (tallies) => shareOfGiven(tallies, (tally) => tally.given * f1Of(tally)));

export const accuracy = (scored: Scored): WeightedScore =>
  overLabels(scored, (tallies) => shareOfGiven(tallies, ({ hits }) => hits));

interface Moments {
  trueVariance: number;
  predictedVariance: number;
  covariance: number;
  /** The mean prediction less the mean truth. */
  bias: number;
}

function overMoments({ groups, truths, predicted }: Scored, summarise: (moments: Moments) => number): WeightedScore {
  return (counts) => {
    const totalOf = (valueAt: (row: number) => number): number =>
      groups.reduce((total, group, row) => total + counts[group] * valueAt(row), 0);
    const count = totalOf(() => 1);
    const trueMean = totalOf((row) => truths[row]) / count;
    const predictedMean = totalOf((row) => predicted[row]) / count;
    return summarise({
      trueVariance: totalOf((row) => (truths[row] - trueMean) ** 2) / count,
      predictedVariance: totalOf((row) => (predicted[row] - predictedMean) ** 2) / count,
      covariance: totalOf((row) => (truths[row] - trueMean) * (predicted[row] - predictedMean)) / count,
      bias: predictedMean - trueMean,
    });
  };
}

export function rootMeanSquaredError({ groups, truths, predicted }: Scored): WeightedScore {
  return (counts) => {
    const squares = groups.reduce(
      (total, group, row) => total + counts[group] * (truths[row] - predicted[row]) ** 2,
      0,
    );
    return Math.sqrt(squares / groups.reduce((total, group) => total + counts[group], 0));
  };
}

export const pearson = (scored: Scored): WeightedScore =>
  overMoments(scored, (moments) => moments.covariance / Math.sqrt(moments.trueVariance * moments.predictedVariance));

/** Cohen's, with quadratic weights, after both sides are rounded to a multiple of `step`. Halves round up. */
export function quadraticKappa({ groups, truths, predicted }: Scored, step = 1): WeightedScore {
  const inSteps = (values: Float32Array): Float32Array => values.map((value) => Math.round(Math.fround(value / step)));
  return overMoments(
    { groups, truths: inSteps(truths), predicted: inSteps(predicted) },
    ({ trueVariance, predictedVariance, covariance, bias }) =>
      (2 * covariance) / (trueVariance + predictedVariance + bias ** 2),
  );
}
