import { z } from 'zod';
import { applyLinear } from '../../statistics/softmax-regression';
import { MARKS } from '../types';

export const combinerSchema = z.object({
  features: z.array(z.string()),
  /** A row for each mark, and a column for each feature. */
  weights: z.array(z.array(z.number())).length(MARKS.length),
  bias: z.array(z.number()).length(MARKS.length),
});

/** Turns named features into calibrated logits of the marks. */
export type Combiner = z.infer<typeof combinerSchema>;

export function encoderFeatures(logits: readonly number[]): Record<string, number> {
  const mean = logits.reduce((sum, logit) => sum + logit) / logits.length;
  return Object.fromEntries(MARKS.map((mark, index) => [mark, logits[index] - mean]));
}

/** The encoder's own verdict, unchanged. */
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

export function sharpened(combiner: Combiner, factor: number): Combiner {
  const scaled = (values: number[]): number[] => values.map((value) => value * factor);
  return { ...combiner, weights: combiner.weights.map(scaled), bias: scaled(combiner.bias) };
}

/** The combiner whose logits are the sum of these two's. */
export function summed(a: Combiner, b: Combiner): Combiner {
  return {
    features: [...a.features, ...b.features],
    weights: a.weights.map((row, mark) => [...row, ...b.weights[mark]]),
    bias: a.bias.map((bias, mark) => bias + b.bias[mark]),
  };
}
