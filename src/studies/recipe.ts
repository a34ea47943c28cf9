// A recipe says how data was imported, so that a copy of its files can be read to the same hash.
import { z } from 'zod';
import { MARKS } from '../grading/types';
import { TIME_UNITS } from '../tracing/import/units';

export const sha256 = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 hexadecimal digits');

/** The corrections that were made to the import of a log, or of marked answers. */
export const corrections = z.object({
  /** By role: a heading, a position counted from 0, or null for no column. */
  columns: z.record(z.string(), z.union([z.string(), z.int().min(0)]).nullable()).optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  passMark: z.number().optional(),
  timeUnit: z.enum(TIME_UNITS).optional(),
  durationUnit: z.enum(TIME_UNITS).optional(),
  labels: z.record(z.string(), z.enum(MARKS).nullable()).optional(),
  keepLabels: z.boolean().optional(),
  correctFrom: z.number().optional(),
  incorrectUpTo: z.number().optional(),
});

/** It is published with a study, so it names no file and no student. */
export const recipeSchema = z.strictObject({
  ...corrections.shape,
  /** In the order in which they were read. `role` is a part of a split, or the table of questions. */
  files: z
    .array(z.strictObject({ sha256, role: z.enum(['train', 'valid', 'test', 'questions']).optional() }))
    .optional(),
});

export type Recipe = z.infer<typeof recipeSchema>;

export interface RecipeFile {
  path: string;
  role?: NonNullable<Recipe['files']>[number]['role'];
}

/** Leaves out whatever is not one of a recipe's options. */
export const recipeOptions = (given: object): Recipe => corrections.parse(JSON.parse(JSON.stringify(given)));
