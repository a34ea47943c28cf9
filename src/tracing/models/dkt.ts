import type * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting } from '../../common/settings';
import { lookup } from '../../engine/layers/lookup';
import { lstm, lstmWeights } from '../../engine/layers/lstm';
import type { Tensors } from '../../engine/program';
import { continuesIn, embeddingTable, interactionWeights, previousInteractions } from './next-step/inputs';
import { nextStepModel, type NextStepNetwork } from './next-step/network';
import { PLAIN_RECIPE, recipeSettings } from './next-step/recipe';
import { sharedPartsSetting, usualSettings } from './settings';
import { type Subjects, subjectSetting } from './subjects';

export const dktSettings = z.strictObject({
  ...usualSettings({ batchSize: 12, maxLength: 200, dropout: 0.4, learningRate: 5e-3, averagedSteps: 100, width: 96 }),
  oneHot: setting(z.boolean(), false, 'One-hot inputs', 'The LSTM reads each interaction directly, with no embedding.'),
  sharedParts: sharedPartsSetting('Responses and outputs each have a part that all subjects share.'),
  subject: subjectSetting,
  ...recipeSettings,
});

type Settings = z.infer<typeof dktSettings>;

/** What the student knows before each step: [rows * length, width]. */
export function knowledgeStates(weights: Tensors, batch: Tensors): tf.Tensor {
  return lstm(previousInteractions(weights, batch), continuesIn(batch), weights, 'lstm');
}

export const withSharedOutput = (vectors: tf.Tensor, { sharedOutput }: Tensors): tf.Tensor =>
  sharedOutput ? vectors.add(sharedOutput) : vectors;

/** The output layer's logit for one subject at each step, without computing the others': [rows * length, 1]. */
export function logitsOf(states: tf.Tensor, weights: Tensors, subjects: tf.Tensor): tf.Tensor {
  const vectors = withSharedOutput(lookup(weights.outputs, subjects), weights);
  return states.mul(vectors).sum(1, true).add(lookup(weights.outputBias, subjects));
}

export function dktNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width, oneHot, sharedParts } = settings;
  return {
    subjects,
    independentQueries: true,
    recurrent: true,
    weights: {
      ...interactionWeights(subjects, oneHot ? 4 * width : width, sharedParts),
      ...lstmWeights('lstm', oneHot ? 'projected' : width, width),
      outputs: embeddingTable(subjects.count, width),
      ...(sharedParts && { sharedOutput: { shape: [width] } }),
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
  asPublished: {
    ...PLAIN_RECIPE,
    oneHot: true,
    sharedParts: false,
    width: 200,
    batchSize: 100,
    dropout: 0.5,
    learningRate: 1e-3,
    gradientLimit: 1,
  },
  effort: ({ width, epochs }) => Math.min(epochs, 20) * (8 + width ** 2 / 900),
});
