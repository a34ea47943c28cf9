// Every measure is a function of sums over rows. So each student's rows are added up once, and a resample only adds
// up students.
import { type CalibrationBin, calibrationBins } from '../statistics/calibration';
import { placementsOf } from '../statistics/ranking';
import { lossOf } from '../statistics/scores';
import { mean } from '../statistics/summary';
import type { Cases, Measure, Task } from './types';

export const MEASURES: Record<Task, Measure[]> = {
  tracing: ['auc', 'accuracy', 'rmse', 'logLoss', 'predicted', 'observed', 'bias'],
  labels: ['accuracy', 'macroF1', 'auc', 'predicted', 'observed', 'bias'],
  score: ['meanAbsoluteError', 'rmse', 'correlation', 'auc', 'predicted', 'observed', 'bias'],
};

export type Values = Partial<Record<Measure, number>>;

export interface Formula {
  /** What the row at this place among the slice's rows adds to each sum. */
  terms(place: number): number[];
  /** NaN where a measure is undefined. */
  values(sums: Float64Array): Values;
}

function chanceFormula({ truths, predicted }: Cases, rows: number[]): Formula {
  return {
    terms(place) {
      const outcome = truths[rows[place]];
      const chance = predicted[rows[place]];
      const hit = Number(Number(chance >= 0.5) === outcome);
      return [1, outcome, chance, hit, (chance - outcome) ** 2, lossOf(outcome, chance)];
    },
    values: ([count, right, chances, hits, squares, loss]) => ({
      accuracy: hits / count,
      rmse: Math.sqrt(squares / count),
      logLoss: loss / count,
      predicted: chances / count,
      observed: right / count,
      bias: (chances - right) / count,
    }),
  };
}

function labelFormula({ truths, predicted, confidence }: Cases, rows: number[]): Formula {
  const labels = [...new Set(rows.flatMap((row) => [truths[row], predicted[row]]))];
  return {
    terms(place) {
      const row = rows[place];
      const hit = Number(truths[row] === predicted[row]);
      const occurrences = labels.map((label) => Number(truths[row] === label) + Number(predicted[row] === label));
      return [1, hit, confidence?.[row] ?? NaN, ...occurrences, ...occurrences.map((times) => times * hit)];
    },
    values([count, hits, confidences, ...byLabel]) {
      const f1s = labels.flatMap((_, label) => (byLabel[label] ? byLabel[labels.length + label] / byLabel[label] : []));
      return {
        accuracy: hits / count,
        macroF1: mean(f1s),
        predicted: confidences / count,
        observed: confidence ? hits / count : NaN,
        bias: (confidences - hits) / count,
      };
    },
  };
}

function scoreFormula({ truths, predicted }: Cases, rows: number[]): Formula {
  return {
    terms(place) {
      const x = truths[rows[place]];
      const y = predicted[rows[place]];
      return [1, x, y, x * x, y * y, x * y, Math.abs(x - y), (x - y) ** 2];
    },
    values([count, x, y, xx, yy, xy, distances, squares]) {
      const variances = [xx - (x * x) / count, yy - (y * y) / count];
      const bothVary = variances.every((variance) => variance > 1e-9 * count);
      return {
        meanAbsoluteError: distances / count,
        rmse: Math.sqrt(squares / count),
        correlation: bothVary ? (xy - (x * y) / count) / Math.sqrt(variances[0] * variances[1]) : NaN,
        predicted: y / count,
        observed: x / count,
        bias: (y - x) / count,
      };
    },
  };
}

const FORMULAS = { tracing: chanceFormula, labels: labelFormula, score: scoreFormula };

/**
 * A resample's AUC is taken to first order, from the rows' placements in the whole slice, as in DeLong's method.
 *
 * @param rows In descending order of the ranking's scores.
 */
export function formulaFor(cases: Cases, rows: number[], withAuc: boolean): Formula {
  const own = FORMULAS[cases.task](cases, rows);
  if (!withAuc || !cases.ranking) return own;
  const { outcomes } = cases.ranking;
  const { auc, placements } = placementsOf({ ...cases.ranking, weights: cases.weights }, rows);
  return {
    terms(place) {
      const outcome = outcomes[rows[place]];
      const terms = own.terms(place);
      terms.push(outcome, outcome * placements[place], 1 - outcome, (1 - outcome) * placements[place]);
      return terms;
    },
    values(sums) {
      const [ones, ofOnes, zeros, ofZeros] = sums.subarray(-4);
      const values = own.values(sums);
      values.auc = Math.min(1, Math.max(0, ofOnes / ones + ofZeros / zeros - auc));
      return values;
    },
  };
}

/** Gives a slice's ten bins: of chances, of a grader's confidence, or of the range that all the scores span. */
export function calibrator({
  task,
  truths,
  predicted,
  confidence,
  weights,
}: Cases): (rows: number[]) => CalibrationBin[] {
  const claims = task === 'labels' ? confidence : predicted;
  if (!claims) return () => [];
  const outcomes = task === 'labels' ? truths.map((truth, row) => Number(truth === predicted[row])) : truths;
  const extreme = (pick: (a: number, b: number) => number): number =>
    truths.reduce((most, truth, row) => pick(most, pick(truth, predicted[row])), truths[0]);
  const low = task === 'score' ? extreme(Math.min) : 0;
  const range = task === 'score' ? extreme(Math.max) - low || 1 : 1;
  return (rows) =>
    calibrationBins(
      rows.map((row) => (outcomes[row] - low) / range),
      new Float32Array(rows.map((row) => (claims[row] - low) / range)),
      10,
      rows.map((row) => weights[row]),
    ).map((bin) => ({ ...bin, predicted: low + range * bin.predicted, observed: low + range * bin.observed }));
}
