import * as tf from '@tensorflow/tfjs';
import { joinHeads, splitHeads } from './attention';
import { distances } from './causal';
import { withGradient } from './custom-operator';

const LOWEST_EXPONENT = Math.log(1e-5);

/**
 * AKT's attention. Each score fades with a distance that counts, between the key and the query, only the steps that
 * are like the query. As in the authors' method, no gradient flows through that distance.
 *
 * @param bias From `causalBias`.
 * @param rates [heads]: how fast each head's scores fade.
 */
export function monotonicAttention(
  queries: tf.Tensor,
  keys: tf.Tensor,
  values: tf.Tensor,
  bias: tf.Tensor,
  rates: tf.Tensor,
): tf.Tensor {
  const [, batch, , length] = bias.shape;
  const [heads] = rates.shape;
  const headWidth = (queries.shape[1] as number) / heads;
  const scale = 1 / Math.sqrt(headWidth);
  const byHead = (rows: tf.Tensor): tf.Tensor => splitHeads(rows, heads).reshape([heads * batch, length, headWidth]);
  const visibleShares = (scores: tf.Tensor): tf.Tensor =>
    tf.softmax(scores.reshape([heads, batch, length, length]).add(bias)).reshape(scores.shape);

  return withGradient(
    [queries, keys, values, rates],
    () => {
      const [q, k, v] = [queries.mul(scale), keys, values].map(byHead);
      const products = tf.matMul(q, k, false, true); // [heads * batch, length, length]
      const back = distances(length).relu();
      // A product with a triangle of ones sums, for each key, the shares of the keys after it.
      const sharesAfter = visibleShares(products).reshape([-1, length]).matMul(back.step(0));
      const distance = sharesAfter.reshape(products.shape).mul(back).sqrt().reshape([heads, -1]);
      const fading = distance
        .mul(rates.neg().reshape([heads, 1]))
        .maximum(LOWEST_EXPONENT)
        .exp()
        .reshape(products.shape);
      const shares = visibleShares(products.mul(fading));
      const mixed = tf.matMul(shares, v);
      return { value: joinHeads(mixed, heads), saved: [q, k, v, products, distance, fading, shares, mixed] };
    },
    (upstream, [q, k, v, products, distance, fading, shares, mixed]) => {
      const dMixed = byHead(upstream);
      const dScores = tf.matMul(dMixed, v, false, true).sub(dMixed.mul(mixed).sum(2, true)).mul(shares);
      const dProducts = dScores.mul(fading);
      const gradients = [
        tf.matMul(dProducts, k).mul(scale),
        tf.matMul(dProducts, q, true),
        tf.matMul(shares, dMixed, true),
      ];
      const dRates = tf.matMul(
        dProducts.mul(products).reshape([heads, 1, -1]),
        distance.reshape([heads, 1, -1]),
        false,
        true,
      );
      return [...gradients.map((gradient) => joinHeads(gradient, heads)), dRates.reshape([heads]).neg()];
    },
  );
}
