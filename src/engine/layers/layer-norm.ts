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
      const [value, mean, inverseSpread] = nativeOr('LayerNorm', { x, gain, bias }, { epsilon }, () => {
        const { mean, variance } = tf.moments(x, 1, true);
        const inverseSpread = variance.add(epsilon).rsqrt();
        return [x.sub(mean).mul(inverseSpread).mul(gain).add(bias), mean, inverseSpread];
      });
      return { value, saved: [x, gain, mean, inverseSpread] };
    },
    (upstream, [x, gain, mean, inverseSpread]) => {
      const normalised = x.sub(mean).mul(inverseSpread);
      const aligned = upstream.mul(normalised);
      const gainShares = gain.div(gain.size).reshape([1, -1]);
      const rowMean = (rows: tf.Tensor): tf.Tensor => tf.matMul(gainShares, rows, false, true).reshape([-1, 1]);
      const centred = upstream.mul(gain).sub(rowMean(upstream));
      return [centred.sub(normalised.mul(rowMean(aligned))).mul(inverseSpread), aligned.sum(0), upstream.sum(0)];
    },
  );
}
