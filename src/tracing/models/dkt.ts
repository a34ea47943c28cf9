import type * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { lookup } from '../../engine/layers/lookup';
import { lstm, lstmWeights } from '../../engine/layers/lstm';
import type { Tensors } from '../../engine/program';
import { continuesIn, embeddingTable, interactionWeights, previousInteractions } from './next-step/inputs';
import { nextStepModel, type NextStepNetwork } from './next-step/network';
import { LARGE_SAMPLE, usualSettings } from './settings';
import { type Subjects, subjectSetting } from './subjects';

export const dktSettings = z.strictObject({
  ...usualSettings({ batchSize: 12, maxLength: 200, dropout: 0.4, learningRate: 5e-3, averagedSteps: 100, width: 96 }),
  subject: subjectSetting,
  ...usualSettings({ epochs: 100, patience: 3, validationSample: LARGE_SAMPLE }),
});

type Settings = z.infer<typeof dktSettings>;

/** What the student knows before each step: [rows * length, width]. */
export function knowledgeStates(weights: Tensors, batch: Tensors): tf.Tensor {
  return lstm(previousInteractions(weights, batch), continuesIn(batch), weights, 'lstm');
}

/** The output layer's logit for one subject at each step, without computing the others': [rows * length, 1]. */
export function logitsOf(states: tf.Tensor, weights: Tensors, subjects: tf.Tensor): tf.Tensor {
  const vectors = lookup(weights.outputs, subjects).add(weights.sharedOutput);
  return states.mul(vectors).sum(1, true).add(lookup(weights.outputBias, subjects));
}

export function dktNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width } = settings;
  return {
    subjects,
    independentQueries: true,
    recurrent: true,
    weights: {
      ...interactionWeights(subjects, width),
      ...lstmWeights('lstm', width, width),
      outputs: embeddingTable(subjects.count, width),
      sharedOutput: { shape: [width] },
      outputBias: { shape: [subjects.count, 1] },
    },
    forward: (weights, batch, dropout) => ({
      logits: logitsOf(dropout(knowledgeStates(weights, batch), settings.dropout), weights, batch.subject),
    }),
  };
}

export const dkt = nextStepModel(dktNetwork, {
  name: 'dkt',
  title: 'DKT',
  description: 'Deep knowledge tracing, by Piech et al.: an LSTM over the interactions, with an output for each skill.',
  settings: dktSettings,
  effort: ({ width, epochs }) => Math.min(epochs, 20) * (8 + width ** 2 / 900),
});
