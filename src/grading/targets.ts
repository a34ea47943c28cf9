// What a domain of a study predicts: our three marks, other labels, or a score.
import { z } from 'zod';
import { type LabelledAnswer, MARKS } from './types';

export const targetSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['marks', 'labels']),
    labels: z.array(z.string()),
    /** Those whose own F1 is left out of the macro average. */
    unaveraged: z.array(z.string()),
  }),
  z.object({ kind: z.literal('score'), lowest: z.number(), highest: z.number() }),
]);

export type Target = z.infer<typeof targetSchema>;

export const THREE_MARKS: Target = { kind: 'marks', labels: [...MARKS], unaveraged: [] };

export interface TargetedAnswer extends LabelledAnswer {
  /** The place of its label among the target's, or its score. */
  truth: number;
}

export interface Prediction {
  /** The place of a label among the target's, or a score. */
  value: number;
  /** Of each of the target's labels. Empty for a score. */
  chances: number[];
}
