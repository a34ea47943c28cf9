import { z } from 'zod';
import { index } from './inputs';

export interface Page<Item> {
  items: Item[];
  total: number;
}

/** The inputs that choose a page of at most `most` items. */
export const page = (most: number): { offset: z.ZodDefault<z.ZodInt>; limit: z.ZodDefault<z.ZodInt> } => ({
  offset: index.default(0),
  limit: z.int().min(1).max(most).default(50),
});
