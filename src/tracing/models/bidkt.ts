import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { setting, wholeUpTo } from '../../common/settings';
import { AdamLearner } from '../../engine/adam';
import { nest, unnest } from '../../engine/arrays';
import { crossEntropy } from '../../engine/layers/cross-entropy';
import { dense, denseWeights } from '../../engine/layers/dense';
import { encoder, encoderWeights } from '../../engine/layers/encoder';
import { gelu } from '../../engine/layers/gelu';
import { layerNorm, layerNormWeights } from '../../engine/layers/layer-norm';
import { lookup } from '../../engine/layers/lookup';
import type { Dropout, Tensors } from '../../engine/program';
import { initialWeights, type WeightSpecs } from '../../engine/weights';
import { typicalItem, type Vocabulary } from '../vocabulary';
import { maskedBatches, prefixBatches, RESPONSE_TOKENS, RIGHT, type SubjectOf, WRONG } from './bidkt-batches';
import type { TracingModel } from './model';
import { trainingSettings } from './settings';

const settingsSchema = z
  .strictObject({
    batchSize: setting(wholeUpTo(256), 16, 'Batch size', 'Sequences in one training step.'),
    maxLength: setting(
      z.int().min(2).max(1000),
      200,
      'Longest sequence',
      'Longer histories are trained on in chunks of this many responses.',
    ),
    dropout: setting(z.number().min(0).max(0.9), 0.1, 'Dropout', 'The share of activations zeroed in training.'),
    learningRate: setting(
      z.number().min(1e-8).max(1),
      1e-3,
      'Learning rate',
      "Adam's step size. The paper does not state its choice.",
    ),
    heads: setting(wholeUpTo(32), 1, 'Attention heads', 'Must divide the width.'),
    layers: setting(wholeUpTo(24), 2, 'Layers', 'Bidirectional transformer layers.'),
    width: setting(z.int().min(2).max(1024), 16, 'Width', 'The size of each embedding.'),
    hiddenWidth: setting(wholeUpTo(4096), 64, 'Hidden width', 'The size of the feed-forward layers.'),
    maskRate: setting(
      z.number().min(0.01).max(1),
      0.15,
      'Mask rate',
      'The chance that a response is hidden for the model to recover.',
    ),
    fineTuneRate: setting(
      z.number().min(0).max(1),
      0.25,
      'Fine-tune rate',
      'The chance that a sequence has only its last response hidden.',
    ),
    subject: setting(
      z.enum(['auto', 'skill', 'item']),
      'auto',
      'Subject',
      'What a response is said to be about. Auto takes items in a fixed course such as Statics, and skills otherwise.',
    ),
    ...trainingSettings({ epochs: 300, patience: 40, validationSample: 8000 }),
  })
  .refine(({ width, heads }) => width % heads === 0, { path: ['heads'], error: 'must divide the width' });

export type BidktSettings = z.infer<typeof settingsSchema>;

const EMBEDDING_SPREAD = 0.02;

export function bidktWeights(settings: BidktSettings, subjects: number): WeightSpecs {
  const { width, maxLength } = settings;
  return {
    subjects: { shape: [subjects, width], spread: EMBEDDING_SPREAD },
    responses: { shape: [RESPONSE_TOKENS, width], spread: EMBEDDING_SPREAD },
    positions: { shape: [maxLength, width], spread: EMBEDDING_SPREAD },
    ...layerNormWeights('embeddingNorm', width),
    ...encoderWeights(settings),
    ...denseWeights('head', width, width),
    ...layerNormWeights('headNorm', width),
    ...denseWeights('output', width, RESPONSE_TOKENS),
  };
}

/** The logits of the four response tokens at each masked row: [batch * masked, 4]. */
function logits(settings: BidktSettings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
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

export function bidktLoss(settings: BidktSettings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  return crossEntropy(logits(settings, weights, batch, dropout), batch.targets, batch.lossWeights);
}

function chooseSubjects(
  { subject }: BidktSettings,
  vocabulary: Vocabulary,
): { count: number; of: SubjectOf; notes: string[] } {
  if (subject === 'skill' || (subject === 'auto' && !vocabulary.fixedCourse)) {
    return { count: vocabulary.skillSets.length + 1, of: (skill) => skill, notes: [] };
  }
  if (vocabulary.items.length === 0) throw new Refusal('The subject is set to "item", but this log has no items.');
  return {
    count: vocabulary.items.length + 1,
    of: (skill, item) => item || typicalItem(vocabulary, skill),
    notes:
      subject === 'auto'
        ? ["The students work through much the same items, so BiDKT's subjects are items, not skills."]
        : [],
  };
}

export const bidkt: TracingModel<BidktSettings> = {
  name: 'bidkt',
  title: 'BiDKT',
  description:
    'A bidirectional transformer that learns by recovering hidden responses, as published by Tan, Jin, Liu and Zhang.',
  settings: settingsSchema,

  build(settings, vocabulary, device) {
    const subjects = chooseSubjects(settings, vocabulary);
    return {
      notes: subjects.notes,

      training: (tokens, students, random) => ({
        learner: new AdamLearner(
          device,
          initialWeights(bidktWeights(settings, subjects.count), random),
          (weights, batch, dropout) => bidktLoss(settings, weights, batch, dropout),
          settings.learningRate,
        ),
        batches: (epochRandom) => maskedBatches(tokens, subjects.of, students, settings, epochRandom),
      }),

      predictor() {
        const program = device.load((inputs, dropout) => ({
          logits: logits(settings, unnest('weights', inputs), inputs, dropout),
        }));
        return {
          async predict(weights, tokens, queries) {
            const chances = new Float32Array(queries.length);
            const nested = nest('weights', weights);
            for (const { indices, batch } of prefixBatches(tokens, subjects.of, queries, settings.maxLength)) {
              const { data } = (await program.run({ ...nested, ...batch })).logits;
              indices.forEach((index, row) => {
                // P(right) / (P(right) + P(wrong)) of the four-way softmax
                chances[index] =
                  1 / (1 + Math.exp(data[row * RESPONSE_TOKENS + WRONG] - data[row * RESPONSE_TOKENS + RIGHT]));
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
