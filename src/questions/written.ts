import { z } from 'zod';

import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('written'),
});

export const written: KindDefinition<typeof schema> = {
  title: 'Written answer',
  schema,
  recognises: () => true,
  ruleFor: null,
};
