import { z } from 'zod';

const calibration = z.object({ scale: z.number(), bias: z.array(z.number()) });

/** What a saved model says of a grader on a frozen entailment model. */
export const entailmentSchema = z.object({
  /** The reading stops after this many layers. */
  layers: z.int().positive(),
  /** In this many, the question does not attend to the rest, so it is read once for the whole class. */
  sharedLayers: z.int().nonnegative(),
  /** The logits are the mean of this many heads', whose weights are under `head0/` and so on. */
  heads: z.int().positive(),
  /** The names of the word-overlap features that the heads take. */
  overlap: z.array(z.string()),
  calibration: z.object({ marks: calibration, keyPoint: calibration }),
});

export type EntailmentSettings = z.infer<typeof entailmentSchema>;
export type Depth = Pick<EntailmentSettings, 'layers' | 'sharedLayers'>;
export type Calibration = z.infer<typeof calibration>;

export const calibrated = (logits: ArrayLike<number>, { scale, bias }: Calibration): number[] =>
  Array.from(logits, (logit, mark) => scale * logit + bias[mark]);
