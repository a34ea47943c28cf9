import { z } from 'zod';

import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('choice'),
});

export const choice: KindDefinition<typeof schema> = {
  title: 'Choice',
  schema,
  recognises: () => false,
  ruleFor: null,
};
