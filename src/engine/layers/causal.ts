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

/** [length, width]: the fixed sines and cosines of Vaswani et al., a row for each place. */
export function sinusoids(length: number, width: number): tf.Tensor {
  const values = Float32Array.from({ length: length * width }, (_, at) => {
    const column = at % width;
    const angle = Math.floor(at / width) / 10_000 ** ((column - (column % 2)) / width);
    return column % 2 ? Math.cos(angle) : Math.sin(angle);
  });
  return tf.tensor(values, [length, width]);
}

/**
 * Moves [batch * length, width] one step later, with zeros where a sequence starts.
 *
 * @param continues [batch, length]: 0 where a sequence starts, else 1.
 */
export function delayed(rows: tf.Tensor, continues: tf.Tensor): tf.Tensor {
  const oneRowAbove: [number, number][] = [
    [1, 0],
    [0, 0],
  ];
  return tf.pad(rows.slice(0, continues.size - 1), oneRowAbove).mul(continues.reshape([-1, 1]));
}
