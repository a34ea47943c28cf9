export function softmax(logits: readonly number[]): number[] {
  const most = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - most));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

export const indexOfMost = (values: readonly number[]): number => values.indexOf(Math.max(...values));

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** The factor on the logits that gives the targets the highest likelihood. A few targets move it only a little from 1. */
export function fitSharpness(logits: readonly number[][], targets: readonly number[]): number {
  const PRIOR_WEIGHT = 4;
  const lossAt = (factor: number): number =>
    logits.reduce(
      (sum, row, index) => sum - Math.log(softmax(row.map((logit) => logit * factor))[targets[index]]),
      PRIOR_WEIGHT * Math.log(factor) ** 2,
    );
  const factors = Array.from({ length: 81 }, (_, step) => 2 ** ((step - 50) / 20));
  return factors[indexOfMost(factors.map((factor) => -lossAt(factor)))];
}
