import { sum } from './summary';

export function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - highest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export const argMax = (values: readonly number[]): number => values.indexOf(Math.max(...values));

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** The factor on the logits that gives the targets the highest likelihood. A few targets move it only a little from 1. */
export function fitInverseTemperature(logits: readonly number[][], targets: readonly number[]): number {
  const PRIOR_WEIGHT = 4;
  const lossAt = (factor: number): number =>
    logits.reduce(
      (loss, row, index) => loss - Math.log(softmax(row.map((logit) => logit * factor))[targets[index]]),
      PRIOR_WEIGHT * Math.log(factor) ** 2,
    );
  const factors = Array.from({ length: 81 }, (_, step) => 2 ** ((step - 50) / 20));
  return factors[argMax(factors.map((factor) => -lossAt(factor)))];
}
