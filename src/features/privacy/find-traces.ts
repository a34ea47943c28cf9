// What in the workspace may hold a deleted student's data, and what was made from it. The search itself is in tasks.ts.
import { cameFrom } from '../../classroom/privacy/data-subject';
import { type ErasureTarget, type Trace, TRACE_KINDS } from '../../classroom/privacy/types';
import { someOf } from '../../common/wording';
import type { JobQueue } from '../../jobs/queue';
import type { Workspace } from '../../workspace/workspace';
import { answerSetsIn } from '../answer-sets/store';
import { datasetsIn } from '../datasets/store';
import { lineageOf } from '../graders/lineage';
import { gradersIn } from '../graders/store';
import { studiesIn } from '../studies/store';
import { runsIn } from '../training/store';
import type { Searchable } from './tasks';

/** Public data sets are left out, with their runs: a student 5101 there is someone else. */
export function searchablesIn(workspace: Workspace): Searchable[] {
  const datasets = datasetsIn(workspace);
  const runs = runsIn(workspace);
  const answerSets = answerSetsIn(workspace);
  const studies = studiesIn(workspace);
  const own = datasets.list().filter(({ source }) => !source.startsWith('catalogue:'));
  const ownRuns = runs.list().filter(({ datasetId }) => datasetId === null || own.some(({ id }) => id === datasetId));
  return [
    ...own.map(({ id, name }): Searchable => ({
      kind: 'dataset',
      id,
      name,
      folder: datasets.folderOf(id),
      report: datasets.get(id).report,
    })),
    ...ownRuns.map(({ id, name, folds }): Searchable => {
      const models = folds.map((fold) => runs.modelFile(id, fold));
      return { kind: 'run', id, name, models, predictions: runs.predictionsFile(id) };
    }),
    ...studies.list().map(({ id, name }): Searchable => ({ kind: 'study', id, name, folder: studies.folderOf(id) })),
    ...answerSets.list().map(({ id, name, origin, notes }): Searchable => ({
      kind: 'answer-set',
      id,
      name,
      origin,
      report: notes,
      folder: answerSets.folderOf(id),
    })),
  ];
}

/** Weights cannot be searched, so a grader goes by what it learned from. */
function gradersFrom(found: Trace[], workspace: Workspace, selves: ErasureTarget[]): Trace[] {
  const storedSets = answerSetsIn(workspace).list();
  const namesOf = (sets: { name: string }[]): string => someOf([...new Set(sets.map(({ name }) => name))]);
  return gradersIn(workspace)
    .list()
    .flatMap((grader): Trace[] => {
      const lineage = lineageOf(grader, workspace);
      const theirs = lineage.filter(({ id, origin }) => cameFrom(origin, selves) || found.some((set) => set.id === id));
      const lost = lineage.filter(({ id, origin }) => !origin && !storedSets.some((set) => set.id === id));
      if (theirs.length + lost.length === 0) return [];
      const reason =
        theirs.length > 0
          ? `Learned from their answers in ${namesOf(theirs)}.`
          : `May have learned from their answers: its source, ${namesOf(lost)}, can no longer be searched.`;
      return [{ kind: 'grader', id: grader.id, name: grader.name, reason }];
    });
}

function jobsFrom(found: Trace[], queue: JobQueue): Trace[] {
  const uses = found.map((trace) => ({ name: trace.name, jobIds: new Set(queue.using(trace.id).map(({ id }) => id)) }));
  return queue.list().flatMap(({ id, name, state }): Trace[] => {
    const source = state !== 'done' && uses.find(({ jobIds }) => jobIds.has(id));
    return source ? [{ kind: 'job', id, name, reason: `Its checkpoints come from "${source.name}".` }] : [];
  });
}

/** Adds what was made from the things that the search of files found. Each comes before what it was made from. */
export function withDescendants(
  found: Trace[],
  workspace: Workspace,
  queue: JobQueue,
  selves: ErasureTarget[],
): Trace[] {
  const stored = [...found, ...gradersFrom(found, workspace, selves)];
  return [...stored, ...jobsFrom(stored, queue)].sort(
    (a, b) => TRACE_KINDS.indexOf(a.kind) - TRACE_KINDS.indexOf(b.kind),
  );
}
