import type { z } from 'zod';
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
