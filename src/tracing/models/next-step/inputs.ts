// The tensors that most next-step networks first make of a `stepBatch`.
import * as tf from '@tensorflow/tfjs';
import { lookup } from '../../../engine/layers/lookup';
import type { Tensors } from '../../../engine/program';
import type { WeightSpecs } from '../../../engine/weights';
import type { Subjects } from '../subjects';
import { RESPONSES } from './step-batch';

/** [rows, length]: 0 where a sequence starts, else 1. */
export const continuesIn = (batch: Tensors): tf.Tensor => batch.step.step(0);

export const embeddingTable = (rows: number, width: number): WeightSpecs[string] => ({
  shape: [rows, width],
  standardDeviation: 0.05,
});

/** An embedding of each pair of a subject and a response, and with `sharedParts` of each response alone. */
export const interactionWeights = (subjects: Subjects, width: number, sharedParts = true): WeightSpecs => ({
  interactions: embeddingTable(RESPONSES * subjects.count, width),
  ...(sharedParts && { responses: embeddingTable(RESPONSES, width) }),
});

/** Those embeddings of the interaction before each step, each [rows * length, width]. */
export function interactionEmbeddings(weights: Tensors, batch: Tensors): tf.Tensor[] {
  const pairs = batch.previousSubject.mul(tf.scalar(RESPONSES, 'int32')).add(batch.previousResponse);
  const pair = lookup(weights.interactions, pairs);
  return weights.responses ? [pair, lookup(weights.responses, batch.previousResponse)] : [pair];
}

/** Their sum. */
export function previousInteractions(weights: Tensors, batch: Tensors): tf.Tensor {
  return interactionEmbeddings(weights, batch).reduce((sum, part) => sum.add(part));
}
