import * as tf from '@tensorflow/tfjs';
import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { delayed } from '../../engine/layers/causal';
import { dense, denseWeights } from '../../engine/layers/dense';
import { learnAndForget } from '../../engine/layers/knowledge-matrix';
import { logOdds } from '../../engine/layers/log-odds';
import { lookup } from '../../engine/layers/lookup';
import { sumOfSquares } from '../../engine/layers/sum-of-squares';
import type { Tensors } from '../../engine/program';
import type { WeightSpecs } from '../../engine/weights';
import type { Vocabulary } from '../vocabulary';
import type { TracingModel } from './model';
import { continuesIn, embeddingTable } from './next-step/inputs';
import { buildNextStep, type NextStepNetwork } from './next-step/network';
import { questionsOf } from './next-step/questions';
import { PLAIN_RECIPE, recipeSettings } from './next-step/recipe';
import { skillListsOf } from './next-step/skill-lists';
import { assignSlots, slotsIn } from './next-step/skill-slots';
import { RESPONSES } from './next-step/step-batch';
import { binCount, TIME_BINS, timeTokens, type Timing } from './next-step/time-bins';
import { sharedPartsSetting, usualSettings } from './settings';

const ANY_NUMBER = 1_000_000;

const settingsSchema = z.strictObject({
  ...usualSettings({ batchSize: 16, maxLength: 100, dropout: 0.2, learningRate: 6e-3, averagedSteps: 100, width: 48 }),
  transfer: setting(
    z.number().min(0).max(1),
    0.03,
    'Transfer',
    'The weight, in learning and in predicting, of each skill that a question is not on.',
  ),
  transferSkills: setting(
    wholeUpTo(ANY_NUMBER),
    300,
    'Most skills in transfer',
    'With more skills than this, that weight shrinks in proportion, lest the others drown the skill itself.',
  ),
  timeBins: setting(
    z.enum(TIME_BINS),
    'logarithmic',
    'Time bins',
    'Intervals and durations are embedded by their order of size, or for each minute and second, as in the paper.',
  ),
  sharedParts: sharedPartsSetting("Each item's embedding has a part that the items of its skills share."),
  ...usualSettings({ itemPenalty: 3 }),
  ...recipeSettings,
});

type Settings = z.infer<typeof settingsSchema>;

/** The gate starts at 0.92. At one half, too little would last for a short training to find its use. */
const FORGETTING_BIAS = 2.5;

function timingsOf({ times, details }: Vocabulary): { timings: Timing[]; notes: string[] } {
  const has = { interval: times !== undefined, duration: details?.includes('duration') ?? false };
  const missing = [...(has.interval ? [] : ['times']), ...(has.duration ? [] : ['durations'])];
  return {
    timings: (['interval', 'duration'] as const).filter((timing) => has[timing]),
    notes: missing.length > 0 ? [`This log has no ${missing.join(' or ')}, so LPKT ran without them.`] : [],
  };
}

function stepWeights({ width, timeBins }: Settings, timings: Timing[]): WeightSpecs {
  const kernel = (outputs: number): WeightSpecs[string] => ({
    shape: [width, outputs],
    standardDeviation: 0.5 / Math.sqrt(width),
  });
  const widthWith = (timing: Timing, others: number): number => (others + Number(timings.includes(timing))) * width;
  return {
    // They start at zero, so that a time that training never met says nothing.
    ...Object.fromEntries(timings.map((timing) => [timing, { shape: [binCount(timeBins, timing), width] }])),
    responses: { shape: [RESPONSES, width], standardDeviation: 0.5 },
    ...denseWeights('learning', widthWith('duration', 1), width),
    ...denseWeights('gates', widthWith('interval', 2), 2 * width),
    readingToGates: kernel(2 * width),
    gainToForgetting: kernel(width),
    slotToForgetting: kernel(width),
    ...(timings.includes('interval') && { intervalToForgetting: kernel(width) }),
    forgettingBias: { shape: [width], mean: FORGETTING_BIAS },
  };
}

/** The embeddings of the previous response's times, as lists that are empty for a time that the log lacks. */
function embedTimes(timings: Timing[], weights: Tensors, batch: Tensors): Record<Timing, tf.Tensor[]> {
  const embed = (timing: Timing): tf.Tensor[] =>
    timings.includes(timing)
      ? [lookup(weights[timing], batch.features.slice([0, timings.indexOf(timing)], [-1, 1]).cast('int32'))]
      : [];
  return { interval: embed('interval'), duration: embed('duration') };
}

export function lpktNetwork(settings: Settings, vocabulary: Vocabulary): NextStepNetwork {
  const { width, sharedParts } = settings;
  const skills = skillListsOf(vocabulary);
  const questions = questionsOf('LPKT', vocabulary);
  const { timings, notes } = timingsOf(vocabulary);
  const transfer = settings.transfer * Math.min(1, settings.transferSkills / skills.count);
  const enhanced = (slots: tf.Tensor): tf.Tensor => slots.mul(1 - transfer).add(transfer);

  return {
    subjects: { ...questions.subjects, notes: [...questions.subjects.notes, ...notes] },
    independentQueries: true,
    features: timings.length > 0 ? timeTokens(settings.timeBins, timings) : undefined,
    furtherInputs: (batch) => assignSlots(skills, batch),
    weights: {
      questions: { shape: [questions.count, width] },
      ...(sharedParts && { concepts: embeddingTable(skills.count, width) }),
      ...stepWeights(settings, timings),
      ...denseWeights('output', 2 * width, width),
    },
    penalty: (weights) => sumOfSquares(weights.questions).mul(settings.itemPenalty),

    forward(weights, batch, dropout) {
      const exercise = (question: tf.Tensor, subject: tf.Tensor): tf.Tensor => {
        const own = lookup(weights.questions, question); // [rows * length, width]
        return sharedParts ? own.add(skills.of(subject).embed(weights.concepts)) : own;
      };
      const continues = continuesIn(batch);
      const follows = batch.previousResponse.cast('float32').step(0).reshape([-1, 1]);
      const { interval, duration } = embedTimes(timings, weights, batch);
      const previous = tf.concat([exercise(questions.previous(batch), batch.previousSubject), ...duration], 1);
      const learning = dense(previous, weights, 'learning')
        .add(lookup(weights.responses, batch.previousResponse))
        .mul(follows);
      // The paper's (tanh(x) + 1) / 2 is the sigmoid of 2x, so both of the gain's gates are sigmoids.
      const doubling = tf.tensor1d(new Float32Array(2 * width).fill(1).fill(2, 0, width));
      const gates = dense(tf.concat([delayed(learning, continues), learning, ...interval], 1), weights, 'gates');
      const waiting = interval[0]?.matMul(weights.intervalToForgetting) ?? tf.zeros(learning.shape);

      const { practised, asked, counts } = slotsIn(skills, batch);
      const steps = {
        write: enhanced(practised).mul(follows),
        readBefore: enhanced(practised).mul(counts),
        readAfter: enhanced(asked).mul(counts),
        kept: dropout(tf.ones(learning.shape), settings.dropout),
        gates: gates.mul(doubling),
        forgetting: waiting.add(weights.forgettingBias),
      };
      const { readingToGates, gainToForgetting, slotToForgetting } = weights;
      const kernels = { readingToGates: readingToGates.mul(doubling), gainToForgetting, slotToForgetting };
      const knowledge = learnAndForget(steps, kernels, continues);
      const votes = dense(
        tf.concat([exercise(questions.asked(batch), batch.subject), knowledge], 1),
        weights,
        'output',
      );
      return { logits: logOdds(votes.sigmoid().sum(1, true).div(width)) };
    },
  };
}

export const lpkt: TracingModel<Settings> = {
  name: 'lpkt',
  title: 'LPKT',
  description:
    'By Shen et al., 2021: a state for each skill, which gains from each response and fades, by how long they took and how far apart they were.',
  settings: settingsSchema,
  asPublished: {
    ...PLAIN_RECIPE,
    width: 128,
    transferSkills: ANY_NUMBER,
    timeBins: 'linear',
    sharedParts: false,
    itemPenalty: 0,
    batchSize: 32,
    maxLength: 200,
    learningRate: 3e-3,
  },
  effort: ({ width, maxLength, epochs }) => Math.min(epochs, 15) * (12 + (width ** 2 * Math.sqrt(maxLength)) / 900),
  build: (settings, vocabulary, device) => buildNextStep(lpktNetwork(settings, vocabulary), settings, device),
};
