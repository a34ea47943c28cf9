// What a domain of a grading study says about its task, beside its data.
import { z } from 'zod';
import { type Target, targetSchema, THREE_MARKS } from '../../grading/targets';
import { GRADING_MEASURES, type GradingMeasure, measuresFor } from '../measures';

export const TASKS = ['marks', 'labels', 'semeval-2way', 'semeval-3way', 'semeval-5way', 'score'] as const;
export type Task = (typeof TASKS)[number];

export const taskChoices = z.object({
  /** By default, our three marks. */
  predict: z.enum(TASKS).optional(),
  /** What each of these labels counts as. Null leaves its answers out. */
  merge: z.record(z.string(), z.string().trim().min(1).nullable()).optional(),
  /** The lowest and highest score. By default, those of the training answers. */
  scale: z.tuple([z.number(), z.number()]).optional(),
  /** The one that chooses, is set in bold and is compared. By default, macro-F1 or RMSE. */
  measure: z.enum(GRADING_MEASURES).optional(),
});

/** What preparing a study finds out about a domain. Version 0.1.0 stored neither. */
export const preparedTask = z.object({
  target: targetSchema.optional(),
  /** Of each test question that has no training answers, this many are kept for giving marks, and no row is scored on them. */
  reserved: z.int().optional(),
});

export type TaskChoices = z.infer<typeof taskChoices>;
type PreparedTask = TaskChoices & z.infer<typeof preparedTask>;

/** Marks are hashed without the file's own labels, so that they keep the hashes of sets that lack those. */
export const answersKindOf = ({ predict = 'marks' }: TaskChoices): 'answers' | 'labelled' =>
  predict === 'marks' ? 'answers' : 'labelled';

export const targetOf = ({ target = THREE_MARKS }: PreparedTask): Target => target;

export const mainMeasureOf = (set: PreparedTask): GradingMeasure => set.measure ?? measuresFor(targetOf(set))[0];

/** What the task adds to a run's key. Three marks, scored on every answer, add nothing: stored runs keep their keys. */
export function taskIdentity(set: PreparedTask): unknown[] {
  const isPlain = answersKindOf(set) === 'answers' && mainMeasureOf(set) === 'macroF1' && !set.reserved;
  return isPlain ? [] : [set.predict ?? 'marks', set.merge, targetOf(set), mainMeasureOf(set), set.reserved];
}
