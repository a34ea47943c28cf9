import * as tf from '@tensorflow/tfjs';
import { withGradient } from './custom-operator';

/** In `keyBias`, hides a key: its weight comes out as exactly zero. */
export const HIDDEN = -1e9;

/**
 * Scaled dot-product attention within each sequence of a batch.
 *
 * @param queries [batch * queries, width]
 * @param keys [batch * length, width], like `values`
 * @param keyBias [batch, length], added to every score of a key
 */
export function attention(
  queries: tf.Tensor,
  keys: tf.Tensor,
  values: tf.Tensor,
  keyBias: tf.Tensor,
  heads: number,
): tf.Tensor {
  const [batch, length] = keyBias.shape;
  const width = queries.shape[1] as number;
  const headWidth = width / heads;
  const scale = 1 / Math.sqrt(headWidth);
  const byHead = (rows: tf.Tensor): tf.Tensor =>
    rows
      .reshape([batch, -1, heads, headWidth])
      .transpose([0, 2, 1, 3])
      .reshape([batch * heads, -1, headWidth]);
  const byRow = (split: tf.Tensor): tf.Tensor =>
    split.reshape([batch, heads, -1, headWidth]).transpose([0, 2, 1, 3]).reshape([-1, width]);

  return withGradient(
    [queries, keys, values],
    () => {
      const [q, k, v] = [queries.mul(scale), keys, values].map(byHead);
      const scores = tf.matMul(q, k, false, true); // [batch * heads, queries, length]
      const biased = scores.reshape([batch, -1, length]).add(keyBias.reshape([batch, 1, length]));
      const shares = tf.softmax(biased).reshape(scores.shape);
      const mixed = tf.matMul(shares, v);
      return { value: byRow(mixed), saved: [q, k, v, shares, mixed] };
    },
    (upstream, [q, k, v, shares, mixed]) => {
      const dMixed = byHead(upstream);
      // The softmax's gradient needs sum(dShares * shares) per query, which equals this far smaller sum.
      const expected = dMixed.mul(mixed).sum(2, true);
      const dScores = tf.matMul(dMixed, v, false, true).sub(expected).mul(shares);
      const dQueries = tf.matMul(dScores, k).mul(scale);
      return [dQueries, tf.matMul(dScores, q, true), tf.matMul(shares, dMixed, true)].map(byRow);
    },
  );
}
