import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { nativeOr, withGradient } from './custom-operator';

export function layerNormWeights(name: string, width: number): WeightSpecs {
  return { [`${name}.gain`]: { shape: [width], mean: 1 }, [`${name}.bias`]: { shape: [width] } };
}

/** Normalises each row of [rows, width]. */
export function layerNorm(x: tf.Tensor, weights: Tensors, name: string, epsilon = 1e-12): tf.Tensor {
  const gain = weights[`${name}.gain`];
  const bias = weights[`${name}.bias`];
  return withGradient(
    [x, gain, bias],
    () => {
      const [value, mean, inverseDeviation] = nativeOr('LayerNorm', { x, gain, bias }, { epsilon }, () => {
        const { mean, variance } = tf.moments(x, 1, true);
        const inverseDeviation = variance.add(epsilon).rsqrt();
        return [x.sub(mean).mul(inverseDeviation).mul(gain).add(bias), mean, inverseDeviation];
      });
      return { value, saved: [x, gain, mean, inverseDeviation] };
    },
    (upstream, [x, gain, mean, inverseDeviation]) => {
      const normalised = x.sub(mean).mul(inverseDeviation);
      const aligned = upstream.mul(normalised);
      const gainOverWidth = gain.div(gain.size).reshape([1, -1]);
      const rowMean = (rows: tf.Tensor): tf.Tensor => tf.matMul(gainOverWidth, rows, false, true).reshape([-1, 1]);
      const centred = upstream.mul(gain).sub(rowMean(upstream));
      return [centred.sub(normalised.mul(rowMean(aligned))).mul(inverseDeviation), aligned.sum(0), upstream.sum(0)];
    },
  );
}
