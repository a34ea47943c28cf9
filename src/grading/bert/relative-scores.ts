import * as tf from '@tensorflow/tfjs';
import { mapValues } from '../../engine/arrays';
import { splitHeads } from '../../engine/layers/attention';
import { dense } from '../../engine/layers/dense';
import type { EncoderPass } from '../../engine/layers/encoder';
import { layerNorm } from '../../engine/layers/layer-norm';
import { lookup } from '../../engine/layers/lookup';
import type { Tensors } from '../../engine/program';
import type { BertConfig } from './config';

/** Short distances have a row each. Longer ones share rows, on a logarithmic scale. */
function rowOfDistance(distance: number, buckets: number, longest: number): number {
  const exact = buckets / 2;
  const size = Math.abs(distance);
  const bucket =
    size <= exact ? size : exact + Math.ceil((Math.log(size / exact) / Math.log((longest - 1) / exact)) * (exact - 1));
  return Math.max(0, Math.min(2 * buckets - 1, buckets + Math.sign(distance) * bucket));
}

/**
 * From [n, rows, rows + columns], takes entry (i, rows - 1 + j - i) to place (i, j). Reading rows one entry short
 * shifts each by one more than the last, which is far cheaper to differentiate than a gather.
 */
function skew(scores: tf.Tensor, rows: number, columns: number): tf.Tensor {
  const width = rows + columns;
  return scores
    .reshape([-1, rows * width])
    .slice([0, rows - 1], [-1, rows * (width - 1)])
    .reshape([-1, rows, width - 1])
    .slice([0, 0, 0], [-1, -1, columns]);
}

/** The queries are those of a sequence's last tokens, or of all of them. */
type Lengths = Record<'queries' | 'keys', number>;
type QueriesAndKeys = Record<'queries' | 'keys', tf.Tensor>;

/** The rows of the table of distances, in the order in which `skew` needs their queries and their keys. */
export function distanceRows({ longest }: BertConfig, buckets: number, lengths: Lengths): QueriesAndKeys {
  const rowsOf = (distanceAt: (index: number) => number): tf.Tensor =>
    tf.tensor1d(
      Int32Array.from({ length: lengths.queries + lengths.keys }, (_, index) =>
        rowOfDistance(distanceAt(index), buckets, longest),
      ),
      'int32',
    );
  return { keys: rowsOf((index) => lengths.keys - 1 - index), queries: rowsOf((index) => index - lengths.queries + 1) };
}

export const scoreScaleOf = ({ width, heads }: BertConfig): number => 1 / Math.sqrt((3 * width) / heads);

/**
 * DeBERTa's attention: each query also meets the key of its distance, and each key the query of its distance.
 * All four are split into heads, and those of the distances are scaled.
 */
export function scoresOfDistances(tokens: QueriesAndKeys, distances: QueriesAndKeys, lengths: Lengths): tf.Tensor {
  const toDistance = skew(tf.matMul(tokens.queries, distances.keys, false, true), lengths.queries, lengths.keys);
  const fromDistance = skew(tf.matMul(tokens.keys, distances.queries, false, true), lengths.keys, lengths.queries);
  return toDistance.add(fromDistance.transpose([0, 2, 1]));
}

export function relativeScores(
  config: BertConfig,
  buckets: number,
  weights: Tensors,
  length: number,
): EncoderPass['relativeScores'] {
  const { heads, normEpsilon } = config;
  const scale = scoreScaleOf(config);
  const lengths = { queries: length, keys: length };
  const embedded = mapValues(distanceRows(config, buckets, lengths), (rows) =>
    layerNorm(lookup(weights.distances, rows), weights, 'distanceNorm', normEpsilon),
  );

  return (layer, queries, keys) => {
    const project = (rows: tf.Tensor, part: string): tf.Tensor =>
      splitHeads(dense(rows, weights, `${layer}.${part}`).mul(scale), heads);
    const tokens = { queries: splitHeads(queries, heads), keys: splitHeads(keys, heads) };
    const distances = { keys: project(embedded.keys, 'key'), queries: project(embedded.queries, 'query') };
    return { scores: scoresOfDistances(tokens, distances, lengths), scale };
  };
}
