import { dot, softmax } from './softmax';
import { mean, standardDeviation, sum } from './summary';

export interface LinearModel {
  /** A row for each class. */
  weights: number[][];
  bias: number[];
}

export interface Example {
  features: number[];
  target: number;
  weight: number;
}

const ITERATIONS = 600;
const MOMENTUM = 0.9;

export function applyLinear({ weights, bias }: LinearModel, features: readonly number[]): number[] {
  return weights.map((row, index) => dot(row, features) + bias[index]);
}

/** Multinomial logistic regression. `penalty` is the L2 weight on standardised features, against the summed loss. */
export function fitSoftmaxRegression(examples: readonly Example[], classCount: number, penalty: number): LinearModel {
  const columns = examples[0].features.map((_, column) => examples.map(({ features }) => features[column]));
  const means = columns.map(mean);
  const deviations = columns.map((column) => standardDeviation(column) || 1);
  const rows = examples.map(({ features }) => [
    ...features.map((value, column) => (value - means[column]) / deviations[column]),
    1,
  ]);
  const totalWeight = sum(examples.map(({ weight }) => weight));
  // Small enough to converge even if all features are perfectly correlated.
  const stepSize = 2 / rows[0].length;

  const weights = Array.from({ length: classCount }, () => rows[0].map(() => 0));
  const velocity = structuredClone(weights);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const gradient = weights.map((row) =>
      row.map((weight, column) => (column < columns.length ? penalty * weight : 0)),
    );
    examples.forEach(({ target, weight }, index) => {
      softmax(weights.map((row) => dot(row, rows[index]))).forEach((chance, label) => {
        const error = weight * (chance - Number(label === target));
        rows[index].forEach((value, column) => (gradient[label][column] += error * value));
      });
    });
    gradient.forEach((row, label) =>
      row.forEach((slope, column) => {
        velocity[label][column] = MOMENTUM * velocity[label][column] - (stepSize * slope) / totalWeight;
        weights[label][column] += velocity[label][column];
      }),
    );
  }

  const unscaled = weights.map((row) => deviations.map((deviation, column) => row[column] / deviation));
  return { weights: unscaled, bias: weights.map((row, label) => row[columns.length] - dot(unscaled[label], means)) };
}
