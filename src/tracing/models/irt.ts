// One-parameter item response theory, the Rasch model. The log odds of a right answer are the student's ability plus the
// item's ease. Nothing is learnt or forgotten: only the estimate of a new student's ability moves as they answer.
import type { FloatArrays } from '../../engine/arrays';
import { sigmoid } from '../../statistics/sigmoid';
import { designMatrix } from '../../statistics/sparse-logistic';
import { mean } from '../../statistics/summary';
import { NO_ITEM } from '../log';
import { forEachRow } from '../quick/follower';
import { asWeights, buildClassical, type ModelFollower, type TrainingLog } from './classical/classical-model';
import { earlierEstimate } from './classical/earlier-fit';
import { parameterTable } from './classical/parameters';
import { fitPenalised, INTERCEPT, type PenalisedSettings, penalisedSettings } from './classical/penalised-logistic';
import type { TracingModel } from './model';

const NEWTON = { mostSteps: 50, longestStep: 1, tolerance: 1e-4 };

/** Fits abilities and eases together, and keeps the eases. Where a response has no item, its skills stand for one. */
function fit(log: TrainingLog, penalty: number): { weights: FloatArrays; loss: number } {
  const firstItem = INTERCEPT + 1;
  const firstSkill = firstItem + log.items.length;
  const firstStudent = firstSkill + log.skills.length;
  const design = designMatrix((emit, endRow) => {
    for (const student of log.students.keys()) {
      forEachRow(log, student, (row, skills) => {
        emit(INTERCEPT, 1);
        emit(firstStudent + student, 1);
        if (log.item[row] !== NO_ITEM) emit(firstItem + log.item[row], 1);
        else for (const skill of skills) emit(firstSkill + skill, 1 / skills.length);
        endRow(log.correct[row]);
      });
    }
  });
  const size = firstStudent + log.students.length;
  const earlier = earlierEstimate(log.earlier, size, ({ itemEase, skillEase }) => {
    // The unknown skill has no responses, so its ease is the intercept.
    const [intercept] = skillEase.data;
    const own = (ease: number): number => ease - intercept;
    return [
      [INTERCEPT, [intercept]],
      [firstItem, itemEase.data.map(own)],
      [firstSkill, skillEase.data.map(own)],
    ];
  });
  const { weights, loss } = fitPenalised(design, size, penalty, earlier);

  // An item that no training student met is taken to be as easy as its skills' responses were on average.
  const sums = new Float64Array(log.skills.length);
  const responses = new Float64Array(log.skills.length);
  log.item.forEach((item, row) => {
    for (const skill of log.skillSets[log.skillSet[row]]) {
      sums[skill] += weights[item === NO_ITEM ? firstSkill + skill : firstItem + item];
      responses[skill]++;
    }
  });
  const itemEase = weights.subarray(firstItem, firstSkill).map((ease) => weights[INTERCEPT] + ease);
  const skillEase = sums.map(
    (sum, skill) => weights[INTERCEPT] + (responses[skill] > 0 ? sum / responses[skill] : weights[firstSkill + skill]),
  );
  return { weights: asWeights({ itemEase, skillEase }), loss };
}

/** The most probable ability under the penalty, for `right` right answers to items with these odds at ability 0. */
function estimateAbility(odds: readonly number[], right: number, penalty: number, guess: number): number {
  let ability = guess;
  for (let count = 0; count < NEWTON.mostSteps; count++) {
    const factor = Math.exp(ability);
    let slope = right - penalty * ability;
    let curvature = penalty;
    for (const itemOdds of odds) {
      const wrong = 1 / (1 + itemOdds * factor);
      slope -= 1 - wrong;
      curvature += wrong * (1 - wrong);
    }
    const step = Math.max(-NEWTON.longestStep, Math.min(NEWTON.longestStep, slope / curvature));
    ability += step;
    if (Math.abs(step) < NEWTON.tolerance) break;
  }
  return ability;
}

function follow({ itemEase, skillEase }: FloatArrays, penalty: number): () => ModelFollower {
  const easeOf = (skills: readonly number[], item: number): number =>
    item === NO_ITEM ? mean(skills.map((skill) => skillEase.data[skill])) : itemEase.data[item];
  return () => {
    const odds: number[] = [];
    let right = 0;
    let ability = 0;
    return {
      predict(skills, item) {
        ability = estimateAbility(odds, right, penalty, ability);
        return sigmoid(ability + easeOf(skills, item));
      },
      observe(skills, correct, item) {
        odds.push(Math.exp(easeOf(skills, item)));
        right += correct;
      },
    };
  };
}

export const irt: TracingModel<PenalisedSettings> = {
  name: 'irt',
  title: 'IRT',
  description:
    "One-parameter item response theory: the item's ease, and one ability estimated from the student's answers so far. One epoch fits it fully.",
  settings: penalisedSettings,
  classical: true,
  asPublished: {},
  effort: () => 6,

  build: ({ penalty }, vocabulary) =>
    buildClassical(vocabulary, {
      fit: (log) => fit(log, penalty),
      follow: (weights) => follow(weights, penalty),
      parameters: ({ skillEase }) =>
        parameterTable(vocabulary, [
          {
            name: 'Ease',
            meaning: "The log odds of an average student's right answer, as a mean over the skill's items.",
            of: (skill) => skillEase.data[skill],
          },
        ]),
    }),
};
