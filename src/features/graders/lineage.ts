// Which sets of marked answers a grader has learned from, so that a student's data can be found in it.
import type { Workspace } from '../../workspace/workspace';
import { answerSetsIn } from '../answer-sets/store';
import { gradersIn } from './store';
import type { LearnedFrom, TrainedGrader } from './types';

/** Every set of marked answers that shaped a grader, through the graders that it started from too. */
export function lineageOf(grader: TrainedGrader, workspace: Workspace): LearnedFrom[] {
  if (grader.learnedFrom) return grader.learnedFrom;
  // A grader from an earlier version knows its sources only by their names.
  const sets = answerSetsIn(workspace)
    .list()
    .filter(({ createdAt }) => createdAt <= grader.createdAt);
  const own = grader.answerSets.flatMap((wanted): LearnedFrom[] => {
    const named = sets.filter(({ name }) => name === wanted);
    return named.length > 0
      ? named.map(({ id, name, origin }) => ({ id, name, origin }))
      : [{ id: null, name: wanted }];
  });
  const graders = gradersIn(workspace).list();
  const older = graders.slice(graders.findIndex(({ id }) => id === grader.id) + 1);
  const parents = older.filter(({ name }) => name === grader.startedFrom);
  return [...own, ...parents.flatMap((parent) => lineageOf(parent, workspace))];
}

/** For a grader that is about to be trained. A shipped grader, or a base, has learned from nobody here. */
export function newLineage(startId: string | null, answerSetIds: string[], workspace: Workspace): LearnedFrom[] {
  const start = gradersIn(workspace)
    .list()
    .find(({ id }) => id === startId);
  const own = answerSetIds
    .map((id) => answerSetsIn(workspace).get(id))
    .map(({ id, name, origin }) => ({ id, name, origin }));
  return [...own, ...(start ? lineageOf(start, workspace) : [])];
}
