import { score } from '../../statistics/scores';
import type { Log } from '../log';
import { seededFolds } from '../splits';
import { fitBkt, followBkt } from './bkt';
import { type Follow, predictStudent } from './follower';
import { fitForgetting, followForgetting } from './forgetting';
import { showsForgetting } from './forgetting-evidence';
import { fitLogistic, followLogistic } from './logistic';
import { fitRunningAverage, followRunningAverage } from './running-average';

/** Models that need no settings, and fit in a moment. */
export const quickModels = {
  'running-average': (log, students) => followRunningAverage(fitRunningAverage(log, students)),
  bkt: (log, students) => followBkt(fitBkt(log, students)),
  logistic: (log, students) => followLogistic(fitLogistic(log, students)),
  forgetting: (log, students) => followForgetting(fitForgetting(log, students)),
} satisfies Record<string, (log: Log, students: readonly number[]) => Follow>;

export type QuickModel = keyof typeof quickModels;

/** How well a model predicted the responses of students that it was not fitted to. */
export interface Trial {
  model: QuickModel;
  logLoss: number;
  accuracy: number;
}

const FOLDS = 5;

/**
 * Cross-validates the quick models on the same folds by student, the one that forgets only where the log shows
 * forgetting. The lowest log loss comes first.
 */
export function compareModels(log: Log): Trial[] {
  const { folds } = seededFolds(log, FOLDS);
  const models = (Object.keys(quickModels) as QuickModel[]).filter(
    (model) => model !== 'forgetting' || showsForgetting(log),
  );
  const trials = models.map((model) => {
    const chances = new Float32Array(log.correct.length);
    for (const { train, valid, test } of folds) {
      const follow = quickModels[model](log, [...train, ...valid]);
      for (const student of test) predictStudent(follow, log, student, chances);
    }
    const { logLoss, accuracy } = score(log.correct, chances);
    return { model, logLoss, accuracy };
  });
  return trials.sort((a, b) => a.logLoss - b.logLoss);
}
