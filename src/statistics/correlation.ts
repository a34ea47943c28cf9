import { mean, sum } from './summary';

export const varies = (values: readonly number[]): boolean => values.some((value) => value !== values[0]);

function deviationsOf(values: readonly number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

export const sumOfSquares = (values: readonly number[]): number => sum(deviationsOf(values).map((each) => each ** 2));

/** Pearson's. Null if either does not vary. */
export function correlation(xs: readonly number[], ys: readonly number[]): number | null {
  if (!varies(xs) || !varies(ys)) return null;
  const yDeviations = deviationsOf(ys);
  const products = deviationsOf(xs).map((deviation, place) => deviation * yDeviations[place]);
  return sum(products) / Math.sqrt(sumOfSquares(xs) * sumOfSquares(ys));
}
