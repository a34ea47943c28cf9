// The linear last step of both shipped kinds of grader, from named features to the logits of the marks.
import { z } from 'zod';
import { argMax, softmax } from '../../statistics/softmax';
import { applyLinear } from '../../statistics/softmax-regression';
import { mean } from '../../statistics/summary';
import { MARKS } from '../types';
import type { Judgement } from './grader';

export const combinerSchema = z.object({
  features: z.array(z.string()),
  /** A row for each mark, and a column for each feature. */
  weights: z.array(z.array(z.number())).length(MARKS.length),
  bias: z.array(z.number()).length(MARKS.length),
});

export type Combiner = z.infer<typeof combinerSchema>;

export function encoderFeatures(logits: readonly number[]): Record<string, number> {
  return Object.fromEntries(MARKS.map((mark, index) => [mark, logits[index] - mean(logits)]));
}

/** The encoder's own logits, unchanged. */
export const ENCODER_ALONE: Combiner = {
  features: [...MARKS],
  weights: MARKS.map((row) => MARKS.map((column) => Number(row === column))),
  bias: MARKS.map(() => 0),
};

export function combine(combiner: Combiner, features: Record<string, number>): number[] {
  return applyLinear(
    combiner,
    combiner.features.map((name) => features[name]),
  );
}

/** Of an answer's judgements against its references, the one that gives it most credit. With none, all marks are as likely. */
export function kindest<Given extends Omit<Judgement, 'tooLong'>>(
  judgements: readonly Given[],
): Given | Omit<Judgement, 'tooLong'> {
  const credits = judgements.map(({ logits }) => softmax(logits)).map(([correct, partial]) => correct + partial / 2);
  return judgements[argMax(credits)] ?? { features: {}, logits: MARKS.map(() => 0) };
}

export function kindestJudgement(
  combiner: Combiner,
  comparisons: readonly Pick<Judgement, 'features' | 'embedding'>[],
): Omit<Judgement, 'tooLong'> {
  return kindest(comparisons.map((comparison) => ({ ...comparison, logits: combine(combiner, comparison.features) })));
}

export function scaleCombiner(combiner: Combiner, factor: number): Combiner {
  const scale = (values: number[]): number[] => values.map((value) => value * factor);
  return { ...combiner, weights: combiner.weights.map(scale), bias: scale(combiner.bias) };
}

/** The combiner whose logits are the sum of these two's. */
export function addCombiners(a: Combiner, b: Combiner): Combiner {
  return {
    features: [...a.features, ...b.features],
    weights: a.weights.map((row, mark) => [...row, ...b.weights[mark]]),
    bias: a.bias.map((bias, mark) => bias + b.bias[mark]),
  };
}
