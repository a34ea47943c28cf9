import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { dense, denseWeights } from '../../engine/layers/dense';
import { lookup } from '../../engine/layers/lookup';
import { writeThenRead } from '../../engine/layers/memory';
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

const settingsSchema = z.strictObject({
  batchSize: usual.batchSize(8),
  maxLength: usual.maxLength(200),
  dropout: usual.dropout(0.2),
  learningRate: usual.learningRate(5e-3),
  averagedSteps: usual.averagedSteps(100),
  width: usual.width(48),
  slots: setting(wholeUpTo(200), 20, 'Memory slots', 'How many latent concepts the memory has.'),
  subject: subjectSetting,
  ...trainingSettings({ epochs: 100, patience: 3, validationSample: LARGE_SAMPLE }),
});

type Settings = z.infer<typeof settingsSchema>;

export function dkvmnNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width, slots } = settings;
  return {
    subjects,
    independentAsks: true,
    recurrent: true,
    weights: {
      subjects: { shape: [subjects.count, width], spread: EMBEDDING_SPREAD },
      ...interactionWeights(subjects, width),
      responses: { shape: [RESPONSES, width], spread: EMBEDDING_SPREAD },
      keyMemory: { shape: [width, slots], spread: 1 },
      valueMemory: { shape: [slots, width], spread: EMBEDDING_SPREAD },
      ...denseWeights('erase', width, width),
      ...denseWeights('add', width, width),
      ...denseWeights('summary', 2 * width, width),
      ...denseWeights('output', width, 1),
    },

    forward(weights, batch, dropout) {
      const sharesOf = (keys: tf.Tensor): tf.Tensor => tf.softmax(keys.matMul(weights.keyMemory)); // [steps, slots]
      const asked = lookup(weights.subjects, batch.subject);
      const growth = previousInteractions(weights, batch).add(lookup(weights.responses, batch.previousResponse));
      const access = {
        writeShares: sharesOf(lookup(weights.subjects, batch.previousSubject)),
        erase: dense(growth, weights, 'erase').sigmoid(),
        add: dense(growth, weights, 'add').tanh(),
        readShares: sharesOf(asked),
      };
      const read = writeThenRead(weights.valueMemory, access, continuesIn(batch)); // [steps, width]
      const summary = dense(tf.concat([read, asked], 1), weights, 'summary').tanh();
      return { logits: dense(dropout(summary, settings.dropout), weights, 'output') };
    },
  };
}

export const dkvmn: TracingModel<Settings> = {
  name: 'dkvmn',
  title: 'DKVMN',
  description:
    'A dynamic key-value memory network, by Zhang et al.: fixed keys for concepts, and values that each response rewrites.',
  settings: settingsSchema,
  checkLog: checkSubject,
  effort: ({ width, slots, epochs }) => Math.min(epochs, 20) * (12 + (width * slots) / 60),
  build: (settings, vocabulary, device) =>
    nextStepModel(dkvmnNetwork(settings, chooseSubjects('DKVMN', settings, vocabulary)), settings, device),
};
