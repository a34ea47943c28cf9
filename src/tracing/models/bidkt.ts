import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { AdamLearner, type AdamOptions } from '../../engine/adam';
import { nest, unnest } from '../../engine/arrays';
import { crossEntropy } from '../../engine/layers/cross-entropy';
import { dense, denseWeights } from '../../engine/layers/dense';
import { encoder, encoderWeights } from '../../engine/layers/encoder';
import { gelu } from '../../engine/layers/gelu';
import { layerNorm, layerNormWeights } from '../../engine/layers/layer-norm';
import { lookup } from '../../engine/layers/lookup';
import { type Dropout, noDropout, type Tensors } from '../../engine/program';
import { startingWeights } from '../../engine/grow-weights';
import type { WeightSpecs } from '../../engine/weights';
import { sigmoid } from '../../statistics/sigmoid';
import { lastResponseBatch, maskedBatches, prefixBatches, RESPONSE_TOKENS, RIGHT, WRONG } from './bidkt-batches';
import type { TracingModel } from './model';
import { headsDivideWidth, usualSettings } from './settings';
import { checkSubject, chooseSubjects, subjectSetting } from './subjects';

const settingsSchema = z
  .strictObject({
    ...usualSettings({ batchSize: 16, maxLength: 200, dropout: 0.1, learningRate: 1e-3 }),
    ...usualSettings({ heads: 1, layers: 2, width: 16, hiddenWidth: 64, maskRate: 0.15, fineTuneRate: 0.25 }),
    subject: subjectSetting,
    ...usualSettings({ epochs: 300, patience: 40, validationSample: 8000 }),
  })
  .refine(...headsDivideWidth);

type Settings = z.infer<typeof settingsSchema> & Pick<AdamOptions, 'averagedSteps'>;

export function bidktWeights(settings: Settings, subjects: number): WeightSpecs {
  const { width, maxLength } = settings;
  const table = (rows: number): WeightSpecs[string] => ({ shape: [rows, width], standardDeviation: 0.02 });
  return {
    subjects: table(subjects),
    responses: table(RESPONSE_TOKENS),
    positions: table(maxLength),
    ...layerNormWeights('embeddingNorm', width),
    ...encoderWeights(settings),
    ...denseWeights('head', width, width),
    ...layerNormWeights('headNorm', width),
    ...denseWeights('output', width, RESPONSE_TOKENS),
  };
}

/** The logits of the four response tokens at each masked row: [batch * masked, 4]. */
function logits(settings: Settings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  const [sequences, length] = batch.subjects.shape;
  const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);

  const positions = weights.positions.slice([0, 0], [length, settings.width]).reshape([-1]);
  const embedded = lookup(weights.subjects, batch.subjects)
    .add(lookup(weights.responses, batch.responses))
    .reshape([sequences, -1])
    .add(positions)
    .reshape([-1, settings.width]); // [batch * length, width]
  const encoded = encoder(drop(layerNorm(embedded, weights, 'embeddingNorm')), weights, settings, {
    keyBias: batch.keyBias,
    wantedRows: batch.maskedRows,
    activation: tf.relu,
    drop,
  }); // [batch * masked, width]
  return dense(layerNorm(gelu(dense(encoded, weights, 'head')), weights, 'headNorm'), weights, 'output');
}

export function bidktLoss(settings: Settings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  return crossEntropy(logits(settings, weights, batch, dropout), batch.targets, batch.lossWeights);
}

export const bidkt: TracingModel<Settings> = {
  name: 'bidkt',
  title: 'BiDKT',
  description:
    'A bidirectional transformer that learns by recovering hidden responses, as published by Tan, Jin, Liu and Zhang.',
  settings: settingsSchema,
  checkLog: checkSubject,
  asPublished: {},
  effort: ({ layers, width, hiddenWidth, heads, maxLength, epochs }) =>
    (Math.min(epochs, 100) + 20) * layers * ((width * (2 * width + hiddenWidth)) / 5000 + (heads * maxLength) / 150),

  build(settings, vocabulary, device) {
    const subjects = chooseSubjects('BiDKT', settings, vocabulary);
    return {
      notes: subjects.notes,

      training: (tokens, students, random, _chunkLength, start) => ({
        learner: new AdamLearner(
          device,
          startingWeights(bidktWeights(settings, subjects.count), random, start?.weights),
          (weights, batch, dropout) => bidktLoss(settings, weights, batch, dropout),
          settings.learningRate,
          { averagedSteps: settings.averagedSteps },
        ),
        batches: (epochRandom) => maskedBatches(tokens, subjects.of, students, settings, epochRandom),
      }),

      exportable: (weights, tokens, history) => ({
        weights,
        examples: lastResponseBatch(tokens, subjects.of, history, settings.maxLength),
        compute(tensors, batch) {
          const [wrong, right] = tf.split(logits(settings, tensors, batch, noDropout).slice([0, WRONG], [1, 2]), 2, 1);
          return { chance: right.sub(wrong).sigmoid() };
        },
      }),

      predictor(rowCount) {
        const program = device.load((inputs, dropout) => ({
          logits: logits(settings, unnest('weights', inputs), inputs, dropout),
        }));
        return {
          async predict(weights, tokens, queries) {
            const chances = new Float32Array(queries.length);
            const nested = nest('weights', weights);
            for (const { indices, batch } of prefixBatches(
              tokens,
              subjects.of,
              queries,
              settings.maxLength,
              rowCount,
            )) {
              const { data } = (await program.run({ ...nested, ...batch })).logits;
              indices.forEach((index, row) => {
                // P(right) / (P(right) + P(wrong)) of the four-way softmax
                chances[index] = sigmoid(data[row * RESPONSE_TOKENS + RIGHT] - data[row * RESPONSE_TOKENS + WRONG]);
              });
            }
            return chances;
          },
          release: () => program.release(),
        };
      },
    };
  },
};
