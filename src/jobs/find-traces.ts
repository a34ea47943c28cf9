import { cameFrom } from '../classroom/privacy/subject';
import { type Leaving, type Trace, TRACE_KINDS } from '../classroom/privacy/types';
import { someOf } from '../common/words';
import { lineageOf } from '../workspace/lineage';
import type { Workspace } from '../workspace/workspace';
import { trainsWith } from './grader-training-job';
import type { Haystack } from './tasks/traces';
import type { Job } from './types';

/** Public data sets are left out, with their runs: a student 5101 there is someone else. */
export function haystacksIn({ datasets, runs, answerSets, studies }: Workspace): Haystack[] {
  const own = datasets.list().filter(({ source }) => !source.startsWith('catalogue:'));
  const ownRuns = runs.list().filter(({ datasetId }) => datasetId === null || own.some(({ id }) => id === datasetId));
  return [
    ...own.map(({ id, name }): Haystack => ({
      kind: 'dataset',
      id,
      name,
      folder: datasets.folderOf(id),
      report: datasets.get(id).report,
    })),
    ...ownRuns.map(({ id, name, folds }): Haystack => {
      const models = folds.map((fold) => runs.modelFile(id, fold));
      return { kind: 'run', id, name, models, predictions: runs.predictionsFile(id) };
    }),
    ...studies.list().map(({ id, name }): Haystack => ({ kind: 'study', id, name, folder: studies.folderOf(id) })),
    ...answerSets.list().map(({ id, name, origin, notes }): Haystack => ({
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
function gradersFrom(found: Trace[], workspace: Workspace, leaving: Leaving): Trace[] {
  const stored = workspace.answerSets.list().map(({ id }) => id);
  const namesOf = (sets: { name: string }[]): string => someOf([...new Set(sets.map(({ name }) => name))]);
  return workspace.graders.list().flatMap((grader): Trace[] => {
    const lineage = lineageOf(grader, workspace);
    const theirs = lineage.filter(({ id, origin }) => cameFrom(origin, leaving) || found.some((set) => set.id === id));
    const lost = lineage.filter(({ id, origin }) => !origin && !stored.includes(id ?? ''));
    if (theirs.length + lost.length === 0) return [];
    const reason =
      theirs.length > 0
        ? `Learned from their answers in ${namesOf(theirs)}.`
        : `May have learned from their answers: its source, ${namesOf(lost)}, can no longer be searched.`;
    return [{ kind: 'grader', id: grader.id, name: grader.name, reason }];
  });
}

function jobsFrom(found: Trace[], jobs: Job[]): Trace[] {
  return jobs
    .filter(({ state }) => state !== 'done')
    .flatMap((job): Trace[] => {
      const source = found.find(
        ({ id }) =>
          trainsWith(job, id) ||
          (job.kind === 'training' && job.datasetId === id) ||
          (job.kind === 'study' && job.studyId === id),
      );
      return source
        ? [{ kind: 'job', id: job.id, name: job.name, reason: `Its checkpoints come from "${source.name}".` }]
        : [];
    });
}

/** Adds what was made from the things that the search of files found. Each comes before what it was made from. */
export function withDescendants(found: Trace[], workspace: Workspace, jobs: Job[], leaving: Leaving): Trace[] {
  const stored = [...found, ...gradersFrom(found, workspace, leaving)];
  return [...stored, ...jobsFrom(stored, jobs)].sort(
    (a, b) => TRACE_KINDS.indexOf(a.kind) - TRACE_KINDS.indexOf(b.kind),
  );
}
