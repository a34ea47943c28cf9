import { z } from 'zod';
import { setting } from '../common/settings';
import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('term'),
  allowSlips: setting(z.boolean(), true, 'Allow a slip of spelling', 'Unless the slip makes another term.'),
});

export const term: KindDefinition<typeof schema> = { title: 'Term', schema, recognises: () => false, ruleFor: null };
