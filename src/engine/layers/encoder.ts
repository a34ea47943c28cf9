import type * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { attention, type ExtraScores } from './attention';
import { dense, denseWeights } from './dense';
import { layerNorm, layerNormWeights } from './layer-norm';
import { lookup } from './lookup';

export interface EncoderShape {
  layers: number;
  heads: number;
  width: number;
  hiddenWidth: number;
  normEpsilon?: number;
}

export interface EncoderPass {
  /** [batch, length]: 0 for a token, HIDDEN for padding. */
  keyBias: tf.Tensor;
  /** [batch, wanted]: the rows whose outputs are needed. The last layer computes no others. */
  wantedRows: tf.Tensor;
  activation: (x: tf.Tensor) => tf.Tensor;
  drop: (x: tf.Tensor) => tf.Tensor;
  /** Scores for the distance between tokens, from a layer's queries and keys for every row. */
  relativeScores?: (layer: string, queries: tf.Tensor, keys: tf.Tensor) => ExtraScores;
}

/** The weights of one layer: attention, then a feed-forward network. */
export function blockWeights(
  name: string,
  { width, hiddenWidth }: Pick<EncoderShape, 'width' | 'hiddenWidth'>,
): WeightSpecs {
  return {
    ...denseWeights(`${name}.query`, width, width),
    ...denseWeights(`${name}.key`, width, width),
    ...denseWeights(`${name}.value`, width, width),
    ...denseWeights(`${name}.mix`, width, width),
    ...layerNormWeights(`${name}.attentionNorm`, width),
    ...denseWeights(`${name}.expand`, width, hiddenWidth),
    ...denseWeights(`${name}.contract`, hiddenWidth, width),
    ...layerNormWeights(`${name}.outputNorm`, width),
  };
}

export function encoderWeights(shape: EncoderShape): WeightSpecs {
  return Object.assign({}, ...Array.from({ length: shape.layers }, (_, layer) => blockWeights(`layer${layer}`, shape)));
}

/** Bidirectional post-norm transformer layers: [batch * length, width] to [batch * wanted, width]. */
export function encoder(tokens: tf.Tensor, weights: Tensors, shape: EncoderShape, pass: EncoderPass): tf.Tensor {
  let x = tokens;
  for (let index = 0; index < shape.layers; index++) {
    const layer = `layer${index}`;
    const project = (rows: tf.Tensor, part: string): tf.Tensor => dense(rows, weights, `${layer}.${part}`);
    const addAndNorm = (rows: tf.Tensor, update: tf.Tensor, part: string): tf.Tensor =>
      layerNorm(rows.add(pass.drop(update)), weights, `${layer}.${part}`, shape.normEpsilon);
    const wanted = (rows: tf.Tensor): tf.Tensor => (index === shape.layers - 1 ? lookup(rows, pass.wantedRows) : rows);

    const queryRows = wanted(x);
    const queries = project(pass.relativeScores ? x : queryRows, 'query');
    const keys = project(x, 'key');
    const values = project(x, 'value');
    const extraScores = pass.relativeScores?.(layer, queries, keys);
    const context = attention(queries, keys, values, pass.keyBias, shape.heads, extraScores);
    x = addAndNorm(queryRows, project(pass.relativeScores ? wanted(context) : context, 'mix'), 'attentionNorm');
    x = addAndNorm(x, project(pass.activation(project(x, 'expand')), 'contract'), 'outputNorm');
  }
  return x;
}
