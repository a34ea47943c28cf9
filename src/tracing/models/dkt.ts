import type * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { lookup } from '../../engine/layers/lookup';
import { lstm, lstmWeights } from '../../engine/layers/lstm';
import type { Dropout, Tensors } from '../../engine/program';
import type { TracingModel } from './model';
import {
  continuesIn,
  EMBEDDING_SPREAD,
  interactionWeights,
  nextStepModel,
  type NextStepNetwork,
  previousInteractions,
} from './next-step/network';
import { RESPONSES } from './next-step/step-batch';
import { LARGE_SAMPLE, trainingSettings, usual } from './settings';
import { checkSubject, chooseSubjects, type Subjects, subjectSetting } from './subjects';

export const dktSettings = z.strictObject({
  batchSize: usual.batchSize(12),
  maxLength: usual.maxLength(200),
  dropout: usual.dropout(0.4),
  learningRate: usual.learningRate(5e-3),
  averagedSteps: usual.averagedSteps(100),
  width: usual.width(96),
  subject: subjectSetting,
  ...trainingSettings({ epochs: 100, patience: 3, validationSample: LARGE_SAMPLE }),
});

type Settings = z.infer<typeof dktSettings>;

/** What the student knows before each step: [rows * length, width]. */
export function knowledgeStates(settings: Settings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  const inputs = previousInteractions(weights, batch).add(lookup(weights.responses, batch.previousResponse));
  return dropout(lstm(inputs, continuesIn(batch), weights, 'lstm'), settings.dropout);
}

/** The output layer's logit for one subject at each step, without computing the others'. */
export function logitsOf(states: tf.Tensor, weights: Tensors, subjects: tf.Tensor): tf.Tensor {
  const vectors = lookup(weights.outputs, subjects).add(weights.sharedOutput);
  return states.mul(vectors).sum(1, true).add(lookup(weights.outputBias, subjects));
}

export function dktNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width } = settings;
  return {
    subjects,
    independentAsks: true,
    recurrent: true,
    weights: {
      ...interactionWeights(subjects, width),
      responses: { shape: [RESPONSES, width], spread: EMBEDDING_SPREAD },
      ...lstmWeights('lstm', width, width),
      outputs: { shape: [subjects.count, width], spread: EMBEDDING_SPREAD },
      sharedOutput: { shape: [width] },
      outputBias: { shape: [subjects.count, 1] },
    },
    forward: (weights, batch, dropout) => ({
      logits: logitsOf(knowledgeStates(settings, weights, batch, dropout), weights, batch.subject),
    }),
  };
}

export const dkt: TracingModel<Settings> = {
  name: 'dkt',
  title: 'DKT',
  description: 'Deep knowledge tracing, by Piech et al.: an LSTM over the interactions, with an output for each skill.',
  settings: dktSettings,
  checkLog: checkSubject,
  effort: ({ width, epochs }) => Math.min(epochs, 20) * (8 + width ** 2 / 900),
  build: (settings, vocabulary, device) =>
    nextStepModel(dktNetwork(settings, chooseSubjects('DKT', settings, vocabulary)), settings, device),
};
