import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { filterKeys } from '../../engine/arrays';
import { block, type BlockPass, tiedBlockWeights } from '../../engine/layers/block';
import { causalBias, delayed } from '../../engine/layers/causal';
import { lookup } from '../../engine/layers/lookup';
import { monotonicAttention } from '../../engine/layers/monotonic-attention';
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
    ...usualSettings({ heads: 2, width: 64, hiddenWidth: 128 }),
    blocks: setting(wholeUpTo(8), 1, 'Blocks', 'The layers of each of the two encoders, and of the retriever.'),
    questionFeedForward: setting(
      z.boolean(),
      true,
      'Feed-forward on questions',
      "The question encoder has a feed-forward network, which the authors' code leaves out.",
    ),
    deepHead: setting(
      z.boolean(),
      false,
      'Deep head',
      'Hidden layers of 512 and 256 come before the prediction, not one of the hidden width.',
    ),
    rasch: setting(
      z.boolean(),
      true,
      'Rasch embeddings',
      "Each item moves its skill's embedding by a learnt difficulty. It needs a log with items.",
    ),
    raschPenalty: setting(
      z.number().min(0).max(1000),
      1,
      'Difficulty penalty',
      'The L2 penalty on those difficulties, against the summed loss of all responses.',
    ),
    ...recipeSettings,
  })
  .refine(...headsDivideWidth);

type Settings = z.infer<typeof settingsSchema>;

const BLOCKS = ['questionEncoder', 'knowledgeEncoder', 'retriever'];
const DEEP_HEAD = [512, 256];
const FEED_FORWARD = /\.(expand|contract|outputNorm)\./;

function aktNetwork(settings: Settings, vocabulary: Vocabulary): NextStepNetwork {
  const { width, hiddenWidth, heads } = settings;
  const subjects = chooseSubjects('AKT', { subject: 'skill' }, vocabulary);
  const rasch = settings.rasch && vocabulary.items.length > 0;
  const table = (rows: number): WeightSpecs[string] => ({ shape: [rows, width], standardDeviation: 0.2 });
  const suffixes = Array.from({ length: settings.blocks }, (_, index) => (index === 0 ? '' : index + 1));
  const attentionOnly = (name: string): boolean => !settings.questionFeedForward && name.startsWith('questionEncoder');
  const weightsOfBlock = (name: string): WeightSpecs => ({
    ...filterKeys(tiedBlockWeights(name, settings), (key) => !(attentionOnly(name) && FEED_FORWARD.test(key))),
    [`${name}.decay`]: { shape: [heads], mean: -1, standardDeviation: 1 },
  });
  const notes = settings.rasch && !rasch ? ['This log has no items, so AKT ran without Rasch embeddings.'] : [];

  return {
    subjects: { ...subjects, notes },
    weights: {
      concepts: table(subjects.count),
      responses: table(RESPONSES),
      ...(rasch && {
        difficulty: { shape: [vocabulary.items.length + 1, 1] },
        conceptVariations: table(subjects.count),
        responseVariations: table(RESPONSES),
      }),
      ...Object.assign({}, ...suffixes.flatMap((suffix) => BLOCKS.map((name) => weightsOfBlock(name + suffix)))),
      ...perceptronWeights([2 * width, ...(settings.deepHead ? DEEP_HEAD : [hiddenWidth])]),
    },
    penalty: rasch ? ({ difficulty }) => sumOfSquares(difficulty).mul(settings.raschPenalty) : undefined,

    forward(weights, batch, dropout) {
      const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
      const bias = causalBias(batch.step);
      const layer = (x: tf.Tensor, name: string, sources?: BlockPass['sources']): tf.Tensor => {
        const rates = weights[`${name}.decay`].softplus();
        const attend: BlockPass['attend'] = (queries, keys, values) =>
          monotonicAttention(queries, keys, values, bias, rates);
        return block(x, weights, name, { attend, drop, sources, tiedKeys: true, attentionOnly: attentionOnly(name) });
      };

      let questions = lookup(weights.concepts, batch.subject); // [rows * length, width]
      let interactions = lookup(weights.concepts, batch.previousSubject).add(
        lookup(weights.responses, batch.previousResponse),
      );
      if (rasch) {
        const variation = lookup(weights.conceptVariations, batch.previousSubject).add(
          lookup(weights.responseVariations, batch.previousResponse),
        );
        questions = questions.add(
          lookup(weights.difficulty, batch.item).mul(lookup(weights.conceptVariations, batch.subject)),
        );
        interactions = interactions.add(lookup(weights.difficulty, batch.previousItem).mul(variation));
      }
      let knowledge = questions; // [rows * length, width]
      let values: tf.Tensor | undefined;
      for (const suffix of suffixes) {
        const encodedQuestions = layer(knowledge, `questionEncoder${suffix}`);
        // A step holds the previous interaction, so its key is the previous question.
        const keys = delayed(encodedQuestions, continuesIn(batch));
        values ??= suffixes.reduce((x: tf.Tensor, each) => layer(x, `knowledgeEncoder${each}`), interactions);
        knowledge = layer(encodedQuestions, `retriever${suffix}`, { keys, values });
      }
      return { logits: perceptron(tf.concat([knowledge, questions], 1), weights, drop) };
    },
  };
}

export const akt: TracingModel<Settings> = {
  name: 'akt',
  title: 'AKT',
  description:
    'Context-aware attentive knowledge tracing, by Ghosh, Heffernan and Lan: attention that fades with distance.',
  settings: settingsSchema,
  asPublished: {
    ...PLAIN_RECIPE,
    width: 256,
    heads: 8,
    hiddenWidth: 1024,
    questionFeedForward: false,
    deepHead: true,
    raschPenalty: 1e-5,
    batchSize: 24,
    dropout: 0.05,
    learningRate: 1e-4,
  },
  effort: ({ blocks, width, hiddenWidth, heads, maxLength, epochs }) =>
    Math.min(epochs, 15) * 2 * blocks * ((width * (2 * width + hiddenWidth)) / 1500 + (heads * maxLength) / 20),
  build: (settings, vocabulary, device) => buildNextStep(aktNetwork(settings, vocabulary), settings, device),
};
