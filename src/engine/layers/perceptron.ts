import type * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { dense, denseWeights } from './dense';

const layerName = (name: string, layer: number): string => (layer === 0 ? name : `${name}${layer + 1}`);

/** @param widths Of the inputs, and then of each layer. */
export function hiddenWeights(name: string, widths: number[]): WeightSpecs {
  const layers = widths.slice(1).map((width, layer) => denseWeights(layerName(name, layer), widths[layer], width));
  return Object.assign({}, ...layers);
}

/** As many rectified dense layers as the weights have. */
export function hiddenLayers(
  inputs: tf.Tensor,
  weights: Tensors,
  name: string,
  afterEach = (x: tf.Tensor): tf.Tensor => x,
): tf.Tensor {
  let x = inputs;
  for (let layer = 0; `${layerName(name, layer)}.kernel` in weights; layer++)
    x = afterEach(dense(x, weights, layerName(name, layer)).relu());
  return x;
}

export const perceptronWeights = (widths: number[]): WeightSpecs => ({
  ...hiddenWeights('hidden', widths),
  ...denseWeights('output', widths[widths.length - 1], 1),
});

/** A network's head: [rows, inputs], through rectified hidden layers, to [rows, 1]. */
export function perceptron(inputs: tf.Tensor, weights: Tensors, drop: (x: tf.Tensor) => tf.Tensor): tf.Tensor {
  return dense(hiddenLayers(inputs, weights, 'hidden', drop), weights, 'output');
}
