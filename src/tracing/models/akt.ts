import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting } from '../../common/settings';
import { filterKeys } from '../../engine/arrays';
import { block, type BlockPass } from '../../engine/layers/block';
import { causalBias } from '../../engine/layers/causal';
import { dense, denseWeights } from '../../engine/layers/dense';
import { blockWeights } from '../../engine/layers/encoder';
import { lookup } from '../../engine/layers/lookup';
import { monotonicAttention } from '../../engine/layers/monotonic-attention';
import { sumOfSquares } from '../../engine/layers/sum-of-squares';
import type { WeightSpecs } from '../../engine/weights';
import type { Vocabulary } from '../vocabulary';
import type { TracingModel } from './model';
import { continuesIn } from './next-step/inputs';
import { buildNextStep, type NextStepNetwork } from './next-step/network';
import { RESPONSES } from './next-step/step-batch';
import { headsDivideWidth, LARGE_SAMPLE, usualSettings } from './settings';
import { chooseSubjects } from './subjects';

const settingsSchema = z
  .strictObject({
    ...usualSettings({ batchSize: 8, maxLength: 200, dropout: 0.1, learningRate: 2e-3, averagedSteps: 100 }),
    ...usualSettings({ heads: 2, width: 64, hiddenWidth: 128 }),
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
    ...usualSettings({ epochs: 100, patience: 3, validationSample: LARGE_SAMPLE }),
  })
  .refine(...headsDivideWidth);

type Settings = z.infer<typeof settingsSchema>;

const BLOCKS = ['questionEncoder', 'knowledgeEncoder', 'retriever'];
const ONE_ROW_ABOVE: [number, number][] = [
  [1, 0],
  [0, 0],
];

function aktNetwork(settings: Settings, vocabulary: Vocabulary): NextStepNetwork {
  const { width, hiddenWidth, heads } = settings;
  const subjects = chooseSubjects('AKT', { subject: 'skill' }, vocabulary);
  const rasch = settings.rasch && vocabulary.items.length > 0;
  const table = (rows: number): WeightSpecs[string] => ({ shape: [rows, width], standardDeviation: 0.2 });
  const weightsOfBlock = (name: string): WeightSpecs => ({
    ...filterKeys(blockWeights(name, settings), (key) => !key.startsWith(`${name}.query.`)),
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
      ...Object.assign({}, ...BLOCKS.map(weightsOfBlock)),
      ...denseWeights('hidden', 2 * width, hiddenWidth),
      ...denseWeights('output', hiddenWidth, 1),
    },
    penalty: rasch ? ({ difficulty }) => sumOfSquares(difficulty).mul(settings.raschPenalty) : undefined,

    forward(weights, batch, dropout) {
      const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
      const bias = causalBias(batch.step);
      const layer = (x: tf.Tensor, name: string, sources?: BlockPass['sources']): tf.Tensor => {
        const rates = weights[`${name}.decay`].softplus();
        const attend: BlockPass['attend'] = (queries, keys, values) =>
          monotonicAttention(queries, keys, values, bias, rates);
        return block(x, weights, name, { attend, drop, sources, tiedKeys: true });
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
      const encodedQuestions = layer(questions, 'questionEncoder'); // [rows * length, width]
      // A step holds the previous interaction, so its key is the previous question.
      const allButLast = encodedQuestions.slice(0, batch.step.size - 1);
      const keys = tf.pad(allButLast, ONE_ROW_ABOVE).mul(continuesIn(batch).reshape([-1, 1]));
      const values = layer(interactions, 'knowledgeEncoder');
      const knowledge = layer(encodedQuestions, 'retriever', { keys, values }); // [rows * length, width]
      const hidden = dense(tf.concat([knowledge, questions], 1), weights, 'hidden').relu();
      return { logits: dense(drop(hidden), weights, 'output') };
    },
  };
}

export const akt: TracingModel<Settings> = {
  name: 'akt',
  title: 'AKT',
  description:
    'Context-aware attentive knowledge tracing, by Ghosh, Heffernan and Lan: attention that fades with distance.',
  settings: settingsSchema,
  effort: ({ width, hiddenWidth, heads, maxLength, epochs }) =>
    Math.min(epochs, 15) * 2 * ((width * (2 * width + hiddenWidth)) / 1500 + (heads * maxLength) / 20),
  build: (settings, vocabulary, device) => buildNextStep(aktNetwork(settings, vocabulary), settings, device),
};
