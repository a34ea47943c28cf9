import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { attention } from '../../engine/layers/attention';
import { block, type BlockPass, tiedBlockWeights } from '../../engine/layers/block';
import { causalBias, delayed, sinusoids } from '../../engine/layers/causal';
import { lookup } from '../../engine/layers/lookup';
import { perceptron, perceptronWeights } from '../../engine/layers/perceptron';
import { sumOfSquares } from '../../engine/layers/sum-of-squares';
import type { WeightSpecs } from '../../engine/weights';
import type { Vocabulary } from '../vocabulary';
import type { TracingModel } from './model';
import { continuesIn } from './next-step/inputs';
import { buildNextStep, type NextStepNetwork } from './next-step/network';
import { PLAIN_RECIPE, recipeSettings } from './next-step/recipe';
import { RESPONSES } from './next-step/step-batch';
import { headsDivideWidth, usualSettings } from './settings';
import { chooseSubjects } from './subjects';

const settingsSchema = z
  .strictObject({
    ...usualSettings({ batchSize: 8, maxLength: 200, dropout: 0.1, learningRate: 2e-3, averagedSteps: 100 }),
    ...usualSettings({ heads: 4, layers: 2, width: 64, hiddenWidth: 64 }),
    headWidth: setting(wholeUpTo(4096), 64, 'Head width', 'The size of the two hidden layers before the prediction.'),
    ...usualSettings({ itemPenalty: 5 }),
    ...recipeSettings,
  })
  .refine(...headsDivideWidth);

type Settings = z.infer<typeof settingsSchema>;

export function simpleKtNetwork(settings: Settings, vocabulary: Vocabulary): NextStepNetwork {
  const { width, headWidth, heads } = settings;
  const subjects = chooseSubjects('simpleKT', { subject: 'skill' }, vocabulary);
  const hasItems = vocabulary.items.length > 0;
  const layers = Array.from({ length: settings.layers }, (_, layer) => `layer${layer}`);
  // As large as the sinusoids, which would otherwise drown them.
  const table = (rows: number): WeightSpecs[string] => ({ shape: [rows, width], standardDeviation: 0.7 });
  const notes = hasItems ? [] : ['This log has no items, so simpleKT ran without their difficulties.'];

  return {
    subjects: { ...subjects, notes },
    weights: {
      concepts: table(subjects.count),
      responses: table(RESPONSES),
      ...(hasItems && {
        difficulty: { shape: [vocabulary.items.length + 1, width] },
        conceptVariations: table(subjects.count),
      }),
      ...Object.assign({}, ...layers.map((name) => tiedBlockWeights(name, settings))),
      ...perceptronWeights([2 * width, headWidth, headWidth]),
    },
    penalty: hasItems ? ({ difficulty }) => sumOfSquares(difficulty).mul(settings.itemPenalty) : undefined,

    forward(weights, batch, dropout) {
      const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
      const continues = continuesIn(batch);
      // A step's key and value are those of the interaction before it, so the first has none, and attends to nothing.
      const bias = causalBias(batch.step.sub(1));
      const attend: BlockPass['attend'] = (queries, keys, values) =>
        attention(queries, keys, values, bias, heads).mul(continues.reshape([-1, 1]));

      const concepts = lookup(weights.concepts, batch.subject); // [rows * length, width]
      const questions = hasItems
        ? concepts.add(lookup(weights.difficulty, batch.item).mul(lookup(weights.conceptVariations, batch.subject)))
        : concepts;
      const positions = lookup(sinusoids(batch.step.shape[1] as number, width), batch.step.cast('int32'));
      const values = delayed(concepts.add(positions), continues).add(lookup(weights.responses, batch.previousResponse));
      let x = questions.add(positions);
      for (const name of layers)
        x = block(x, weights, name, { attend, drop, sources: { keys: delayed(x, continues), values }, tiedKeys: true });
      return { logits: perceptron(tf.concat([x, questions], 1), weights, drop) };
    },
  };
}

export const simpleKt: TracingModel<Settings> = {
  name: 'simplekt',
  title: 'simpleKT',
  description:
    "By Liu et al., 2023: plain attention over earlier interactions, with a vector for each item's difficulty.",
  settings: settingsSchema,
  asPublished: {
    ...PLAIN_RECIPE,
    width: 256,
    hiddenWidth: 256,
    headWidth: 256,
    itemPenalty: 0,
    batchSize: 64,
    learningRate: 1e-4,
  },
  effort: ({ layers, width, hiddenWidth, heads, maxLength, epochs }) =>
    Math.min(epochs, 15) * (10 + layers * ((width * (2 * width + hiddenWidth)) / 1500 + (heads * maxLength) / 80)),
  build: (settings, vocabulary, device) => buildNextStep(simpleKtNetwork(settings, vocabulary), settings, device),
};
