import * as tf from '@tensorflow/tfjs';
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
 * From [n, length, 2 * length], takes entry (i, length - 1 + j - i) to place (i, j). Reading rows one entry short
 * shifts each by one more than the last, which is far cheaper to differentiate than a gather.
 */
function skew(scores: tf.Tensor, length: number): tf.Tensor {
  return scores
    .reshape([-1, 2 * length * length])
    .slice([0, length - 1], [-1, length * (2 * length - 1)])
    .reshape([-1, length, 2 * length - 1])
    .slice([0, 0, 0], [-1, -1, length]);
}

/** DeBERTa's attention: each query also meets the key of its distance, and each key the query of its distance. */
export function relativeScores(
  config: BertConfig,
  buckets: number,
  weights: Tensors,
  length: number,
): EncoderPass['relativeScores'] {
  const { heads, width, longest, normEpsilon } = config;
  const scale = 1 / Math.sqrt((3 * width) / heads);
  /** [2 * length, width] */
  const embedDistances = (direction: 1 | -1): tf.Tensor => {
    const rows = Int32Array.from({ length: 2 * length }, (_, index) =>
      rowOfDistance(direction * (index - length + 1), buckets, longest),
    );
    return layerNorm(lookup(weights.distances, tf.tensor1d(rows, 'int32')), weights, 'distanceNorm', normEpsilon);
  };
  const falling = embedDistances(-1);
  const rising = embedDistances(1);

  const byDistance = (rows: tf.Tensor, distances: tf.Tensor): tf.Tensor =>
    skew(tf.matMul(splitHeads(rows, heads), splitHeads(distances.mul(scale), heads), false, true), length);
  return (layer, queries, keys) => {
    const toDistance = byDistance(queries, dense(falling, weights, `${layer}.key`));
    const fromDistance = byDistance(keys, dense(rising, weights, `${layer}.query`));
    return { scores: toDistance.add(fromDistance.transpose([0, 2, 1])), scale };
  };
}
