import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isActive, newJob } from '../../jobs/queue';
import { outlookOf } from '../../jobs/run-study';
import { finishedRuns } from '../../jobs/study-job';
import { placesIn } from '../../jobs/study-places';
import type { StudySummary, StudyView } from '../../jobs/study-types';
import type { StudyJob } from '../../jobs/types';
import { armsTable, configurationsTable } from '../../studies/export/paper-table';
import { verdictOn } from '../../studies/rerun';
import { resultsOf } from '../../studies/results';
import { distinctRuns, runLabel } from '../../studies/runs';
import { decodeStudyFile, draftOf, encodeStudyFile, type StudyFile } from '../../studies/study-file';
import { StudyFolder } from '../../workspace/study-folder';
import { deleteWithJobs } from '../delete-with-jobs';
import { inWorker } from '../in-worker';
import { openStored, type StudyCall } from '../open-study';
import { route } from '../route';
import type { Services } from '../services';
import { studyExports } from './study-exports';

const folderOf = ({ workspace }: Services, id: string): StudyFolder => new StudyFolder(workspace.studies.folderOf(id));

const jobOf = ({ queue }: Services, id: string): StudyJob | undefined =>
  queue.list().find((job): job is StudyJob => job.kind === 'study' && job.studyId === id);

function summaryOf(context: Services, id: string): StudySummary {
  return { ...context.workspace.studies.get(id), finished: folderOf(context, id).finishedKeys().size };
}

async function viewOf(call: StudyCall): Promise<StudyView> {
  const { folder, study, records } = await openStored(call);
  const summary = summaryOf(call.context, call.input.id);
  const failures = folder.failures();
  const recorded = folder.recorded();
  const results = resultsOf(study, records);
  return {
    ...summary,
    draft: draftOf(study),
    versions: study.versions,
    tables: { arms: armsTable(results), configurations: configurationsTable(results) },
    notes: results.notes,
    rerun: recorded ? verdictOn(recorded, study, records) : null,
    runStates: distinctRuns(study).map((run) => ({
      key: run.key,
      label: runLabel(study, run),
      model: run.model,
      seconds: records.get(run.key)?.seconds ?? null,
      failure: failures.get(run.key) ?? null,
    })),
    secondsLeft: outlookOf(study, records).seconds,
  };
}

/** @param data Files that may hold the study's data. */
async function create(
  call: { context: Services; signal?: AbortSignal },
  { draft, ...recorded }: StudyFile,
  data?: string[],
): Promise<StudySummary> {
  const { workspace } = call.context;
  const input = { draft, places: { ...placesIn(workspace, draft), files: data }, modelsFolder: workspace.modelsFolder };
  const { id } = await workspace.studies.add(draft.name, async (folder) => {
    const details = await inWorker(call, 'createStudy', { ...input, folder });
    if (Object.keys(recorded.results).length > 0) await new StudyFolder(folder).writeRecorded(recorded);
    return details;
  });
  return summaryOf(call.context, id);
}

async function pause(context: Services, id: string): Promise<StudyJob | undefined> {
  const job = jobOf(context, id);
  if (job) await context.queue.cancel(job.id);
  return job;
}

export const studies = {
  choices: route.studies.choices.handler(({ context }) => context.planner.call('studyChoices', null)),
  list: route.studies.list.handler(({ context }) =>
    context.workspace.studies.list().map(({ id }) => summaryOf(context, id)),
  ),
  get: route.studies.get.handler(viewOf),
  rename: route.studies.rename.handler(({ input, context }) => context.workspace.studies.rename(input.id, input.name)),
  create: route.studies.create.handler((call) =>
    create(call, { ...call.input, versions: {}, revisions: {}, results: {} }),
  ),

  rerun: route.studies.rerun.handler(async (call) => {
    const { study, records } = await openStored(call);
    const name = `Rerun of ${study.name}`.slice(0, 200);
    return create(call, decodeStudyFile(name, encodeStudyFile({ ...study, name }, records)));
  }),

  missingBases: route.studies.missingBases.handler(async ({ input, context: { planner, workspace } }) => {
    const missing = [];
    for (const model of new Set(input.models)) {
      const base = await planner.call('missingModel', { start: model, modelsFolder: workspace.modelsFolder });
      if (base) missing.push({ model, base: base.name });
    }
    return missing;
  }),

  plan: route.studies.plan.handler(async ({ input: { draft }, context: { planner, workspace }, signal }) => {
    const input = { draft, places: placesIn(workspace, draft), modelsFolder: workspace.modelsFolder };
    const study = await planner.call('prepareStudy', input, { signal });
    const logs =
      study.kind === 'tracing' ? study.sets.map(({ name, protocol, folds }) => ({ name, protocol, folds })) : [];
    return { ...outlookOf(study, finishedRuns(workspace)), logs };
  }),

  open: route.studies.open.handler(async (call) => {
    const { workspace } = call.context;
    const scratch = join(workspace.temporaryFolder(), randomUUID());
    const { file, unpacked } = await inWorker(call, 'readStudy', { path: call.input.path, scratch });
    if (!unpacked) return create(call, file, call.input.data);
    const { id } = await workspace.studies.add(file.draft.name, (folder) =>
      inWorker(call, 'adoptStudy', { unpacked, folder }),
    );
    return summaryOf(call.context, id);
  }),

  delete: route.studies.delete.handler(({ input: { id }, context: { workspace, queue } }) =>
    deleteWithJobs(queue, {
      what: 'this study',
      isUsedBy: (job) => job.kind === 'study' && job.studyId === id,
      remove: () => workspace.studies.delete(id),
    }),
  ),

  start: route.studies.start.handler(({ input: { id }, context }) => {
    const { name } = context.workspace.studies.get(id);
    const earlier = jobOf(context, id);
    if (earlier && isActive(earlier)) return earlier;
    return context.queue.add({
      ...newJob(name),
      ...(earlier && { id: earlier.id }),
      kind: 'study',
      studyId: id,
      progress: null,
    });
  }),

  pause: route.studies.pause.handler(async ({ input, context }) => void (await pause(context, input.id))),

  cancel: route.studies.cancel.handler(async ({ input: { id }, context }) => {
    const job = await pause(context, id);
    await folderOf(context, id).dropCheckpoints();
    if (job) await context.queue.dismiss(job.id);
  }),

  ...studyExports,
};
