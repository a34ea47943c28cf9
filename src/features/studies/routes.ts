import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { trainingStart } from '../../grading/models/bases';
import { shippedGraderOf } from '../../grading/models/shipped-rows';
import { isActive, newJob } from '../../jobs/queue';
import { type Call, inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { adaptationTable } from '../../studies/export/adaptation-table';
import { furtherTable } from '../../studies/export/further-table';
import { armsTable, configurationsTable } from '../../studies/export/paper-table';
import { verdictOn } from '../../studies/rerun';
import { resultsOf } from '../../studies/results';
import { distinctRuns, runLabel } from '../../studies/runs';
import { draftSchema } from '../../studies/study';
import { draftOf, type StudyFile, studyFileOf } from '../../studies/study-file';
import { byId, path } from '../inputs';
import { route } from '../route';
import { deleteRoute, deletionFrom, renameRoute } from '../stored-routes';
import { studyExportRoutes } from './export-routes';
import { MissingData } from './missing-data';
import { openStudy, type StudyCall } from './open-study';
import { outsideRoutes } from './outside-routes';
import { estimateRemaining } from './run-locally';
import { studiesIn, studyFolderIn, studyFoldersIn } from './store';
import { StudyFolder } from './study-folder';
import { placesIn } from './study-places';
import type { LackOfData, StudyJob, StudySummary, StudyView } from './types';

const tasks = tasksIn<typeof import('./tasks')>('studies/tasks');
const graderTrainingTasks = tasksIn<typeof import('../graders/training-tasks')>('graders/training-tasks');

const ofDraft = z.strictObject({ draft: draftSchema });

const jobOf = ({ queue }: Services, id: string): StudyJob | undefined =>
  queue.ofKind<StudyJob>('study').find((job) => job.studyId === id);

function summaryOf(context: Services, id: string): StudySummary {
  return {
    ...studiesIn(context.workspace).get(id),
    finished: studyFolderIn(context.workspace, id).finishedKeys().size,
  };
}

async function viewOf(call: StudyCall): Promise<StudyView> {
  const { folder, study, records } = await openStudy(call);
  const failures = folder.failures();
  const recorded = folder.recorded();
  const results = resultsOf(study, records);
  return {
    ...studiesIn(call.context.workspace).get(call.input.id),
    finished: records.size,
    draft: draftOf(study),
    versions: study.versions,
    tables: { arms: armsTable(results), configurations: configurationsTable(results) },
    further: furtherTable(results),
    adaptation: adaptationTable(study, records),
    notes: results.notes,
    rerun: recorded ? verdictOn(recorded, study, records) : null,
    runStates: distinctRuns(study).map((run) => ({
      key: run.key,
      label: runLabel(study, run),
      model: run.model,
      seconds: records.get(run.key)?.seconds ?? null,
      failure: failures.get(run.key) ?? null,
    })),
    secondsLeft: estimateRemaining(study, records).seconds,
  };
}

/** @param data Files that may hold the study's data. */
async function create(call: Call, { draft, ...recorded }: StudyFile, data?: string[]): Promise<StudySummary> {
  const { workspace } = call.context;
  const input = { draft, places: { ...placesIn(workspace, draft), files: data }, modelsFolder: workspace.modelsFolder };
  const { id } = await studiesIn(workspace).add(draft.name, async (folder) => {
    const details = await inWorker(call, tasks.create, { ...input, folder });
    if ('missingData' in details) throw new MissingData(details.missingData);
    if (Object.keys(recorded.results).length > 0) await new StudyFolder(folder).writeRecorded(recorded);
    return details;
  });
  return summaryOf(call.context, id);
}

async function open(call: Call, path: string, data?: string[]): Promise<StudySummary | LackOfData> {
  const { workspace } = call.context;
  const scratch = join(workspace.temporaryFolder(), randomUUID());
  const { file, unpacked } = await inWorker(call, tasks.read, { path, scratch });
  if (!unpacked) {
    return create(call, file, data).catch((error) => {
      if (error instanceof MissingData) return { missingData: error.message };
      throw error;
    });
  }
  const { id } = await studiesIn(workspace).add(file.draft.name, (folder) =>
    inWorker(call, tasks.storeUnpacked, { unpacked, folder }),
  );
  return summaryOf(call.context, id);
}

async function pause(context: Services, id: string): Promise<StudyJob | undefined> {
  const job = jobOf(context, id);
  if (job) await context.queue.cancel(job.id);
  return job;
}

export const deleteStudy = deletionFrom(studiesIn, 'this study');

export const studyRoutes = {
  choices: route.handler(({ context }) => context.workers.for('planning').call(tasks.choices, null)),

  list: route.handler(({ context }) =>
    studiesIn(context.workspace)
      .list()
      .map(({ id }) => summaryOf(context, id)),
  ),

  get: route.input(byId).handler(viewOf),

  rename: renameRoute(studiesIn),

  /** Stores the study with a copy of its data. It does not start it. */
  create: route
    .input(ofDraft)
    .handler((call) => create(call, { ...call.input, versions: {}, revisions: {}, results: {} })),

  /** Stores a copy without the runs, whose scores will be checked against this study's. It does not start it. */
  rerun: route.input(byId).handler(async (call) => {
    const { study, records } = await openStudy(call);
    const name = `Rerun of ${study.name}`.slice(0, 200).trim();
    return create(call, studyFileOf({ ...study, name }, records));
  }),

  /** The grading models whose base must be downloaded first. */
  missingBases: route
    .input(z.strictObject({ models: z.array(z.string()).max(100) }))
    .handler(async ({ input, context: { workers, workspace } }) => {
      const missing = [];
      for (const model of new Set(input.models)) {
        const graderId = shippedGraderOf(model)?.grader;
        const start = graderId ?? trainingStart(model).name;
        const base = await workers
          .for('planning')
          .call(graderTrainingTasks.missingModel, { start, modelsFolder: workspace.modelsFolder });
        if (base) missing.push({ start: graderId ? { graderId } : { base: model }, base: base.name });
      }
      return missing;
    }),

  /** Refuses what `create` would refuse. */
  plan: route.input(ofDraft).handler(async ({ input: { draft }, context: { workers, workspace }, signal }) => {
    const input = { draft, places: placesIn(workspace, draft), modelsFolder: workspace.modelsFolder };
    const study = await workers.for('planning').call(tasks.prepare, input, { signal });
    const logs =
      study.kind === 'tracing'
        ? study.sets.map(({ name, protocol, folds, useGivenSplit }) => ({ name, protocol, folds, useGivenSplit }))
        : [];
    const finished = studyFoldersIn(workspace).flatMap((folder) => [...folder.finishedKeys()]);
    return {
      ...estimateRemaining(study, new Set(finished)),
      logs,
      caveats: study.kind === 'grading' ? study.caveats : undefined,
    };
  }),

  /** Stores an archive with its data and runs, or a study file whose data is in the workspace or in the files `data`. */
  open: route
    .input(z.strictObject({ path, data: z.array(path).optional() }))
    .handler((call) => open(call, call.input.path, call.input.data)),

  delete: deleteRoute(deleteStudy),

  /** Starts or resumes it, and tries its failed runs again. */
  start: route.input(byId).handler(({ input: { id }, context }) => {
    const { name } = studiesIn(context.workspace).get(id);
    const earlier = jobOf(context, id);
    if (earlier && isActive(earlier)) return earlier;
    const job = { ...newJob(name), ...(earlier && { id: earlier.id }) };
    return context.queue.add<StudyJob>({ ...job, kind: 'study', studyId: id, progress: null });
  }),

  /** Unfinished runs keep their checkpoints. */
  pause: route.input(byId).handler(async ({ input, context }) => void (await pause(context, input.id))),

  /** Unfinished runs lose their checkpoints. Finished runs stay. */
  cancel: route.input(byId).handler(async ({ input: { id }, context }) => {
    const job = await pause(context, id);
    await studyFolderIn(context.workspace, id).dropCheckpoints();
    if (job) await context.queue.dismiss(job.id);
  }),

  ...studyExportRoutes,
  ...outsideRoutes,
};
