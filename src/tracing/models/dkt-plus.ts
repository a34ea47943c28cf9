import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting } from '../../common/settings';
import { binaryCrossEntropy } from '../../engine/layers/cross-entropy';
import type { Tensors } from '../../engine/program';
import { dkt, dktNetwork, dktSettings, knowledgeStates, logitsOf, withSharedOutput } from './dkt';
import { continuesIn } from './next-step/inputs';
import { nextStepModel, type NextStepNetwork } from './next-step/network';
import { WRONG } from './next-step/step-batch';
import type { Subjects } from './subjects';

const strength = z.number().min(0).max(100);
const { epochs, patience, leastGain, validationSample, ...networkSettings } = dktSettings.shape;
const settingsSchema = z.strictObject({
  ...networkSettings,
  reconstruction: setting(strength, 0.1, 'Reconstruction', 'The weight of predicting the response just seen.'),
  wavinessL1: setting(strength, 0.003, 'Waviness, L1', 'The penalty on the size of each change in a prediction.'),
  wavinessL2: setting(strength, 3, 'Waviness, L2', 'The penalty on the square of each change in a prediction.'),
  epochs,
  patience,
  leastGain,
  validationSample,
});

type Settings = z.infer<typeof settingsSchema>;

/** A right answer should raise the chance on its own subject. */
function reconstructionLoss(states: tf.Tensor, weights: Tensors, batch: Tensors): tf.Tensor {
  const logits = logitsOf(states, weights, batch.previousSubject).reshape(batch.step.shape);
  const wasRight = batch.previousResponse.cast('float32').sub(WRONG).relu();
  return binaryCrossEntropy(logits, wasRight, batch.lossWeights.mul(continuesIn(batch)));
}

/** No subject's chance should jump from one step to the next. */
function wavinessLoss(settings: Settings, states: tf.Tensor, weights: Tensors, batch: Tensors): tf.Tensor {
  const [subjects] = weights.outputs.shape;
  const steps = batch.step.size - 1;
  const vectors = withSharedOutput(weights.outputs, weights);
  const logits = tf.matMul(states, vectors, false, true).add(weights.outputBias.reshape([-1]));
  const chances = logits.sigmoid(); // [rows * length, subjects]
  const changes = chances.slice(1).sub(chances.slice(0, steps)); // [rows * length - 1, subjects]
  const costs = changes.abs().mul(settings.wavinessL1).add(changes.square().mul(settings.wavinessL2));
  const stepWeights = batch.lossWeights.mul(continuesIn(batch)).reshape([-1]).slice(1);
  const total = tf.matMul(stepWeights.reshape([1, -1]), costs).sum();
  return total.div(subjects);
}

function dktPlusNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  return {
    ...dktNetwork(settings, subjects),
    forward(weights, batch, dropout) {
      const states = knowledgeStates(weights, batch);
      const dropped = dropout(states, settings.dropout);
      return {
        logits: logitsOf(dropped, weights, batch.subject),
        // Waviness is measured before dropout, whose noise it would otherwise count.
        extraLoss: () =>
          reconstructionLoss(dropped, weights, batch)
            .mul(settings.reconstruction)
            .add(wavinessLoss(settings, states, weights, batch)),
      };
    },
  };
}

export const dktPlus = nextStepModel(dktPlusNetwork, {
  name: 'dkt-plus',
  title: 'DKT+',
  description: 'DKT with the two penalties of Yeung and Yeung, which keep its predictions consistent and smooth.',
  settings: settingsSchema,
  asPublished: { ...dkt.asPublished, batchSize: 32, learningRate: 0.01, gradientLimit: 3 },
  effort: ({ width, epochs }) => Math.min(epochs, 20) * (18 + width ** 2 / 900),
});
