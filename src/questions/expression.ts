import { z } from 'zod';

import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('expression'),
});

export const expression: KindDefinition<typeof schema> = {
  title: 'Expression',
  schema,
  recognises: () => false,
  ruleFor: null,
};
