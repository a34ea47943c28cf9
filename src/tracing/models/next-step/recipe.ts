// How our baseline networks are trained, where that is not how their papers did it.
import { z } from 'zod';
import { setting } from '../../../common/settings';
import { LARGE_SAMPLE, LEAST_GAIN, usualSettings } from '../settings';

export const GRADIENT_LIMIT = 1;

/** The last settings of each of them. */
export const recipeSettings = {
  packed: setting(
    z.boolean(),
    true,
    'Packed batches',
    'Short histories share a row of a batch, and long ones are cut at new places in each epoch.',
  ),
  gradientLimit: setting(
    z.number().min(0).max(1000),
    GRADIENT_LIMIT,
    'Gradient limit',
    'Gradients are scaled down to this norm. 0 turns it off.',
  ),
  ...usualSettings({ epochs: 100, patience: 3 }),
  leastGain: setting(
    z.number().min(0).max(0.1),
    LEAST_GAIN,
    'Least gain',
    'A smaller rise in the validation AUC does not renew the patience.',
  ),
  ...usualSettings({ validationSample: LARGE_SAMPLE }),
};

/** The stopping rule is pyKT's, since several of the papers give none. */
export const PLAIN_RECIPE = {
  averagedSteps: 1,
  packed: false,
  gradientLimit: 0,
  epochs: 200,
  patience: 10,
  leastGain: 0,
};
