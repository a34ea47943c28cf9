import type * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting } from '../../common/settings';
import { attention } from '../../engine/layers/attention';
import { block } from '../../engine/layers/block';
import { causalBias, distanceBias } from '../../engine/layers/causal';
import { dense, denseWeights } from '../../engine/layers/dense';
import { blockWeights } from '../../engine/layers/encoder';
import { lookup } from '../../engine/layers/lookup';
import type { TracingModel } from './model';
import {
  EMBEDDING_SPREAD,
  interactionWeights,
  nextStepModel,
  type NextStepNetwork,
  previousInteractions,
} from './next-step/network';
import { RESPONSES } from './next-step/step-batch';
import { headsDivideWidth, LARGE_SAMPLE, trainingSettings, usual } from './settings';
import { checkSubject, chooseSubjects, type Subjects, subjectSetting } from './subjects';

const settingsSchema = z
  .strictObject({
    batchSize: usual.batchSize(8),
    maxLength: usual.maxLength(200),
    dropout: usual.dropout(0.2),
    learningRate: usual.learningRate(2e-3),
    averagedSteps: usual.averagedSteps(100),
    heads: usual.heads(4),
    width: usual.width(64),
    positions: setting(
      z.enum(['relative', 'absolute']),
      'relative',
      'Positions',
      'An embedding of each place, as in the paper, or a bias towards recent steps, which scores higher.',
    ),
    subject: subjectSetting,
    ...trainingSettings({ epochs: 100, patience: 3, validationSample: LARGE_SAMPLE }),
  })
  .refine(...headsDivideWidth);

type Settings = z.infer<typeof settingsSchema>;

export function saktNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width, heads, maxLength } = settings;
  const relative = settings.positions === 'relative';
  return {
    subjects,
    independentAsks: true,
    weights: {
      subjects: { shape: [subjects.count, width], spread: EMBEDDING_SPREAD },
      ...interactionWeights(subjects, width),
      responses: { shape: [RESPONSES, width], spread: EMBEDDING_SPREAD },
      ...(!relative && { positions: { shape: [maxLength, width], spread: EMBEDDING_SPREAD } }),
      ...blockWeights('layer', { width, hiddenWidth: width }),
      ...denseWeights('output', width, 1),
    },

    forward(weights, batch, dropout) {
      const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
      const interactions = previousInteractions(weights, batch).add(lookup(weights.responses, batch.previousResponse));
      const past = relative ? interactions : interactions.add(lookup(weights.positions, batch.step.cast('int32')));
      const causal = causalBias(batch.step);
      const bias = relative ? causal.add(distanceBias(heads, batch.step.shape[1] as number)) : causal;
      const attended = block(lookup(weights.subjects, batch.subject), weights, 'layer', {
        attend: (queries, keys, values) => attention(queries, keys, values, bias, heads),
        sources: { keys: past, values: past },
        drop,
      });
      return { logits: dense(attended, weights, 'output') };
    },
  };
}

export const sakt: TracingModel<Settings> = {
  name: 'sakt',
  title: 'SAKT',
  description:
    'Self-attentive knowledge tracing, by Pandey and Karypis: the next skill attends to the earlier interactions.',
  settings: settingsSchema,
  checkLog: checkSubject,
  effort: ({ width, heads, maxLength, epochs }) =>
    Math.min(epochs, 20) * 2.5 * (width ** 2 / 1500 + (heads * maxLength) / 200),
  build: (settings, vocabulary, device) =>
    nextStepModel(saktNetwork(settings, chooseSubjects('SAKT', settings, vocabulary)), settings, device),
};
