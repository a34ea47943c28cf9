import { historyLength, type Log } from '../../tracing/log';
import { compareModels, quickModels } from '../../tracing/quick/choose';
import { type Follow, skillFollower } from '../../tracing/quick/follower';
import type { Assignment, ClassRecord } from '../types';
import { logOf } from './class-log';
import { assignmentsIn, type ClassInteraction, interactionsOf } from './interactions';
import type { Method } from './types';

/** A model needs this many students who have each given this many answers that count. */
const NEEDED = { students: 8, answers: 3 };

export interface ClassModel {
  method: Method;
  follow: Follow;
}

/** The log has every student in the class's order, and a row for each of `interactions`. */
export interface TracedClass extends ClassModel {
  record: ClassRecord;
  interactions: ClassInteraction[];
  log: Log;
  /** As in `MasteryBasis`. */
  asOf?: number;
  /** Those with an interaction whose date is a guess. */
  undated: Assignment[];
}

function followCounts(skills: number): Follow {
  return () => {
    const right = new Uint32Array(skills);
    const responses = new Uint32Array(skills);
    return skillFollower(
      (skill) => right[skill] / Math.max(1, responses[skill]),
      (skill, correct) => {
        right[skill] += correct;
        responses[skill]++;
      },
    );
  };
}

/** Fits whichever model wins a cross-validation on the class, or settles for plain counts if it has too few marks. */
export function fitClassModel(log: Log): ClassModel {
  const everyone = [...log.students.keys()];
  const students = everyone.filter((index) => historyLength(log, index) >= NEEDED.answers).length;
  if (students < NEEDED.students) {
    return { method: { kind: 'counts', students, needed: NEEDED }, follow: followCounts(log.skills.length) };
  }
  const trials = compareModels(log);
  return { method: { kind: 'model', trials }, follow: quickModels[trials[0].model](log, everyone) };
}

const countsTime = (method: Method): boolean => method.kind === 'model' && method.trials[0].model === 'forgetting';

/**
 * What `masteryOf`, `timelineOf` and `reteachOf` start from.
 * @param asOf Later assignments are left out, even of the fit.
 */
export function traceClass(whole: ClassRecord, fit = fitClassModel, asOf?: number): TracedClass {
  const record = { ...whole, assignments: whole.assignments.filter(({ date }) => date <= (asOf ?? Infinity)) };
  const interactions = interactionsOf(record);
  const log = logOf(record, interactions);
  const counted = assignmentsIn(record, interactions);
  const undated = counted.filter(({ dateIsGuessed }) => dateIsGuessed);
  // One old quiz that was imported today would look fresh, and make every other skill look long left.
  const model = fit(undated.length > 0 ? { ...log, clockTimes: false } : log);
  const latest = countsTime(model.method) ? counted.at(-1)?.date : undefined;
  return { record, interactions, log, undated, asOf: asOf ?? latest, ...model };
}
