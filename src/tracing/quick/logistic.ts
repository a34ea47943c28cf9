import { sigmoid } from '../../statistics/sigmoid';
import {
  curvaturesOf,
  type DesignMatrix,
  type EarlierEstimate,
  logLoss,
  minimiseWithPriors,
} from '../../statistics/sparse-logistic';
import { type Log, NO_ITEM } from '../log';
import { type Follow, forEachRow } from './follower';
import { Counts, designMatrixOf, type Layout, layoutOf } from './logistic-features';

/**
 * Logistic regression after Gervet et al. (2020): the ease of the item and of its skills, and the logs of the student's
 * earlier right and wrong responses, overall and on those skills. The overall counts stand for the student's ability,
 * since a weight for each student would say nothing of a new one.
 */
export interface LogisticModel {
  layout: Layout;
  weights: Float64Array;
  /** The mean weight of each skill's items. */
  typicalItem: Float64Array;
}

/** The standard deviations of the normal priors. Those of counts are on the log of the weight. */
const PRIOR_DEVIATION = { bias: 2, skillOrItem: 0.8, count: 0.7, countOfOneSkill: 0.3 };
const USUAL_COUNT_WEIGHT = 0.4;

/** There is a parameter for each weight, then two that the skills share: for right counts and for wrong ones. */
function sharedParameter({ right, wrong, bias, size }: Layout, feature: number): number | null {
  if (feature < right || feature >= bias) return null;
  return feature < wrong ? size : size + 1;
}

function priorDeviationOf(layout: Layout, parameter: number): number {
  if (parameter < layout.right || parameter >= layout.size) return PRIOR_DEVIATION.count;
  if (parameter < layout.bias) return PRIOR_DEVIATION.countOfOneSkill;
  return parameter === layout.bias ? PRIOR_DEVIATION.bias : PRIOR_DEVIATION.skillOrItem;
}

/** Weights on counts are kept positive, so that a right response always raises a chance and a wrong one lowers it. */
function weightsOf(layout: Layout, parameters: Float64Array): Float64Array {
  return parameters.subarray(0, layout.size).map((own, feature) => {
    if (feature >= layout.bias) return own;
    const shared = sharedParameter(layout, feature);
    return USUAL_COUNT_WEIGHT * Math.exp(own + (shared === null ? 0 : parameters[shared]));
  });
}

/** Turns sums over the weights into sums over the parameters. `factor` is how fast a weight on counts changes. */
function toParameters(layout: Layout, sums: Float64Array, factor: (feature: number) => number): void {
  for (let feature = 0; feature < layout.bias; feature++) {
    sums[feature] *= factor(feature);
    const shared = sharedParameter(layout, feature);
    if (shared !== null) sums[shared] += sums[feature];
  }
}

/** The reverse of `weightsOf`. The first skill must have had no responses, so that its weights are the shared ones. */
export function parametersBehind(layout: Layout, weights: Float32Array): Float64Array {
  const logOf = (feature: number): number => Math.log(weights[feature] / USUAL_COUNT_WEIGHT);
  const parameters = Float64Array.from([...weights, logOf(layout.right), logOf(layout.wrong)]);
  for (let feature = 0; feature < layout.bias; feature++) {
    const shared = sharedParameter(layout, feature);
    parameters[feature] = logOf(feature) - (shared === null ? 0 : parameters[shared]);
  }
  return parameters;
}

function fitWeights(design: DesignMatrix, layout: Layout, earlier?: EarlierEstimate): Float64Array {
  const precisions = Float64Array.from(
    { length: layout.size + 2 },
    (_, index) => priorDeviationOf(layout, index) ** -2,
  );
  const curvatures = curvaturesOf(design, precisions.length);
  toParameters(layout, curvatures, () => USUAL_COUNT_WEIGHT ** 2);

  const lossAt = (parameters: Float64Array, gradient: Float64Array): number => {
    const weights = weightsOf(layout, parameters);
    const loss = logLoss(design, weights, gradient);
    toParameters(layout, gradient, (feature) => weights[feature]);
    return loss;
  };
  return weightsOf(layout, minimiseWithPriors(lossAt, curvatures, precisions, earlier));
}

/** @param design Its features may go on past the log's own, up to the layout's size. */
export function fitLogistic(
  log: Log,
  students: readonly number[],
  layout = layoutOf(log),
  design = designMatrixOf(log, students, layout),
  earlier?: EarlierEstimate,
): LogisticModel {
  const weights = fitWeights(design, layout, earlier);
  const sums = new Float64Array(log.skills.length);
  const responses = new Float64Array(log.skills.length);
  for (const student of students) {
    forEachRow(log, student, (row, skills) => {
      for (const skill of skills) {
        if (log.item[row] !== NO_ITEM) sums[skill] += weights[layout.item + log.item[row]];
        responses[skill]++;
      }
    });
  }
  return { layout, weights, typicalItem: sums.map((sum, skill) => sum / Math.max(1, responses[skill])) };
}

export function followLogistic({ layout, weights, typicalItem }: LogisticModel): Follow {
  return () => {
    const counts = new Counts(layout);
    function logitOf(skills: readonly number[], item: number): number {
      let logit = 0;
      counts.features(skills, item, (feature, value) => (logit += weights[feature] * value));
      return logit;
    }
    return {
      predict: (skills, item) => sigmoid(logitOf(skills, item)),
      mastery: (skill) => sigmoid(logitOf([skill], NO_ITEM) + typicalItem[skill]),
      evidence: (skill) => counts.evidence(skill),
      observe: (skills, correct) => counts.add(skills, correct),
    };
  };
}
