import * as tf from '@tensorflow/tfjs';
import { joinHeads, splitHeads } from './attention';
import { distances } from './causal';
import { withGradient } from './custom-operator';

const LOWEST_EXPONENT = Math.log(1e-5);

/**
 * AKT's attention. Each score decays with a distance that counts, between the key and the query, only the steps that
 * are like the query. As in the authors' method, no gradient flows through that distance.
 *
 * @param bias From `causalBias`.
 * @param rates [heads]: how fast each head's scores decay.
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
  const maskedSoftmax = (scores: tf.Tensor): tf.Tensor =>
    tf.softmax(scores.reshape([heads, batch, length, length]).add(bias)).reshape(scores.shape);

  return withGradient(
    [queries, keys, values, rates],
    () => {
      const [q, k, v] = [queries.mul(scale), keys, values].map(byHead);
      const products = tf.matMul(q, k, false, true); // [heads * batch, length, length]
      const stepsBack = distances(length).relu();
      // A product with a triangle of ones sums, for each key, the attention weights of the keys after it.
      const weightAfter = maskedSoftmax(products).reshape([-1, length]).matMul(stepsBack.step(0));
      const distance = weightAfter.reshape(products.shape).mul(stepsBack).sqrt().reshape([heads, -1]);
      const decay = distance
        .mul(rates.neg().reshape([heads, 1]))
        .maximum(LOWEST_EXPONENT)
        .exp()
        .reshape(products.shape);
      const attentionWeights = maskedSoftmax(products.mul(decay));
      const mixed = tf.matMul(attentionWeights, v);
      return { value: joinHeads(mixed, heads), saved: [q, k, v, products, distance, decay, attentionWeights, mixed] };
    },
    (upstream, [q, k, v, products, distance, decay, attentionWeights, mixed]) => {
      const dMixed = byHead(upstream);
      const dScores = tf.matMul(dMixed, v, false, true).sub(dMixed.mul(mixed).sum(2, true)).mul(attentionWeights);
      const dProducts = dScores.mul(decay);
      const gradients = [
        tf.matMul(dProducts, k).mul(scale),
        tf.matMul(dProducts, q, true),
        tf.matMul(attentionWeights, dMixed, true),
      ];
      const rowPerHead = (values: tf.Tensor): tf.Tensor => values.reshape([heads, 1, -1]);
      const dRates = tf.matMul(rowPerHead(dProducts.mul(products)), rowPerHead(distance), false, true);
      return [...gradients.map((gradient) => joinHeads(gradient, heads)), dRates.reshape([heads]).neg()];
    },
  );
}
