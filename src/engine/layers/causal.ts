import * as tf from '@tensorflow/tfjs';
import { MASKED_BIAS } from './attention';

/** Attention weights below e to this power would be denormal numbers, which some processors multiply very slowly. */
const LOWEST_BIAS = -30;

/** [length, length]: how many steps each key lies before each query. Later keys are negative. */
export function distances(length: number): tf.Tensor {
  const times = tf.tensor1d(Float32Array.from({ length }, (_, time) => time));
  return times.reshape([length, 1]).sub(times);
}

/**
 * [1, batch, length, length], for `attention`. It shows each row itself and the earlier rows of its own sequence.
 *
 * @param steps [batch, length]: each row's place in its sequence, since several may be packed end to end.
 */
export function causalBias(steps: tf.Tensor): tf.Tensor {
  const [batch, length] = steps.shape;
  const stepsBack = distances(length);
  const tooEarly = stepsBack.sub(steps.reshape([1, batch, length, 1])).step(0);
  return tooEarly.add(stepsBack.neg().step(0)).mul(MASKED_BIAS);
}

/** [heads, 1, length, length]: ALiBi's penalty on distance (Press, Smith and Lewis), steepest for the first head. */
export function distanceBias(heads: number, length: number): tf.Tensor {
  const slopes = Array.from({ length: heads }, (_, head) => -(2 ** ((-8 * (head + 1)) / heads)));
  return distances(length)
    .relu()
    .mul(tf.tensor(slopes, [heads, 1, 1, 1]))
    .maximum(LOWEST_BIAS);
}
