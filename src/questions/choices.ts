import { z } from 'zod';
import { setting } from '../common/settings';
import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('choices'),
  partCredit: setting(
    z.boolean(),
    false,
    'Part credit',
    'Each right choice earns its share, and each wrong one takes a share away.',
  ),
});

export const choices: KindDefinition<typeof schema> = {
  title: 'Several choices',
  schema,
  recognises: () => false,
  ruleFor: null,
};
