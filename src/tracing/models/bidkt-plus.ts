import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { attention } from '../../engine/layers/attention';
import { block } from '../../engine/layers/block';
import { causalBias, distanceBias } from '../../engine/layers/causal';
import { dense, denseWeights } from '../../engine/layers/dense';
import { encoderWeights } from '../../engine/layers/encoder';
import { gelu } from '../../engine/layers/gelu';
import { layerNorm, layerNormWeights } from '../../engine/layers/layer-norm';
import { lookup } from '../../engine/layers/lookup';
import { lstm, lstmWeights } from '../../engine/layers/lstm';
import { sumOfSquares } from '../../engine/layers/sum-of-squares';
import type { Dropout, Tensors } from '../../engine/program';
import type { WeightSpecs } from '../../engine/weights';
import type { Vocabulary } from '../vocabulary';
import { bidkt } from './bidkt';
import type { TracingModel } from './model';
import {
  continuesIn,
  EMBEDDING_SPREAD,
  interactionWeights,
  nextStepModel,
  type NextStepNetwork,
  previousInteractions,
} from './next-step/network';
import { historyFeatures } from './next-step/side-information';
import { RESPONSES } from './next-step/step-batch';
import { headsDivideWidth, LARGE_SAMPLE, trainingSettings, usual } from './settings';
import { checkSubject, chooseSubjects, subjectSetting } from './subjects';

const change = (title: string, description: string): z.ZodDefault<z.ZodBoolean> =>
  setting(z.boolean(), true, title, description);
const penalty = z.number().min(0).max(10_000);
const NEED_CAUSAL = [
  'itemDifficulty',
  'sideInformation',
  'distanceBias',
  'measuredDifficulty',
  'relatedSubjects',
  'recurrentLayer',
] as const;

const settingsSchema = z
  .strictObject({
    causal: change(
      'Train as tested',
      'Each step sees only earlier ones, and every step is predicted. Off, it recovers masked responses as BiDKT does.',
    ),
    itemDifficulty: change(
      'Item difficulty',
      'A learnt difficulty for each item and skill, and a vector for each item.',
    ),
    sideInformation: change('Side information', 'Counts, running means and gaps, computed from earlier steps.'),
    distanceBias: change(
      'Distance bias',
      'Attention favours recent steps, in place of position embeddings, and layers normalise first.',
    ),
    averagedSteps: usual.averagedSteps(100),
    measuredDifficulty: change(
      'Measured difficulty',
      "Each item's ease among other training students, and how far results have been above what it predicts.",
    ),
    relatedSubjects: change(
      'Related subjects',
      'How the student did on the subjects that go together with this one among other training students.',
    ),
    recurrentLayer: change('Recurrent layer', 'An LSTM reads the steps before attention does.'),
    batchSize: usual.batchSize(24),
    maxLength: usual.maxLength(64),
    dropout: usual.dropout(0.2),
    learningRate: usual.learningRate(4e-3),
    weightDecay: setting(z.number().min(0).max(10), 0.01, 'Weight decay', "AdamW's decay."),
    heads: usual.heads(2),
    layers: usual.layers(1),
    width: usual.width(64),
    hiddenWidth: usual.hiddenWidth(128),
    itemWidth: setting(wholeUpTo(256), 16, 'Item width', "The size of each item's vector."),
    difficultyPenalty: setting(
      penalty,
      2,
      'Difficulty penalty',
      'The L2 penalty on learnt difficulties, against the summed loss of all responses.',
    ),
    vectorPenalty: setting(penalty, 20, 'Vector penalty', "The same for items' vectors."),
    subjectPenalty: setting(penalty, 3, 'Subject penalty', "The same for subjects' vectors."),
    maskRate: usual.maskRate(0.15),
    fineTuneRate: usual.fineTuneRate(0.25),
    subject: subjectSetting,
    ...trainingSettings({ epochs: 100, patience: 2, validationSample: LARGE_SAMPLE }),
  })
  .refine(...headsDivideWidth)
  .refine((settings) => settings.causal || !NEED_CAUSAL.some((key) => settings[key]), {
    path: ['causal'],
    error: `these need it, so turn them off too: ${NEED_CAUSAL.join(', ')}`,
  });

export type BidktPlusSettings = z.infer<typeof settingsSchema>;

function weightsOf(
  settings: BidktPlusSettings,
  network: Pick<NextStepNetwork, 'subjects' | 'features'>,
  items: number,
): WeightSpecs {
  const { width, hiddenWidth, itemWidth } = settings;
  const { subjects, features } = network;
  const table = (rows: number): WeightSpecs[string] => ({ shape: [rows, width], spread: EMBEDDING_SPREAD });
  return {
    subjects: table(subjects.count),
    ...interactionWeights(subjects, width),
    responses: table(RESPONSES),
    ...(!settings.distanceBias && { positions: table(settings.maxLength) }),
    ...(settings.itemDifficulty && {
      itemEase: { shape: [items, 1] },
      subjectEase: { shape: [subjects.count, 1] },
      itemVectors: { shape: [items, itemWidth] },
      ...denseWeights('item', 2 * itemWidth + 2, width),
    }),
    ...(features && { ...denseWeights('features', features.count, width), linear: { shape: [features.count, 1] } }),
    ...(settings.recurrentLayer && lstmWeights('lstm', width, width)),
    ...encoderWeights(settings),
    ...layerNormWeights('norm', width),
    ...denseWeights('head', 2 * width, hiddenWidth),
    ...denseWeights('output', hiddenWidth, 1),
  };
}

/** Each step's embedding, [rows * length, width], and the terms that go straight to its logit. */
function embed(
  settings: BidktPlusSettings,
  weights: Tensors,
  batch: Tensors,
): { embedded: tf.Tensor; direct: tf.Tensor[] } {
  const parts = [
    lookup(weights.subjects, batch.subject),
    previousInteractions(weights, batch),
    lookup(weights.responses, batch.previousResponse),
  ];
  const direct = [];
  if (!settings.distanceBias) parts.push(lookup(weights.positions, batch.step.cast('int32')));
  if (settings.itemDifficulty) {
    const easeOf = (subject: tf.Tensor, item: tf.Tensor): tf.Tensor =>
      lookup(weights.subjectEase, subject).add(lookup(weights.itemEase, item));
    const ease = easeOf(batch.subject, batch.item);
    const vectors = [batch.item, batch.previousItem].map((items) => lookup(weights.itemVectors, items));
    parts.push(
      dense(tf.concat([ease, easeOf(batch.previousSubject, batch.previousItem), ...vectors], 1), weights, 'item'),
    );
    direct.push(ease);
  }
  if (batch.features) {
    parts.push(dense(batch.features, weights, 'features'));
    direct.push(batch.features.matMul(weights.linear));
  }
  return { embedded: parts.reduce((sum, part) => sum.add(part)), direct };
}

function logits(settings: BidktPlusSettings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  const { heads, distanceBias: normFirst } = settings;
  const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
  const causal = causalBias(batch.step);
  const bias = settings.distanceBias ? causal.add(distanceBias(heads, batch.step.shape[1] as number)) : causal;
  const attend = (queries: tf.Tensor, keys: tf.Tensor, values: tf.Tensor): tf.Tensor =>
    attention(queries, keys, values, bias, heads);

  const { embedded, direct } = embed(settings, weights, batch);
  let x = drop(embedded);
  if (settings.recurrentLayer) x = x.add(drop(lstm(x, continuesIn(batch), weights, 'lstm')));
  for (let layer = 0; layer < settings.layers; layer++)
    x = block(x, weights, `layer${layer}`, { attend, drop, normFirst });
  const state = layerNorm(x, weights, 'norm', 1e-5);
  const hidden = gelu(dense(tf.concat([state, embedded], 1), weights, 'head'));
  return direct.reduce((sum, term) => sum.add(term), dense(drop(hidden), weights, 'output'));
}

export function bidktPlusNetwork(settings: BidktPlusSettings, vocabulary: Vocabulary): NextStepNetwork {
  const subjects = chooseSubjects('BiDKT+', settings, vocabulary);
  const inputs = { subjects, features: historyFeatures(settings, vocabulary, subjects) };
  const strengths = {
    itemEase: settings.difficultyPenalty,
    subjectEase: settings.difficultyPenalty,
    itemVectors: settings.vectorPenalty,
    subjects: settings.subjectPenalty,
    interactions: settings.subjectPenalty,
  };
  return {
    ...inputs,
    weights: weightsOf(settings, inputs, vocabulary.items.length + 1),
    forward: (weights, batch, dropout) => ({ logits: logits(settings, weights, batch, dropout) }),
    penalty: (weights) =>
      Object.entries(strengths)
        .filter(([name]) => name in weights)
        .reduce((sum: tf.Tensor, [name, strength]) => sum.add(sumOfSquares(weights[name]).mul(strength)), tf.scalar(0)),
  };
}

export const bidktPlus: TracingModel<BidktPlusSettings> = {
  name: 'bidkt-plus',
  title: 'BiDKT+',
  description:
    'BiDKT made causal, with item difficulty and side information. The most accurate model here on large logs.',
  settings: settingsSchema,
  defaultFrom: 10_000,
  checkLog: checkSubject,
  effort: (settings) => {
    const { causal, layers, width, hiddenWidth, heads, maxLength, epochs } = settings;
    if (!causal) return bidkt.effort?.(settings) ?? 0;
    return (
      Math.min(epochs, 15) * (26 + layers * ((width * (2 * width + hiddenWidth)) / 5000 + (heads * maxLength) / 200))
    );
  },
  // Without `causal` it is BiDKT itself, at this size and with averaged weights.
  build: (settings, vocabulary, device) =>
    settings.causal
      ? nextStepModel(bidktPlusNetwork(settings, vocabulary), settings, device)
      : bidkt.build(settings, vocabulary, device),
};
