// Schemas that the routes of several features share.
import { z } from 'zod';
import { MARKS } from '../grading/types';

export const id = z.uuid();
export const index = z.int().min(0);
export const column = index.nullable().optional();
export const name = z
  .string()
  .trim()
  .min(1, 'A name cannot be empty.')
  .max(200, 'A name can have at most 200 characters.');
export const path = z.string().min(1);
export const paths = z.array(path).min(1, 'Choose at least one file.');

export const byId = z.strictObject({ id });
export const renaming = z.strictObject({ id, name });
export const ofClass = z.strictObject({ classId: id });
export const ofAssignment = z.strictObject({ assignmentId: id });
/** Without an id, a new class or assignment is made. */
export const target = z.strictObject({ classId: id.optional(), assignmentId: id.optional() });
export const points = z.number('Points must be a number.').min(0, 'Points cannot be negative.').max(1_000_000);
export const ofQuestion = z.strictObject({ questionId: index });
/** The time at which mastery is asked about. */
export const asOf = z.number().min(-8e15).max(8e15).optional();
export const mark = z.enum(MARKS);
/** Names the undo history that an action goes into. */
export const tab = z.string().max(100).optional();
