import { z } from 'zod';
import { setting, wholeUpTo } from '../common/settings';

/** The paper's model. It ships the heads of both pre-training tasks, and a new next-sentence head is slow to learn. */
export const ADAPTATION_BASE = 'google-bert/bert-base-uncased';

const shared = {
  method: setting(
    z.enum(['every', 'adapters']),
    'every',
    'Weights to train',
    'Every weight, as in the paper, or low-rank adapters, which need less memory and make a small file.',
  ),
  rank: setting(wholeUpTo(256), 8, 'Adapter rank', 'The size of new adapters.'),
  batchSize: setting(wholeUpTo(256), 16, 'Batch size', 'Examples in one training step.'),
  maxLength: setting(
    z.int().min(16).max(512),
    128,
    'Longest example',
    'In tokens. Longer examples are shortened for training, and counted.',
  ),
};

const learningRate = (byDefault: number): z.ZodDefault<z.ZodNumber> =>
  setting(
    z.number().min(1e-8).max(1),
    byDefault,
    'Learning rate',
    'The peak, for every weight. Adapters take 20 times this.',
  );

/** Adapters start from zero and are few, so they need far longer steps. */
export function peakRate({ learningRate, method }: Pick<FineTuningSettings, 'learningRate' | 'method'>): number {
  return method === 'adapters' ? 20 * learningRate : learningRate;
}

export const fineTuningSettings = z.strictObject({
  epochs: setting(wholeUpTo(100), 3, 'Epochs', 'Passes over the marked answers.'),
  learningRate: learningRate(3e-5),
  ...shared,
  order: setting(
    z.enum(['auto', 'reference-first', 'answer-first']),
    'auto',
    'Order of the pair',
    'Auto puts the reference first, as in the paper, unless the starting grader reads the answer first.',
  ),
  question: setting(
    z.enum(['auto', 'on', 'off']),
    'auto',
    'Read the question',
    'On puts the question before the pair. Auto leaves it out, as in the paper, unless the starting grader reads it.',
  ),
  calibrationShare: setting(
    z.number().min(0).max(0.5),
    0.1,
    'Share for calibration',
    'These answers are not trained on. They set how confident the grader is.',
  ),
});

export const adaptationSettings = z.strictObject({
  steps: setting(wholeUpTo(1_000_000), 600, 'Most steps', 'The budget of training steps.'),
  stop: setting(
    z.enum(['held-out-loss', 'accuracy', 'budget']),
    'held-out-loss',
    'Stop on',
    "Held-out loss that no longer falls; the paper's rule of full accuracy on training text; or the budget alone.",
  ),
  stepsPerCheck: setting(wholeUpTo(100_000), 100, 'Steps between checks', 'How often the stopping rule is tested.'),
  patience: setting(wholeUpTo(1000), 2, 'Patience', 'Stop after this many checks without a lower held-out loss.'),
  holdOut: setting(
    z.enum(['answers', 'questions']),
    'answers',
    'Pairs to measure on',
    'Answers holds out a tenth of the right answers. Questions holds out a fifth of the questions, which is a harder test.',
  ),
  learningRate: learningRate(5e-5),
  ...shared,
  maskRate: setting(z.number().min(0.01).max(0.5), 0.15, 'Mask rate', 'The share of tokens to predict.'),
  headSteps: setting(
    z.int().min(0).max(100_000),
    100,
    'Steps for new heads',
    'A model that ships without pre-training heads first trains new ones alone.',
  ),
});

export type FineTuningSettings = z.infer<typeof fineTuningSettings>;
export type AdaptationSettings = z.infer<typeof adaptationSettings>;
