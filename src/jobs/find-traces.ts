import type { Trace } from '../classroom/privacy/types';
import { someOf } from '../common/words';
import type { TrainedGrader } from '../workspace/grading-types';
import type { Workspace } from '../workspace/workspace';
import { trainsWith } from './grader-training-job';
import type { Haystack } from './tasks/traces';
import type { GraderTrainingJob, Job } from './types';

/** Public data sets are left out, with their runs: a student 5101 there is someone else. */
export function haystacksIn({ datasets, runs, answerSets }: Workspace): Haystack[] {
  const own = datasets.list().filter(({ source }) => !source.startsWith('catalogue:'));
  const ownRuns = runs.list().filter(({ datasetId }) => datasetId === null || own.some(({ id }) => id === datasetId));
  return [
    ...own.map(({ id, name }): Haystack => ({ kind: 'dataset', id, name, folder: datasets.folderOf(id) })),
    ...ownRuns.map(({ id, name, folds }): Haystack => {
      const models = folds.map((fold) => runs.modelFile(id, fold));
      return { kind: 'run', id, name, models, predictions: runs.predictionsFile(id) };
    }),
    ...answerSets
      .list()
      .map(({ id, name }): Haystack => ({ kind: 'answer-set', id, name, folder: answerSets.folderOf(id) })),
  ];
}

/** A grader knows its sources by their names at the time. Its job, if that is still listed, knows their ids. */
function sourcesOf(grader: TrainedGrader, workspace: Workspace, jobs: Job[]): { ids: string[]; lost: string[] } {
  const job = jobs.find(
    (job): job is GraderTrainingJob => job.kind === 'grader-training' && job.graderId === grader.id,
  );
  const older = [...workspace.answerSets.list(), ...workspace.graders.list()].filter(
    ({ id, createdAt }) => id !== grader.id && createdAt <= grader.createdAt,
  );
  const named = (wanted: string): string[] => older.filter(({ name }) => name === wanted).map(({ id }) => id);
  if (!job) {
    const lost = grader.answerSets.filter((name) => named(name).length === 0);
    return { ids: [...grader.answerSets, grader.startedFrom].flatMap(named), lost };
  }
  const { answerSetIds, start } = job.setup;
  return {
    ids: 'graderId' in start ? [...answerSetIds, start.graderId] : answerSetIds,
    lost: grader.answerSets.filter((_, place) => !older.some(({ id }) => id === answerSetIds[place])),
  };
}

/** Adds the graders and unfinished jobs that were made from what the search found. Weights cannot be searched. */
export function withDescendants(found: Trace[], workspace: Workspace, jobs: Job[]): Trace[] {
  const traces = [...found];
  // Oldest first, so that a grader comes after the one that it started from.
  for (const grader of workspace.graders.list().reverse()) {
    const { ids, lost } = sourcesOf(grader, workspace, jobs);
    const parents = traces.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    if (parents.length + lost.length === 0) continue;
    const reason =
      parents.length > 0
        ? `Learned from ${someOf(parents)}.`
        : `May have learned from their answers: its source, ${someOf(lost)}, has been deleted or renamed.`;
    traces.push({ kind: 'grader', id: grader.id, name: grader.name, reason });
  }
  for (const job of jobs.filter(({ state }) => state !== 'done')) {
    const source = traces.find(({ id }) => trainsWith(job, id) || (job.kind === 'training' && job.datasetId === id));
    if (source)
      traces.push({ kind: 'job', id: job.id, name: job.name, reason: `Its checkpoints come from "${source.name}".` });
  }
  return traces;
}
