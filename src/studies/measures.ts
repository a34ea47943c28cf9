// The measures that a study reports, and which of them suit what a domain predicts.
import type { Target } from '../grading/targets';
import type { Scored, WeightedScore } from '../statistics/bootstrap';
import {
  accuracy,
  macroF1,
  pearson,
  quadraticKappa,
  rootMeanSquaredError,
  supportWeightedF1,
} from '../statistics/grading-measures';

export const GRADING_MEASURES = [
  'macroF1',
  'macroF1OfAll',
  'weightedF1',
  'accuracy',
  'rmse',
  'pearson',
  'weightedKappa',
] as const;

export type GradingMeasure = (typeof GRADING_MEASURES)[number];
export type Measure = 'auc' | GradingMeasure;

/** As they stand within a sentence. */
export const MEASURE_NAMES: Record<Measure, string> = {
  auc: 'AUC',
  macroF1: 'macro-F1',
  macroF1OfAll: 'macro-F1 of all labels',
  weightedF1: 'weighted F1',
  accuracy: 'accuracy',
  rmse: 'RMSE',
  pearson: "Pearson's r",
  weightedKappa: 'quadratic weighted kappa',
};

/** 1 where a higher value is better, and −1 where a lower one is. */
export const directionOf = (measure: Measure): 1 | -1 => (measure === 'rmse' ? -1 : 1);

/** The usual one first. */
export function measuresFor(target: Target): GradingMeasure[] {
  if (target.kind === 'score') return ['rmse', 'pearson', 'weightedKappa'];
  return [
    'macroF1',
    ...(target.unaveraged.length > 0 ? (['macroF1OfAll'] as const) : []),
    'weightedF1',
    'accuracy',
    // Other labels have no order.
    ...(target.kind === 'marks' ? (['weightedKappa'] as const) : []),
  ];
}

/** Kappa counts whole points, or tenths of a scale that is too short to have them. */
function kappaStep(target: Target): number {
  const range = target.kind === 'score' ? target.highest - target.lowest : Infinity;
  return range < 2 ? range / 10 : 1;
}

export function scorerOf(measure: GradingMeasure, target: Target): (scored: Scored) => WeightedScore {
  const unaveraged = target.kind === 'score' ? [] : target.unaveraged.map((label) => target.labels.indexOf(label));
  return {
    macroF1: (scored: Scored) => macroF1(scored, unaveraged),
    macroF1OfAll: (scored: Scored) => macroF1(scored),
    weightedF1: supportWeightedF1,
    accuracy,
    rmse: rootMeanSquaredError,
    pearson,
    weightedKappa: (scored: Scored) => quadraticKappa(scored, kappaStep(target)),
  }[measure];
}

/** Null where it is undefined, as a correlation is if nothing varies. */
export function measureOf(measure: GradingMeasure, target: Target, scored: Scored): number | null {
  if (scored.groups.length === 0) return null;
  const once = new Uint16Array(1 + scored.groups.reduce((last, group) => Math.max(last, group))).fill(1);
  const value = scorerOf(measure, target)(scored)(once);
  return Number.isFinite(value) ? value : null;
}
