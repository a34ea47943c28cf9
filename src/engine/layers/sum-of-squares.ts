import type * as tf from '@tensorflow/tfjs';
import { nativeOr, withGradient } from './custom-operator';

export function sumOfSquares(x: tf.Tensor): tf.Tensor {
  return withGradient(
    [x],
    () => ({ value: nativeOr('SumOfSquares', { x }, {}, () => x.square().sum()), saved: [x] }),
    (upstream, [x]) => [x.mul(upstream.mul(2))],
  );
}
