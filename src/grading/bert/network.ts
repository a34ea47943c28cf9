import * as tf from '@tensorflow/tfjs';
import { dense } from '../../engine/layers/dense';
import { encoder } from '../../engine/layers/encoder';
import { gelu } from '../../engine/layers/gelu';
import { layerNorm } from '../../engine/layers/layer-norm';
import { lookup } from '../../engine/layers/lookup';
import type { Dropout, Tensors } from '../../engine/program';
import type { BertConfig } from './config';
import { relativeScores } from './relative-scores';

/** The last layer's output at the batch's wanted rows: [batch * wanted, width]. */
export function encode(config: BertConfig, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  const { width, firstPosition, distanceBuckets, normEpsilon } = config;
  const [sequences, length] = batch.ids.shape;
  const drop = (x: tf.Tensor): tf.Tensor => dropout(x, config.dropout);

  let embedded = lookup(weights.words, batch.ids); // [batch * length, width]
  if (weights.segments)
    embedded = embedded.add(
      weights.segments.shape[0] > 1 ? lookup(weights.segments, batch.segments) : weights.segments,
    );
  if (!distanceBuckets) {
    const positions = weights.positions.slice([firstPosition, 0], [length, width]).reshape([-1]);
    embedded = embedded.reshape([sequences, -1]).add(positions).reshape([-1, width]);
  }
  return encoder(drop(layerNorm(embedded, weights, 'embeddingNorm', normEpsilon)), weights, config, {
    keyBias: batch.keyBias,
    wantedRows: batch.wantedRows,
    activation: gelu,
    drop,
    relativeScores: distanceBuckets ? relativeScores(config, distanceBuckets, weights, length) : undefined,
  });
}

/** Classifies each sequence from the output at its first token, [batch, width], with the dense layer called `head`. */
export function classify(
  config: BertConfig,
  weights: Tensors,
  first: tf.Tensor,
  head: string,
  dropout: Dropout,
): tf.Tensor {
  const pooled = dense(first, weights, 'pool');
  return dense(dropout(config.distanceBuckets ? gelu(pooled) : pooled.tanh(), config.dropout), weights, head);
}

/** The logits of every word at each row of [rows, width]. The decoder is the table of word embeddings. */
export function predictWords(config: BertConfig, weights: Tensors, rows: tf.Tensor): tf.Tensor {
  const transformed = layerNorm(gelu(dense(rows, weights, 'wordHead')), weights, 'wordHeadNorm', config.normEpsilon);
  return tf.fused.matMul({ a: transformed, b: weights.words, transposeB: true, bias: weights['wordDecoder.bias'] });
}
