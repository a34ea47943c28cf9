// Logistic regression on rows that each have a few of many features.
import { minimise } from './minimise';
import { sigmoid } from './sigmoid';

/** A sparse matrix with a row for each response. Row `r` has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface DesignMatrix {
  starts: Uint32Array;
  features: Uint32Array;
  values: Float32Array;
  correct: Uint8Array;
}

export type EmitFeature = (feature: number, value: number) => void;

/** @param writeRows Emits each row's features and then ends the row. It runs twice, first to count them. */
export function designMatrix(writeRows: (emit: EmitFeature, endRow: (correct: number) => void) => void): DesignMatrix {
  let rows = 0;
  let entries = 0;
  writeRows(
    () => entries++,
    () => rows++,
  );
  const design = {
    starts: new Uint32Array(rows + 1),
    features: new Uint32Array(entries),
    values: new Float32Array(entries),
    correct: new Uint8Array(rows),
  };
  rows = entries = 0;
  writeRows(
    (feature, value) => {
      design.features[entries] = feature;
      design.values[entries++] = value;
    },
    (correct) => {
      design.correct[rows++] = correct;
      design.starts[rows] = entries;
    },
  );
  return design;
}

/** The summed log loss. Its gradient is added to `gradient`. */
export function logLoss(
  { starts, features, values, correct }: DesignMatrix,
  weights: Float64Array,
  gradient: Float64Array,
): number {
  let loss = 0;
  for (let row = 0; row < correct.length; row++) {
    const end = starts[row + 1];
    let logit = 0;
    for (let entry = starts[row]; entry < end; entry++) logit += weights[features[entry]] * values[entry];
    const chance = sigmoid(logit);
    const likelihood = correct[row] ? chance : 1 - chance;
    loss += likelihood > 0 ? -Math.log(likelihood) : Math.abs(logit);
    const error = chance - correct[row];
    for (let entry = starts[row]; entry < end; entry++) gradient[features[entry]] += error * values[entry];
  }
  return loss;
}

/** The log loss's second derivative for each of `size` weights, where every chance is a half. */
export function curvaturesOf({ features, values }: DesignMatrix, size: number): Float64Array {
  const curvatures = new Float64Array(size);
  values.forEach((value, entry) => (curvatures[features[entry]] += (value * value) / 4));
  return curvatures;
}

/** An estimate from other data. */
export interface EarlierEstimate {
  /** NaN for a parameter that it lacks. */
  values: Float64Array;
  /** How many times the present data it is worth. */
  evidence: number;
}

/**
 * Minimises a loss plus a normal prior on each parameter, about zero or about its earlier estimate.
 * @param lossAt Adds its gradient to the zeros that it is given.
 */
export function minimiseWithPriors(
  lossAt: (parameters: Float64Array, gradient: Float64Array) => number,
  curvatures: Float64Array,
  precisions: Float64Array,
  earlier?: EarlierEstimate,
): Float64Array {
  if (earlier) {
    const { values, evidence } = earlier;
    const movedBy = (changes: Float64Array): Float64Array => changes.map((change, at) => change + (values[at] || 0));
    const firmer = precisions.map(
      (precision, at) => precision + (Number.isNaN(values[at]) ? 0 : evidence * curvatures[at]),
    );
    return movedBy(minimiseWithPriors((changes, gradient) => lossAt(movedBy(changes), gradient), curvatures, firmer));
  }
  return minimise(
    (parameters) => {
      const gradient = new Float64Array(parameters.length);
      let value = lossAt(parameters, gradient);
      parameters.forEach((parameter, index) => {
        value += (precisions[index] * parameter ** 2) / 2;
        gradient[index] += precisions[index] * parameter;
      });
      return { value, gradient };
    },
    curvatures.map((curvature, index) => curvature + precisions[index]),
  );
}
