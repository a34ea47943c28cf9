import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { binaryCrossEntropy } from '../../engine/layers/cross-entropy';
import { dense, denseWeights } from '../../engine/layers/dense';
import { logOdds } from '../../engine/layers/log-odds';
import { lookup } from '../../engine/layers/lookup';
import { lstm, lstmWeights } from '../../engine/layers/lstm';
import { hiddenLayers, hiddenWeights } from '../../engine/layers/perceptron';
import { sumOfSquares } from '../../engine/layers/sum-of-squares';
import type { Tensors } from '../../engine/program';
import type { WeightSpecs } from '../../engine/weights';
import type { Vocabulary } from '../vocabulary';
import type { TracingModel } from './model';
import { continuesIn } from './next-step/inputs';
import { buildNextStep, type NextStepNetwork } from './next-step/network';
import { questionsOf } from './next-step/questions';
import { PLAIN_RECIPE, recipeSettings } from './next-step/recipe';
import { skillListsOf } from './next-step/skill-lists';
import { RESPONSES, WRONG } from './next-step/step-batch';
import { sharedPartsSetting, usualSettings } from './settings';

const settingsSchema = z.strictObject({
  ...usualSettings({ batchSize: 12, maxLength: 200, dropout: 0.4, learningRate: 4e-3, averagedSteps: 100, width: 64 }),
  scoreLayers: setting(wholeUpTo(4), 1, 'Layers of each score', 'The hidden layers between a state and a score.'),
  scoreLoss: setting(
    z.number().min(0).max(100),
    0,
    'Loss of each score',
    'The weight of making each of the three scores predict the response alone. Their sum is then overconfident.',
  ),
  sharedParts: sharedPartsSetting("Each item's and skill's output has a part that all of them share."),
  ...usualSettings({ itemPenalty: 10 }),
  ...recipeSettings,
});

type Settings = z.infer<typeof settingsSchema>;

const OF_ITEMS = ['questions', 'acquisition.outputs', 'acquisition.outputBias'];

/** Hidden layers, and an output for each question or skill. */
function scoreWeights(
  { sharedParts, scoreLayers }: Settings,
  name: string,
  width: number,
  outputs: number,
): WeightSpecs {
  return {
    ...hiddenWeights(`${name}.hidden`, Array(1 + scoreLayers).fill(width)),
    [`${name}.outputs`]: { shape: [outputs, width] },
    [`${name}.outputBias`]: { shape: [outputs, 1] },
    ...(sharedParts && denseWeights(`${name}.shared`, width, 1)),
  };
}

/** The logits of the outputs that `asked` names at each step, without computing the others': [asked.size, 1]. */
function logitsOf(hidden: tf.Tensor, weights: Tensors, name: string, asked: tf.Tensor): tf.Tensor {
  const [steps, width] = hidden.shape;
  const vectors = lookup(weights[`${name}.outputs`], asked).reshape([steps, -1, width]);
  const own = tf.matMul(hidden.expandDims(1), vectors, false, true).reshape([steps, -1]);
  const logits = `${name}.shared.kernel` in weights ? own.add(dense(hidden, weights, `${name}.shared`)) : own;
  return logits.reshape([-1, 1]).add(lookup(weights[`${name}.outputBias`], asked));
}

/** Puts the previous step's embedding in the left half after a wrong answer, and in the right half after a right one. */
function byResponse(embedding: tf.Tensor, batch: Tensors): tf.Tensor {
  const responses = tf.oneHot(batch.previousResponse.reshape([-1]), RESPONSES, 1, 0, 'float32');
  const halves = [WRONG, WRONG + 1].map((response) => embedding.mul(responses.slice([0, response], [-1, 1])));
  return tf.concat(halves, 1);
}

export function qiktNetwork(settings: Settings, vocabulary: Vocabulary): NextStepNetwork {
  const { width } = settings;
  const skills = skillListsOf(vocabulary);
  const questions = questionsOf('QIKT', vocabulary);

  return {
    subjects: questions.subjects,
    independentQueries: true,
    recurrent: true,
    weights: {
      questions: { shape: [questions.count, width] },
      concepts: { shape: [skills.count, width], standardDeviation: 0.3 },
      ...lstmWeights('questionLstm', 4 * width, width),
      ...lstmWeights('conceptLstm', 2 * width, width),
      ...scoreWeights(settings, 'acquisition', width, questions.count),
      ...scoreWeights(settings, 'mastery', width, skills.count),
      ...scoreWeights(settings, 'solving', 3 * width, skills.count),
    },
    penalty: (weights) =>
      OF_ITEMS.map((name) => sumOfSquares(weights[name]))
        .reduce((sum, part) => sum.add(part))
        .mul(settings.itemPenalty),

    forward(weights, batch, dropout) {
      const drop = (x: tf.Tensor): tf.Tensor => dropout(x, settings.dropout);
      const stateOf = (name: string, embedding: tf.Tensor): tf.Tensor =>
        drop(lstm(byResponse(embedding, batch), continuesIn(batch), weights, name));
      const score = (name: string, inputs: tf.Tensor, asked: tf.Tensor): tf.Tensor =>
        logitsOf(drop(hiddenLayers(inputs, weights, `${name}.hidden`)), weights, name, asked);
      const askedSkills = skills.of(batch.subject);
      const skillScore = (name: string, inputs: tf.Tensor): tf.Tensor =>
        logOdds(askedSkills.mean(score(name, inputs, askedSkills.indices).sigmoid()));

      const previousConcepts = skills.of(batch.previousSubject).embed(weights.concepts); // [rows * length, width]
      const previous = tf.concat([lookup(weights.questions, questions.previous(batch)), previousConcepts], 1);
      const asked = [lookup(weights.questions, questions.asked(batch)), askedSkills.embed(weights.concepts)];
      const conceptState = stateOf('conceptLstm', previousConcepts);
      const scores = [
        score('acquisition', stateOf('questionLstm', previous), questions.asked(batch)),
        skillScore('mastery', conceptState),
        skillScore('solving', tf.concat([...asked, conceptState], 1)),
      ];
      const extraLoss = (): tf.Tensor =>
        scores
          .map((logits) => binaryCrossEntropy(logits.reshape(batch.step.shape), batch.targets, batch.lossWeights))
          .reduce((sum, part) => sum.add(part))
          .mul(settings.scoreLoss);
      return { logits: scores.reduce((sum, part) => sum.add(part)), ...(settings.scoreLoss > 0 && { extraLoss }) };
    },
  };
}

export const qikt: TracingModel<Settings> = {
  name: 'qikt',
  title: 'QIKT',
  description:
    'By Chen et al., 2023: an LSTM over questions and another over skills, whose three scores add up as in item response theory.',
  settings: settingsSchema,
  asPublished: {
    ...PLAIN_RECIPE,
    width: 300,
    scoreLayers: 2,
    scoreLoss: 1,
    sharedParts: false,
    itemPenalty: 0,
    batchSize: 32,
    learningRate: 1e-3,
  },
  effort: ({ width, epochs }) => Math.min(epochs, 12) * (14 + width ** 2 / 150),
  build: (settings, vocabulary, device) => buildNextStep(qiktNetwork(settings, vocabulary), settings, device),
};
