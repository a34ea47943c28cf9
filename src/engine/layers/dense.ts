import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';

/** Glorot's initialisation, as in Keras. */
export function denseWeights(name: string, inputs: number, outputs: number): WeightSpecs {
  return {
    [`${name}.kernel`]: { shape: [inputs, outputs], standardDeviation: Math.sqrt(2 / (inputs + outputs)) },
    [`${name}.bias`]: { shape: [outputs] },
  };
}

/** A low-rank adapter for a dense layer. It starts as no change. */
export function adapterWeights(name: string, inputs: number, outputs: number, rank: number): WeightSpecs {
  return {
    [`${name}.down`]: { shape: [inputs, rank], standardDeviation: 1 / Math.sqrt(inputs) },
    [`${name}.up`]: { shape: [rank, outputs] },
  };
}

/** [rows, inputs] to [rows, outputs], through the layer's adapter too if the weights have one. */
export function dense(x: tf.Tensor, weights: Tensors, name: string): tf.Tensor {
  const [kernel, bias, down, up] = ['kernel', 'bias', 'down', 'up'].map((part) => weights[`${name}.${part}`]);
  const output = tf.fused.matMul({ a: x, b: kernel, bias });
  return down ? output.add(x.matMul(down).matMul(up)) : output;
}
