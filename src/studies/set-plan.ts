import type { Log } from '../tracing/log';
import { planRun, type RunPlan } from '../tracing/plan';
import type { RunRequest } from '../tracing/run-types';
import { splitRequestOf } from './set-split';
import type { TracingStudy } from './study';

/**
 * How a study splits one of its logs, which is the same for its runs, its fold files and its outside rows.
 *
 * @param run Of a run that trains, or only the folds that are wanted. The split does not depend on the model.
 */
export function planOfSet(study: TracingStudy, set: number, log: Log, run: Partial<RunRequest> = {}): RunPlan {
  return planRun(log, { model: 'bidkt', ...run, ...splitRequestOf(study.sets[set]), foldCount: study.foldCount });
}
