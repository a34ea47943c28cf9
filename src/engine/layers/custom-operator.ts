import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';

/** Runs a kernel that TensorFlow.js lacks where the backend has it, and `composed` from stock operators elsewhere. */
export function nativeOr<Result extends tf.Tensor | tf.Tensor[]>(
  kernel: string,
  inputs: Tensors,
  attributes: tf.NamedAttrMap,
  composed: () => Result,
): Result {
  return tf.getKernel(kernel, tf.getBackend()) ? tf.engine().runKernel<Result>(kernel, inputs, attributes) : composed();
}

/**
 * An operator with a written gradient. `backward` gets what `forward` listed in `saved`: eager backends free
 * every other tensor that `forward` made.
 */
export function withGradient(
  inputs: tf.Tensor[],
  forward: () => { value: tf.Tensor; saved?: tf.Tensor[] },
  backward: (upstream: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[],
): tf.Tensor {
  return tf.customGrad((...given) => {
    const { value, saved = [] } = forward();
    (given[inputs.length] as tf.GradSaveFunc)(saved);
    return { value, gradFunc: backward };
  })(...inputs);
}
