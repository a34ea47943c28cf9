import type * as tf from '@tensorflow/tfjs';
import { filterKeys } from '../arrays';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { dense } from './dense';
import { blockWeights, type EncoderShape } from './encoder';
import { layerNorm } from './layer-norm';

export interface BlockPass {
  /** Mixes projected values, as `attention` does. */
  attend(queries: tf.Tensor, keys: tf.Tensor, values: tf.Tensor): tf.Tensor;
  drop(x: tf.Tensor): tf.Tensor;
  /** Where keys and values come from, if not from the same rows as the queries. */
  sources?: { keys: tf.Tensor; values: tf.Tensor };
  /** Normalises what enters each sublayer, and not its sum with the residual. */
  normFirst?: boolean;
  /** Queries are projected as keys are, so that similar rows attend to each other from the start. */
  tiedKeys?: boolean;
  /** Leaves out the feed-forward network. */
  attentionOnly?: boolean;
}

/** The weights of a layer with `tiedKeys`. */
export const tiedBlockWeights = (name: string, shape: Pick<EncoderShape, 'width' | 'hiddenWidth'>): WeightSpecs =>
  filterKeys(blockWeights(name, shape), (key) => !key.startsWith(`${name}.query.`));

/** One transformer layer with the weights of `blockWeights`: [rows, width] to the same. */
export function block(x: tf.Tensor, weights: Tensors, name: string, pass: BlockPass): tf.Tensor {
  const project = (rows: tf.Tensor, part: string): tf.Tensor => dense(rows, weights, `${name}.${part}`);
  const sublayer = (rows: tf.Tensor, norm: string, update: (input: tf.Tensor) => tf.Tensor): tf.Tensor => {
    const normalise = (input: tf.Tensor): tf.Tensor => layerNorm(input, weights, `${name}.${norm}`, 1e-5);
    return pass.normFirst ? rows.add(pass.drop(update(normalise(rows)))) : normalise(rows.add(pass.drop(update(rows))));
  };
  const attended = sublayer(x, 'attentionNorm', (rows) => {
    const { keys, values } = pass.sources ?? { keys: rows, values: rows };
    const queries = project(rows, pass.tiedKeys ? 'key' : 'query');
    return project(pass.attend(queries, project(keys, 'key'), project(values, 'value')), 'mix');
  });
  if (pass.attentionOnly) return attended;
  return sublayer(attended, 'outputNorm', (rows) => project(project(rows, 'expand').relu(), 'contract'));
}
