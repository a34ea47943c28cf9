import type * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting } from '../../common/settings';
import { attention } from '../../engine/layers/attention';
import { block } from '../../engine/layers/block';
import { causalBias, distanceBias } from '../../engine/layers/causal';
import { dense, denseWeights } from '../../engine/layers/dense';
import { blockWeights } from '../../engine/layers/encoder';
import { lookup } from '../../engine/layers/lookup';
import { embeddingTable, interactionWeights, previousInteractions } from './next-step/inputs';
import { nextStepModel, type NextStepNetwork } from './next-step/network';
import { PLAIN_RECIPE, recipeSettings } from './next-step/recipe';
import { headsDivideWidth, sharedPartsSetting, usualSettings } from './settings';
import { type Subjects, subjectSetting } from './subjects';

const settingsSchema = z
  .strictObject({
    ...usualSettings({ batchSize: 8, maxLength: 200, dropout: 0.2, learningRate: 2e-3, averagedSteps: 100 }),
    ...usualSettings({ heads: 4, width: 64 }),
    positions: setting(
      z.enum(['relative', 'absolute']),
      'relative',
      'Positions',
      'An embedding of each place, as in the paper, or a bias towards recent steps, which scores higher.',
    ),
    sharedParts: sharedPartsSetting("Each response's embedding has a part that all subjects share."),
    subject: subjectSetting,
    ...recipeSettings,
  })
  .refine(...headsDivideWidth);

type Settings = z.infer<typeof settingsSchema>;

function saktNetwork(settings: Settings, subjects: Subjects): NextStepNetwork {
  const { width, heads, maxLength } = settings;
  const relative = settings.positions === 'relative';
  return {
    subjects,
    independentQueries: true,
    weights: {
      subjects: embeddingTable(subjects.count, width),
      ...interactionWeights(subjects, width, settings.sharedParts),
      ...(!relative && { positions: embeddingTable(maxLength, width) }),
      ...blockWeights('layer', { width, hiddenWidth: width }),
      ...denseWeights('output', width, 1),
    },

    forward(weights, batch, dropout) {
      const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
      const interactions = previousInteractions(weights, batch); // [rows * length, width]
      const past = relative ? interactions : interactions.add(lookup(weights.positions, batch.step.cast('int32')));
      const causal = causalBias(batch.step);
      const bias = relative ? causal.add(distanceBias(heads, batch.step.shape[1] as number)) : causal;
      const attended = block(lookup(weights.subjects, batch.subject), weights, 'layer', {
        attend: (queries, keys, values) => attention(queries, keys, values, bias, heads),
        sources: { keys: past, values: past },
        drop,
      }); // [rows * length, width]
      return { logits: dense(attended, weights, 'output') };
    },
  };
}

export const sakt = nextStepModel(saktNetwork, {
  name: 'sakt',
  title: 'SAKT',
  description:
    'Self-attentive knowledge tracing, by Pandey and Karypis: the next skill attends to the earlier interactions.',
  settings: settingsSchema,
  asPublished: {
    ...PLAIN_RECIPE,
    positions: 'absolute',
    sharedParts: false,
    width: 100,
    heads: 5,
    batchSize: 128,
    maxLength: 100,
    learningRate: 1e-3,
  },
  effort: ({ width, heads, maxLength, epochs }) =>
    Math.min(epochs, 20) * 2.5 * (width ** 2 / 1500 + (heads * maxLength) / 200),
});
