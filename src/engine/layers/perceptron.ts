import type * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { dense, denseWeights } from './dense';

const hiddenName = (layer: number): string => (layer === 0 ? 'hidden' : `hidden${layer + 1}`);

/** @param widths Of the inputs, and then of each hidden layer. */
export function perceptronWeights(widths: number[]): WeightSpecs {
  const hidden = widths.slice(1).map((width, layer) => denseWeights(hiddenName(layer), widths[layer], width));
  return Object.assign({}, ...hidden, denseWeights('output', widths[widths.length - 1], 1));
}

/** A network's head: [rows, inputs], through rectified hidden layers, to [rows, 1]. */
export function perceptron(inputs: tf.Tensor, weights: Tensors, drop: (x: tf.Tensor) => tf.Tensor): tf.Tensor {
  let x = inputs;
  for (let layer = 0; `${hiddenName(layer)}.kernel` in weights; layer++)
    x = drop(dense(x, weights, hiddenName(layer)).relu());
  return dense(x, weights, 'output');
}
