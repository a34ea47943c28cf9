import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { dense, denseWeights } from '../../engine/layers/dense';
import { lookup } from '../../engine/layers/lookup';
import { writeThenRead } from '../../engine/layers/memory';
import { continuesIn, embeddingTable, interactionWeights, previousInteractions } from './next-step/inputs';
import { nextStepModel, type NextStepNetwork } from './next-step/network';
import { PLAIN_RECIPE, recipeSettings } from './next-step/recipe';
import { sharedPartsSetting, usualSettings } from './settings';
import { type Subjects, subjectSetting } from './subjects';

const settingsSchema = z.strictObject({
  ...usualSettings({ batchSize: 8, maxLength: 200, dropout: 0.2, learningRate: 5e-3, averagedSteps: 100, width: 48 }),
  slots: setting(wholeUpTo(200), 20, 'Memory slots', 'How many latent concepts the memory has.'),
  valueFactor: setting(wholeUpTo(8), 1, 'Value factor', "The memory's values are this many times as wide as its keys."),
  sharedParts: sharedPartsSetting("Each response's embedding has a part that all subjects share."),
  subject: subjectSetting,
  ...recipeSettings,
});

type Settings = z.infer<typeof settingsSchema>;

function dkvmnNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width, slots } = settings;
  const valueWidth = settings.valueFactor * width;
  return {
    subjects,
    independentQueries: true,
    recurrent: true,
    weights: {
      subjects: embeddingTable(subjects.count, width),
      ...interactionWeights(subjects, valueWidth, settings.sharedParts),
      keyMemory: { shape: [width, slots], standardDeviation: 1 },
      valueMemory: embeddingTable(slots, valueWidth),
      ...denseWeights('erase', valueWidth, valueWidth),
      ...denseWeights('add', valueWidth, valueWidth),
      ...denseWeights('summary', valueWidth + width, width),
      ...denseWeights('output', width, 1),
    },

    forward(weights, batch, dropout) {
      const slotWeights = (keys: tf.Tensor): tf.Tensor => tf.softmax(keys.matMul(weights.keyMemory)); // [steps, slots]
      const subject = lookup(weights.subjects, batch.subject);
      const growth = previousInteractions(weights, batch);
      const access = {
        writeWeights: slotWeights(lookup(weights.subjects, batch.previousSubject)),
        erase: dense(growth, weights, 'erase').sigmoid(),
        add: dense(growth, weights, 'add').tanh(),
        readWeights: slotWeights(subject),
      };
      const read = writeThenRead(weights.valueMemory, access, continuesIn(batch)); // [steps, valueWidth]
      const summary = dense(tf.concat([read, subject], 1), weights, 'summary').tanh();
      return { logits: dense(dropout(summary, settings.dropout), weights, 'output') };
    },
  };
}

export const dkvmn = nextStepModel(dkvmnNetwork, {
  name: 'dkvmn',
  title: 'DKVMN',
  description:
    'A dynamic key-value memory network, by Zhang et al.: fixed keys for concepts, and values that each response rewrites.',
  settings: settingsSchema,
  asPublished: {
    ...PLAIN_RECIPE,
    sharedParts: false,
    width: 50,
    valueFactor: 4,
    batchSize: 32,
    dropout: 0,
    learningRate: 1e-3,
    gradientLimit: 50,
  },
  effort: ({ width, valueFactor, slots, epochs }) => Math.min(epochs, 20) * (12 + (valueFactor * width * slots) / 60),
});
