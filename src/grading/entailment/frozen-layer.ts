// One layer of a frozen DeBERTa, as three computations, so that only attention needs a sequence to be padded.
import * as tf from '@tensorflow/tfjs';
import { joinHeads, splitHeads } from '../../engine/layers/attention';
import { gelu } from '../../engine/layers/gelu';
import { layerNorm } from '../../engine/layers/layer-norm';
import { quantizedDense } from '../../engine/layers/quantized-dense';
import type { Tensors } from '../../engine/program';
import type { BertConfig } from '../bert/config';
import { distanceRows, scoreScaleOf, scoresOfDistances } from '../bert/relative-scores';

/** Each row's query, key and value side by side: [rows, 3 * width]. */
export const project = (inputs: Tensors): Tensors => ({ projected: quantizedDense(inputs.rows, inputs, 'project') });

/**
 * Attention of one sequence's rows to themselves and to any `prefix` before them, both as `project` gives them.
 * `distanceQueries` and `distanceKeys` are [heads, distances, width / heads], and scaled.
 */
export function attend(config: BertConfig, buckets: number, inputs: Tensors): Tensors {
  const { prefix, projected, keyBias, distanceQueries, distanceKeys } = inputs;
  const whole = prefix ? tf.concat([prefix, projected]) : projected;
  const lengths = { queries: projected.shape[0], keys: whole.shape[0] };
  const [everyQuery, keys, values] = tf.split(splitHeads(whole, 3 * config.heads), 3);
  const queries = everyQuery.slice([0, lengths.keys - lengths.queries, 0]);
  const rows = distanceRows(config, buckets, lengths);
  const distances = { keys: distanceKeys.gather(rows.keys, 1), queries: distanceQueries.gather(rows.queries, 1) };
  const products = tf.matMul(queries.mul(scoreScaleOf(config)), keys, false, true);
  const scores = products.add(scoresOfDistances({ queries, keys }, distances, lengths)).add(keyBias);
  return { context: joinHeads(tf.matMul(scores.softmax(), values), config.heads) };
}

/** All that follows attention, which treats each row by itself. */
export function feedForward({ normEpsilon }: BertConfig, inputs: Tensors): Tensors {
  const mixed = inputs.rows.add(quantizedDense(inputs.context, inputs, 'mix'));
  const attended = layerNorm(mixed, inputs, 'attentionNorm', normEpsilon);
  const update = quantizedDense(gelu(quantizedDense(attended, inputs, 'expand')), inputs, 'contract');
  return { next: layerNorm(attended.add(update), inputs, 'outputNorm', normEpsilon) };
}
