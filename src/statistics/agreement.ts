import { mean, sum } from './summary';

export interface Agreement {
  count: number;
  accuracy: number;
  /** Over the classes that occur among the true or the predicted ones. */
  macroF1: number;
  /** With quadratic weights, for classes in order. Null when chance alone would agree fully. */
  weightedKappa: number | null;
  /** Rows are the true classes and columns the predicted ones. */
  confusion: number[][];
}

/** Classes are numbered from 0. */
export function agreement(truths: readonly number[], predictions: readonly number[], classCount: number): Agreement {
  const classes = Array.from({ length: classCount }, (_, index) => index);
  const confusion = classes.map(() => classes.map(() => 0));
  truths.forEach((truth, index) => confusion[truth][predictions[index]]++);
  const trueCounts = confusion.map(sum);
  const predictedCounts = classes.map((column) => sum(confusion.map((row) => row[column])));
  const count = truths.length;

  const present = classes.filter((index) => trueCounts[index] + predictedCounts[index] > 0);
  const weighted = (cell: (row: number, column: number) => number): number =>
    sum(classes.flatMap((row) => classes.map((column) => (row - column) ** 2 * cell(row, column))));
  const byChance = weighted((row, column) => (trueCounts[row] * predictedCounts[column]) / count);
  return {
    count,
    accuracy: sum(classes.map((index) => confusion[index][index])) / count,
    macroF1: mean(present.map((index) => (2 * confusion[index][index]) / (trueCounts[index] + predictedCounts[index]))),
    weightedKappa: byChance > 0 ? 1 - weighted((row, column) => confusion[row][column]) / byChance : null,
    confusion,
  };
}
