import * as tf from '@tensorflow/tfjs';
import { nativeOr, withGradient } from './custom-operator';

const normalCumulative = (x: tf.Tensor): tf.Tensor => x.mul(Math.SQRT1_2).erf().add(1).mul(0.5);

function normalDensity(x: tf.Tensor): tf.Tensor {
  return tf.exp(x.mul(x).mul(-0.5)).mul(1 / Math.sqrt(2 * Math.PI));
}

/** The exact form, with the error function. */
export function gelu(x: tf.Tensor): tf.Tensor {
  return withGradient(
    [x],
    () => ({ value: nativeOr('Gelu', { x }, {}, () => x.mul(normalCumulative(x))), saved: [x] }),
    (upstream, [x]) => [upstream.mul(normalCumulative(x).add(x.mul(normalDensity(x))))],
  );
}
