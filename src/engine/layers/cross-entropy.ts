import * as tf from '@tensorflow/tfjs';
import { nativeOr, withGradient } from './custom-operator';

/** The weighted sum of the losses of [rows, classes] logits. A weight of zero leaves a row out. */
export function crossEntropy(logits: tf.Tensor, targets: tf.Tensor, rowWeights: tf.Tensor): tf.Tensor {
  const weights = rowWeights.reshape([-1, 1]);
  const oneHot = tf.oneHot(targets.reshape([-1]), logits.shape[1] as number, 1, 0, 'float32');
  return withGradient(
    [logits],
    () => {
      const logChances = nativeOr('LogSoftmax', { logits }, {}, () => tf.logSoftmax(logits));
      return { value: logChances.mul(oneHot).mul(weights).sum().neg(), saved: [logChances, oneHot, weights] };
    },
    (upstream, [logChances, oneHot, weights]) => [logChances.exp().sub(oneHot).mul(weights.mul(upstream))],
  );
}

/** The same for one logit to a row, with targets of 0 and 1. All three have one shape. */
export function binaryCrossEntropy(logits: tf.Tensor, targets: tf.Tensor, rowWeights: tf.Tensor): tf.Tensor {
  return withGradient(
    [logits],
    () => ({
      value: logits.softplus().sub(logits.mul(targets)).mul(rowWeights).sum(),
      saved: [logits, targets, rowWeights],
    }),
    (upstream, [logits, targets, rowWeights]) => [logits.sigmoid().sub(targets).mul(rowWeights.mul(upstream))],
  );
}
