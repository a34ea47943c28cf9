// Our part of a ready grader: a small network from a comparison to the marks, and to the words that were said.
import * as tf from '@tensorflow/tfjs';
import { type FloatArrays, floats } from '../../engine/arrays';
import { dense, denseWeights } from '../../engine/layers/dense';
import { gelu } from '../../engine/layers/gelu';
import type { Dropout, Tensors } from '../../engine/program';
import type { WeightSpecs } from '../../engine/weights';
import { sum } from '../../statistics/summary';
import { MARKS } from '../types';
import type { Comparison } from './comparison';

const DROPOUT = 0.1;
/** So that a reference with no tokens is not divided by zero. */
const LEAST_IMPORTANCE = 1e-6;
/** A square root has no gradient at zero. */
const LEAST_SQUARE = 1e-4;

export interface HeadInput extends Pick<Comparison, 'tokens' | 'answer'> {
  /** The word-overlap features, in the order that the model names. */
  overlap: number[];
  isKeyPoint: boolean;
}

const STANDARDISED_INPUTS = ['tokens', 'answer', 'overlap'] as const;

export function headWeights(width: number, overlapCount: number, hiddenWidth: number): WeightSpecs {
  return {
    'token.kernel': { shape: [width, hiddenWidth], standardDeviation: 0.2 / Math.sqrt(width) },
    'token.bias': { shape: [hiddenWidth] },
    ...denseWeights('said', hiddenWidth, 1),
    ...denseWeights('importance', hiddenWidth, 1),
    ...denseWeights('marks', 2 * hiddenWidth, MARKS.length),
    answer: { shape: [width, MARKS.length] },
    overlap: { shape: [overlapCount, MARKS.length] },
    keyPoint: { shape: [1, MARKS.length] },
  };
}

/** The tokens go end to end, padded to a multiple of `rowStep`, and `owners` says whose each is. */
export function headBatch(inputs: readonly HeadInput[], size: number, rowStep: number): FloatArrays {
  const width = inputs[0].answer.length;
  const rows = rowStep * Math.max(1, Math.ceil(sum(inputs.map(({ tokens }) => tokens.length / width)) / rowStep));
  const batch = {
    tokens: floats(rows, width),
    owners: floats(size, rows),
    answer: floats(size, width),
    overlap: floats(size, inputs[0].overlap.length),
    isKeyPoint: floats(size, 1),
  };
  let row = 0;
  inputs.forEach(({ tokens, answer, overlap, isKeyPoint }, index) => {
    batch.tokens.data.set(tokens, row * width);
    batch.owners.data.fill(1, index * rows + row, index * rows + (row += tokens.length / width));
    batch.answer.data.set(answer, index * width);
    batch.overlap.data.set(overlap, index * overlap.length);
    batch.isKeyPoint.data[index] = Number(isKeyPoint);
  });
  return batch;
}

/** The batch with each input centred and scaled as in training. */
export function standardised(batch: Tensors, statistics: Tensors): Tensors {
  const inputs = STANDARDISED_INPUTS.map((name) => [
    name,
    batch[name].sub(statistics[`${name}.centre`]).mul(statistics[`${name}.scale`]),
  ]);
  return { ...batch, ...Object.fromEntries(inputs) };
}

export type HeadOutputs = {
  /** Logits, [batch, marks]. */
  marks: tf.Tensor;
  /** Logits of each token having been said, [rows, 1]. */
  said: tf.Tensor;
  /** What the marks know of the reference's tokens, [batch, 2 * hidden]. */
  pooled: tf.Tensor;
};

export function head(weights: Tensors, batch: Tensors, dropout: Dropout): HeadOutputs {
  const hidden = dropout(gelu(dense(batch.tokens, weights, 'token')), DROPOUT); // [rows, hidden]
  const importance = dense(hidden, weights, 'importance').sigmoid(); // [rows, 1]
  const means = batch.owners.matMul(hidden.mul(importance)).div(batch.owners.matMul(importance).add(LEAST_IMPORTANCE));
  // In a root mean square, one missing or contradicted word stands out among many that were said.
  const squares = batch.owners.matMul(hidden.square()).div(batch.owners.sum(1, true).maximum(1));
  const pooled = tf.concat([means, squares.add(LEAST_SQUARE).sqrt()], 1);
  const marks = dense(pooled, weights, 'marks')
    .add(batch.answer.matMul(weights.answer))
    .add(batch.overlap.matMul(weights.overlap))
    .add(batch.isKeyPoint.matMul(weights.keyPoint));
  return { marks, said: dense(hidden, weights, 'said'), pooled };
}
