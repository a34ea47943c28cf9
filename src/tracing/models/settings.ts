import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';

/** The settings that the training loop reads, with a model's own defaults. */
export function trainingSettings(defaults: TrainingSettings): Record<keyof TrainingSettings, z.ZodDefault<z.ZodInt>> {
  return {
    epochs: setting(
      wholeUpTo(10_000),
      defaults.epochs,
      'Most epochs',
      'Training ends here if it has not stopped early.',
    ),
    patience: setting(
      wholeUpTo(10_000),
      defaults.patience,
      'Patience',
      'Stop after this many epochs without a better validation AUC.',
    ),
    validationSample: setting(
      wholeUpTo(10_000_000),
      defaults.validationSample,
      'Validation sample',
      'How many validation responses are scored after each epoch. They are the same each time.',
    ),
  };
}

export type TrainingSettings = Record<'epochs' | 'patience' | 'validationSample', number>;

/** For a model that scores a whole history in one pass. */
export const LARGE_SAMPLE = 200_000;

/** A smaller rise does not renew the patience: on a large log the AUC can creep up for dozens of epochs. */
export const LEAST_GAIN = 3e-4;

type NumberSetting = z.ZodDefault<z.ZodNumber | z.ZodInt>;

const numberSetting =
  (schema: z.ZodNumber | z.ZodInt, title: string, description: string) =>
  (byDefault: number): NumberSetting =>
    setting(schema, byDefault, title, description);

/** Settings that mean the same in every network. Each takes the model's default. */
export const usual = {
  batchSize: numberSetting(wholeUpTo(256), 'Batch size', 'Sequences in one training step.'),
  maxLength: numberSetting(
    z.int().min(2).max(1000),
    'Longest sequence',
    'Longer histories are trained on in chunks of this many responses.',
  ),
  dropout: numberSetting(z.number().min(0).max(0.9), 'Dropout', 'The share of activations zeroed in training.'),
  learningRate: numberSetting(z.number().min(1e-8).max(1), 'Learning rate', "Adam's step size."),
  averagedSteps: numberSetting(
    wholeUpTo(10_000),
    'Averaged steps',
    'Predictions use an average of the weights over about this many steps. 1 turns it off.',
  ),
  heads: numberSetting(wholeUpTo(32), 'Attention heads', 'Must divide the width.'),
  layers: numberSetting(wholeUpTo(24), 'Layers', 'Transformer layers.'),
  width: numberSetting(z.int().min(2).max(1024), 'Width', 'The size of each embedding.'),
  hiddenWidth: numberSetting(wholeUpTo(4096), 'Hidden width', 'The size of the feed-forward layers.'),
  maskRate: numberSetting(
    z.number().min(0.01).max(1),
    'Mask rate',
    'The chance that a response is hidden for the model to recover.',
  ),
  fineTuneRate: numberSetting(
    z.number().min(0).max(1),
    'Fine-tune rate',
    'The chance that a sequence has only its last response hidden.',
  ),
};

/** Arguments for `refine`. */
export const headsDivideWidth: [
  (settings: { width: number; heads: number }) => boolean,
  { path: string[]; error: string },
] = [({ width, heads }) => width % heads === 0, { path: ['heads'], error: 'must divide the width' }];
