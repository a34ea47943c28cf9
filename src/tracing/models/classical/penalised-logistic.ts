// What IRT, PFA and DAS3H share: each is a logistic regression with an L2 penalty, on features of its own.
import { z } from 'zod';
import { setting } from '../../../common/settings';
import type { FloatArrays } from '../../../engine/arrays';
import { sigmoid } from '../../../statistics/sigmoid';
import {
  curvaturesOf,
  type DesignMatrix,
  designMatrix,
  type EarlierEstimate,
  type EmitFeature,
  logLoss,
  minimiseWithPriors,
} from '../../../statistics/sparse-logistic';
import { forEachRow } from '../../quick/follower';
import { LARGE_SAMPLE, usualSettings } from '../settings';
import { asWeights, type ClassicalModel, type ModelFollower } from './classical-model';
import { earlierEstimate, type Relocate } from './earlier-fit';

export const penalisedSettings = z.strictObject({
  penalty: setting(
    z.number().min(0.001).max(10_000),
    1,
    'Penalty',
    "The strength of the L2 penalty, which draws weights towards zero. It is 1 / C in scikit-learn's terms.",
  ),
  ...usualSettings({ epochs: 1, patience: 1, validationSample: LARGE_SAMPLE }),
});

export type PenalisedSettings = z.infer<typeof penalisedSettings>;

/** The first feature of every model, which is always 1. */
export const INTERCEPT = 0;
/** Only enough to keep the intercept finite where every response is right. */
const INTERCEPT_PRECISION = 0.25;

/** The weights of `size` features, and their mean log loss. */
export function fitPenalised(
  design: DesignMatrix,
  size: number,
  penalty: number,
  earlier?: EarlierEstimate,
): { weights: Float64Array; loss: number } {
  const precisions = new Float64Array(size).fill(penalty);
  precisions[INTERCEPT] = INTERCEPT_PRECISION;
  const lossAt = (weights: Float64Array, gradient: Float64Array): number => logLoss(design, weights, gradient);
  const weights = minimiseWithPriors(lossAt, curvaturesOf(design, size), precisions, earlier);
  return { weights, loss: lossAt(weights, new Float64Array(size)) / design.correct.length };
}

/** One student's responses so far, as the features of their next one. */
export interface History extends Pick<ModelFollower, 'observe'> {
  features(emit: EmitFeature, skills: readonly number[], item: number, time: number): void;
}

/** Fits and follows a regression on `size` features. Its one array of weights is named `weights`. */
export function regressionOnHistory(
  startHistory: () => History,
  size: number,
  penalty: number,
  relocate: Relocate,
  intercept = true,
): Pick<ClassicalModel, 'fit' | 'follow'> {
  return {
    fit(log) {
      const design = designMatrix((emit, endRow) => {
        for (const student of log.students.keys()) {
          const history = startHistory();
          forEachRow(log, student, (row, skills) => {
            if (intercept) emit(INTERCEPT, 1);
            history.features(emit, skills, log.item[row], log.clock?.asked[row] ?? NaN);
            endRow(log.correct[row]);
            history.observe(skills, log.correct[row], log.item[row], log.clock?.answered[row] ?? NaN);
          });
        }
      });
      const { weights, loss } = fitPenalised(design, size, penalty, earlierEstimate(log.earlier, size, relocate));
      return { weights: asWeights({ weights }), loss };
    },
    follow:
      ({ weights: { data } }: FloatArrays) =>
      () => {
        const history = startHistory();
        return {
          observe: history.observe,
          predict(skills, item, time = NaN) {
            let logit = data[INTERCEPT];
            history.features((feature, value) => (logit += data[feature] * value), skills, item, time);
            return sigmoid(logit);
          },
        };
      },
  };
}
