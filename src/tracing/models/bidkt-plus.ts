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
import { contextNotes, withContext } from './next-step/context';
import { continuesIn, embeddingTable, interactionEmbeddings, interactionWeights } from './next-step/inputs';
import { buildNextStep, type NextStepNetwork } from './next-step/network';
import { regressionStart } from './next-step/regression';
import { historyFeatures } from './next-step/side-information';
import { withPaths } from './next-step/paths/with-paths';
import { headsDivideWidth, LARGE_SAMPLE, usualSettings } from './settings';
import { checkSubject, chooseSubjects, subjectSetting } from './subjects';

const switchSetting = (title: string, description: string): z.ZodDefault<z.ZodBoolean> =>
  setting(z.boolean(), true, title, description);
const contextSetting = (title: string, what: string, column: string): z.ZodDefault<z.ZodBoolean> =>
  switchSetting(title, `${what}. It is part of the side information, where the log has ${column}.`);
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
    causal: switchSetting(
      'Train as tested',
      'Each step sees only earlier ones, and every step is predicted. Off, it recovers masked responses as BiDKT does.',
    ),
    itemDifficulty: switchSetting(
      'Item difficulty',
      'A learnt difficulty for each item and skill, and a vector for each item.',
    ),
    sideInformation: switchSetting('Side information', 'Counts, running means and gaps, computed from earlier steps.'),
    distanceBias: switchSetting(
      'Distance bias',
      'Attention favours recent steps, in place of position embeddings, and layers normalise first.',
    ),
    ...usualSettings({ averagedSteps: 400 }),
    measuredDifficulty: switchSetting(
      'Measured difficulty',
      "Each item's ease among other training students, and how far results have been above what it predicts.",
    ),
    relatedSubjects: switchSetting(
      'Related subjects',
      'How the student did on the subjects that go together with this one among other training students.',
    ),
    recurrentLayer: switchSetting('Recurrent layer', 'An LSTM reads the steps before attention does.'),
    sharedPaths: switchSetting(
      'Shared paths',
      'How other training students did who came to the skill after the same ones. It is part of measured difficulty.',
    ),
    regressionStart: switchSetting(
      'Start from a regression',
      'On a small log, training starts from a logistic regression on the features, and learns only the rest.',
    ),
    timeGaps: contextSetting('Gaps in time', 'The time since the last response, and the pace of the sitting', 'times'),
    skillGaps: contextSetting(
      'Gaps by skill',
      'The time since the skill was practised, and its recent practice',
      'times',
    ),
    durations: contextSetting('Durations', 'How long the earlier responses took', 'them'),
    hints: contextSetting('Hints', 'The hints used on earlier responses', 'them'),
    attempts: contextSetting('Attempts', 'The attempts made on earlier responses', 'them'),
    ...usualSettings({ batchSize: 24, maxLength: 64, dropout: 0.2, learningRate: 2.5e-3 }),
    weightDecay: setting(z.number().min(0).max(10), 0.01, 'Weight decay', "AdamW's decay."),
    ...usualSettings({ heads: 2, layers: 1, width: 64, hiddenWidth: 128 }),
    itemWidth: setting(wholeUpTo(256), 16, 'Item width', "The size of each item's vector."),
    difficultyPenalty: setting(
      penalty,
      2,
      'Difficulty penalty',
      'The L2 penalty on learnt difficulties, against the summed loss of all responses.',
    ),
    vectorPenalty: setting(penalty, 20, 'Vector penalty', "The same for items' vectors."),
    subjectPenalty: setting(penalty, 3, 'Subject penalty', "The same for subjects' vectors."),
    ...usualSettings({ maskRate: 0.15, fineTuneRate: 0.25 }),
    subject: subjectSetting,
    ...usualSettings({ epochs: 100, patience: 2, validationSample: LARGE_SAMPLE }),
  })
  .refine(...headsDivideWidth)
  .refine((settings) => settings.causal || !NEED_CAUSAL.some((key) => settings[key]), {
    path: ['causal'],
    error: `these need it, so turn them off too: ${NEED_CAUSAL.join(', ')}`,
  });

type Settings = z.infer<typeof settingsSchema>;

function weightsOf(
  settings: Settings,
  network: Pick<NextStepNetwork, 'subjects' | 'features'>,
  items: number,
): WeightSpecs {
  const { width, hiddenWidth, itemWidth } = settings;
  const { subjects, features } = network;
  return {
    subjects: embeddingTable(subjects.count, width),
    ...interactionWeights(subjects, width),
    ...(!settings.distanceBias && { positions: embeddingTable(settings.maxLength, width) }),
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
function embed(settings: Settings, weights: Tensors, batch: Tensors): { embedded: tf.Tensor; logitTerms: tf.Tensor[] } {
  const parts = [lookup(weights.subjects, batch.subject), ...interactionEmbeddings(weights, batch)];
  const logitTerms = [];
  if (!settings.distanceBias) parts.push(lookup(weights.positions, batch.step.cast('int32')));
  if (settings.itemDifficulty) {
    const easeOf = (subject: tf.Tensor, item: tf.Tensor): tf.Tensor =>
      lookup(weights.subjectEase, subject).add(lookup(weights.itemEase, item));
    const ease = easeOf(batch.subject, batch.item);
    const vectors = [batch.item, batch.previousItem].map((items) => lookup(weights.itemVectors, items));
    parts.push(
      dense(tf.concat([ease, easeOf(batch.previousSubject, batch.previousItem), ...vectors], 1), weights, 'item'),
    );
    logitTerms.push(ease);
  }
  if (batch.features) {
    parts.push(dense(batch.features, weights, 'features'));
    logitTerms.push(batch.features.matMul(weights.linear));
  }
  return { embedded: parts.reduce((sum, part) => sum.add(part)), logitTerms };
}

/** [rows * length, 1] */
function logits(settings: Settings, weights: Tensors, batch: Tensors, dropout: Dropout): tf.Tensor {
  const { heads, distanceBias: normFirst } = settings;
  const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
  const causal = causalBias(batch.step);
  const bias = settings.distanceBias ? causal.add(distanceBias(heads, batch.step.shape[1] as number)) : causal;
  const attend = (queries: tf.Tensor, keys: tf.Tensor, values: tf.Tensor): tf.Tensor =>
    attention(queries, keys, values, bias, heads);

  const { embedded, logitTerms } = embed(settings, weights, batch);
  let x = drop(embedded); // [rows * length, width]
  if (settings.recurrentLayer) x = x.add(drop(lstm(x, continuesIn(batch), weights, 'lstm')));
  for (let layer = 0; layer < settings.layers; layer++)
    x = block(x, weights, `layer${layer}`, { attend, drop, normFirst });
  const state = layerNorm(x, weights, 'norm', 1e-5);
  const hidden = gelu(dense(tf.concat([state, embedded], 1), weights, 'head')); // [rows * length, hiddenWidth]
  return logitTerms.reduce((sum, term) => sum.add(term), dense(drop(hidden), weights, 'output'));
}

function inputsOf(settings: Settings, vocabulary: Vocabulary): Pick<NextStepNetwork, 'subjects' | 'features'> {
  const subjects = chooseSubjects('BiDKT+', settings, vocabulary);
  let features = historyFeatures(settings, vocabulary, subjects);
  if (features && settings.sideInformation) {
    features = withContext(features, settings, vocabulary);
    subjects.notes.push(...contextNotes(settings, vocabulary));
  }
  if (features && settings.measuredDifficulty && settings.sharedPaths) features = withPaths(features);
  return { subjects, features };
}

export function bidktPlusNetwork(settings: Settings, vocabulary: Vocabulary): NextStepNetwork {
  const inputs = inputsOf(settings, vocabulary);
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
    fittedWeights:
      settings.regressionStart && inputs.features
        ? regressionStart(inputs.features.count, settings.hiddenWidth)
        : undefined,
    forward: (weights, batch, dropout) => ({ logits: logits(settings, weights, batch, dropout) }),
    penalty: (weights) =>
      Object.entries(strengths)
        .filter(([name]) => name in weights)
        .reduce((sum: tf.Tensor, [name, strength]) => sum.add(sumOfSquares(weights[name]).mul(strength)), tf.scalar(0)),
  };
}

export const bidktPlus: TracingModel<Settings> = {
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
      ? buildNextStep(bidktPlusNetwork(settings, vocabulary), settings, device)
      : bidkt.build(settings, vocabulary, device),
};
