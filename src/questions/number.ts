import { z } from 'zod';
import { setting } from '../common/settings';
import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('number'),
  tolerance: setting(z.number().min(0).max(100), 0, 'Tolerance (%)', 'How far an answer may be from the reference.'),
  unitCredit: setting(
    z.number().min(0).max(1),
    0,
    'Credit without the unit',
    'The share that the right number earns if its unit is missing or wrong.',
  ),
});

export const number: KindDefinition<typeof schema> = {
  title: 'Number',
  schema,
  recognises: () => false,
  ruleFor: null,
};
