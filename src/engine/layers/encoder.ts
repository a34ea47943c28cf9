import type * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { attention } from './attention';
import { dense, denseWeights } from './dense';
import { layerNorm, layerNormWeights } from './layer-norm';
import { lookup } from './lookup';

export interface EncoderShape {
  layers: number;
  heads: number;
  width: number;
  hiddenWidth: number;
}

export interface EncoderPass {
  /** [batch, length]: 0 for a token, HIDDEN for padding. */
  keyBias: tf.Tensor;
  /** [batch, wanted]: the rows whose outputs are needed. The last layer computes no others. */
  wantedRows: tf.Tensor;
  activation: (x: tf.Tensor) => tf.Tensor;
  drop: (x: tf.Tensor) => tf.Tensor;
}

export function encoderWeights({ layers, width, hiddenWidth }: EncoderShape): WeightSpecs {
  const layerWeights = (name: string): WeightSpecs => ({
    ...denseWeights(`${name}.query`, width, width),
    ...denseWeights(`${name}.key`, width, width),
    ...denseWeights(`${name}.value`, width, width),
    ...denseWeights(`${name}.mix`, width, width),
    ...layerNormWeights(`${name}.attentionNorm`, width),
    ...denseWeights(`${name}.expand`, width, hiddenWidth),
    ...denseWeights(`${name}.contract`, hiddenWidth, width),
    ...layerNormWeights(`${name}.outputNorm`, width),
  });
  return Object.assign({}, ...Array.from({ length: layers }, (_, layer) => layerWeights(`layer${layer}`)));
}

/** Bidirectional post-norm transformer layers: [batch * length, width] to [batch * wanted, width]. */
export function encoder(tokens: tf.Tensor, weights: Tensors, shape: EncoderShape, pass: EncoderPass): tf.Tensor {
  let x = tokens;
  for (let layer = 0; layer < shape.layers; layer++) {
    const project = (rows: tf.Tensor, part: string): tf.Tensor => dense(rows, weights, `layer${layer}.${part}`);
    const addAndNorm = (rows: tf.Tensor, update: tf.Tensor, part: string): tf.Tensor =>
      layerNorm(rows.add(pass.drop(update)), weights, `layer${layer}.${part}`);

    const asking = layer === shape.layers - 1 ? lookup(x, pass.wantedRows) : x;
    const context = attention(
      project(asking, 'query'),
      project(x, 'key'),
      project(x, 'value'),
      pass.keyBias,
      shape.heads,
    );
    x = addAndNorm(asking, project(context, 'mix'), 'attentionNorm');
    x = addAndNorm(x, project(pass.activation(project(x, 'expand')), 'contract'), 'outputNorm');
  }
  return x;
}
