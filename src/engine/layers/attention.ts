import * as tf from '@tensorflow/tfjs';
import { withGradient } from './custom-operator';

/** In `keyBias`, hides a key: its weight comes out as exactly zero. */
export const MASKED_BIAS = -1e9;

export interface ExtraScores {
  /** [heads * batch, queries, length], added to the scaled products of queries and keys. */
  scores: tf.Tensor;
  /** Scales those products, in place of one over the root of a head's width. */
  scale: number;
}

/** [rows, width] to [heads, rows, width / heads]. */
export function splitHeads(rows: tf.Tensor, heads: number): tf.Tensor {
  return rows.reshape([rows.shape[0], heads, -1]).transpose([1, 0, 2]);
}

/** The reverse of `splitHeads`, however the middle axes have been reshaped. */
export function joinHeads(split: tf.Tensor, heads: number): tf.Tensor {
  const headWidth = split.shape[split.rank - 1];
  return split
    .reshape([heads, -1, headWidth])
    .transpose([1, 0, 2])
    .reshape([-1, heads * headWidth]);
}

/**
 * Scaled dot-product attention within each sequence of a batch.
 *
 * @param queries [batch * queries, width]
 * @param keys [batch * length, width], like `values`
 * @param keyBias [batch, length], added to every score of a key. Or [heads or 1, batch, queries, length], to each score
 */
export function attention(
  queries: tf.Tensor,
  keys: tf.Tensor,
  values: tf.Tensor,
  keyBias: tf.Tensor,
  heads: number,
  extra?: ExtraScores,
): tf.Tensor {
  const bias = keyBias.rank === 4 ? keyBias : keyBias.reshape([1, keyBias.shape[0], 1, -1]);
  const [, batch, , length] = bias.shape;
  const width = queries.shape[1] as number;
  const headWidth = width / heads;
  const scale = extra?.scale ?? 1 / Math.sqrt(headWidth);
  const byHead = (rows: tf.Tensor): tf.Tensor => splitHeads(rows, heads).reshape([heads * batch, -1, headWidth]);
  const byRow = (split: tf.Tensor): tf.Tensor => joinHeads(split, heads);

  return withGradient(
    [queries, keys, values, ...(extra ? [extra.scores] : [])],
    () => {
      const [q, k, v] = [queries.mul(scale), keys, values].map(byHead);
      const products = tf.matMul(q, k, false, true); // [heads * batch, queries, length]
      const scores = extra ? products.add(extra.scores) : products;
      const biased = scores.reshape([heads, batch, -1, length]).add(bias);
      const attentionWeights = tf.softmax(biased).reshape(scores.shape);
      const mixed = tf.matMul(attentionWeights, v);
      return { value: byRow(mixed), saved: [q, k, v, attentionWeights, mixed] };
    },
    (upstream, [q, k, v, attentionWeights, mixed]) => {
      const dMixed = byHead(upstream);
      // The softmax's gradient needs sum(dWeights * weights) per query, which equals this far smaller sum.
      const expected = dMixed.mul(mixed).sum(2, true);
      const dScores = tf.matMul(dMixed, v, false, true).sub(expected).mul(attentionWeights);
      const dQueries = tf.matMul(dScores, k).mul(scale);
      const gradients = [dQueries, tf.matMul(dScores, q, true), tf.matMul(attentionWeights, dMixed, true)].map(byRow);
      return extra ? [...gradients, dScores] : gradients;
    },
  );
}
