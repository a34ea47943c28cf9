import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';

/** Glorot's spread for the kernel, as in Keras. */
export function denseWeights(name: string, inputs: number, outputs: number): WeightSpecs {
  return {
    [`${name}.kernel`]: { shape: [inputs, outputs], spread: Math.sqrt(2 / (inputs + outputs)) },
    [`${name}.bias`]: { shape: [outputs] },
  };
}

/** [rows, inputs] to [rows, outputs]. */
export function dense(x: tf.Tensor, weights: Tensors, name: string): tf.Tensor {
  return tf.fused.matMul({ a: x, b: weights[`${name}.kernel`], bias: weights[`${name}.bias`] });
}
