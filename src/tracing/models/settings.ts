import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { mapValues } from '../../engine/arrays';

/** What the training loop reads. Every model has these. */
export type TrainingSettings = Record<'epochs' | 'patience' | 'validationSample', number>;

/** For a model that scores a whole history in one pass. */
export const LARGE_SAMPLE = 200_000;

/** A smaller rise does not renew the patience: on a large log the AUC can creep up for dozens of epochs. */
export const LEAST_GAIN = 3e-4;

const count = wholeUpTo(10_000);

/** The schema, title and description of each setting that means the same in every model. */
const USUAL = {
  batchSize: [wholeUpTo(256), 'Batch size', 'Sequences in one training step.'],
  maxLength: [
    z.int().min(2).max(1000),
    'Longest sequence',
    'Longer histories are trained on in chunks of this many responses.',
  ],
  dropout: [z.number().min(0).max(0.9), 'Dropout', 'The share of activations zeroed in training.'],
  learningRate: [z.number().min(1e-8).max(1), 'Learning rate', "Adam's step size."],
  averagedSteps: [
    count,
    'Averaged steps',
    'Predictions use an average of the weights over about this many steps. 1 turns it off.',
  ],
  heads: [wholeUpTo(32), 'Attention heads', 'Must divide the width.'],
  layers: [wholeUpTo(24), 'Layers', 'Transformer layers.'],
  width: [z.int().min(2).max(1024), 'Width', 'The size of each embedding.'],
  hiddenWidth: [wholeUpTo(4096), 'Hidden width', 'The size of the feed-forward layers.'],
  itemPenalty: [
    z.number().min(0).max(10_000),
    'Item penalty',
    "The L2 penalty on each item's own weights, against the summed loss of all responses.",
  ],
  maskRate: [
    z.number().min(0.01).max(1),
    'Mask rate',
    'The chance that a response is hidden for the model to recover.',
  ],
  fineTuneRate: [
    z.number().min(0).max(1),
    'Fine-tune rate',
    'The chance that a sequence has only its last response hidden.',
  ],
  epochs: [count, 'Most epochs', 'Training ends here if it has not stopped early.'],
  patience: [count, 'Patience', 'Stop after this many epochs without a better validation AUC.'],
  validationSample: [
    wholeUpTo(10_000_000),
    'Validation sample',
    'How many validation responses are scored after each epoch. They are the same each time.',
  ],
} as const;

/** Some of those settings, in the order given and with a model's own defaults. */
export function usualSettings<Name extends keyof typeof USUAL>(
  defaults: Record<Name, number>,
): Record<Name, z.ZodDefault<z.ZodNumber>> {
  return mapValues(defaults, (byDefault: number, name) => {
    const [schema, title, description] = USUAL[name as Name];
    return setting<z.ZodNumber>(schema, byDefault, title, description);
  });
}

/** For parts that a paper lacks, and that let rare skills and items learn from the others. */
export const sharedPartsSetting = (description: string): z.ZodDefault<z.ZodBoolean> =>
  setting(z.boolean(), true, 'Shared parts', description);

/** Arguments for `refine`. */
export const headsDivideWidth: [
  (settings: { width: number; heads: number }) => boolean,
  { path: string[]; error: string },
] = [({ width, heads }) => width % heads === 0, { path: ['heads'], error: 'must divide the width' }];
