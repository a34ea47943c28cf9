import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { isActive } from '../../jobs/queue';
import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { distinctRuns } from '../../studies/runs';
import { armSchema, draftSchema } from '../../studies/study';
import { byId, id } from '../inputs';
import { preferencesIn } from '../preferences/store';
import { route } from '../route';
import { openStudy, type StudyCall } from './open-study';
import type { FoldSource } from './outside-tasks';
import { studiesIn, studyFolderIn } from './store';
import { placesIn } from './study-places';
import type { StudyJob } from './types';
import { zipFrom } from './zip-files';

const tasks = tasksIn<typeof import('./outside-tasks')>('studies/outside-tasks');

const isRunning = ({ queue }: Services, id: string): boolean =>
  queue.ofKind<StudyJob>('study').some((job) => job.studyId === id && isActive(job));

/** `change` is given the study's folder. */
async function changeRows(call: StudyCall, change: (folder: string) => Promise<void>): Promise<void> {
  const { input, context } = call;
  if (isRunning(context, input.id)) throw new Refusal('Pause the study before you change its rows.');
  const { folder } = await openStudy(call);
  try {
    await change(folder.path);
  } finally {
    studiesIn(context.workspace).update(input.id, { runs: distinctRuns(folder.read()).length });
  }
}

/** It numbers the students if names are hidden. */
function zipOfFolds(call: Parameters<typeof inWorker>[0], source: FoldSource): Promise<Blob> {
  const { workspace } = call.context;
  const { hideNames } = preferencesIn(workspace).get();
  return zipFrom(workspace, (path) => inWorker(call, tasks.folds, { ...source, path, hideNames }));
}

export const outsideRoutes = {
  /** A zip file of the splits of a stored study. */
  folds: route
    .input(byId)
    .handler((call) => zipOfFolds(call, { folder: studyFolderIn(call.context.workspace, call.input.id).path })),

  /** The same for a study that is still being set up. */
  foldsOfDraft: route.input(z.strictObject({ draft: draftSchema })).handler((call) => {
    const { workspace } = call.context;
    const { draft } = call.input;
    return zipOfFolds(call, { draft, places: placesIn(workspace, draft), modelsFolder: workspace.modelsFolder });
  }),

  /** Adds a row of outside predictions to a stored study, or replaces the one of that name, and scores it. */
  addOutside: route
    .input(z.strictObject({ id, arm: armSchema.refine(({ predictions }) => predictions, 'needs predictions') }))
    .handler((call) => changeRows(call, (folder) => inWorker(call, tasks.addRow, { folder, arm: call.input.arm }))),

  removeOutside: route
    .input(z.strictObject({ id, label: z.string() }))
    .handler((call) =>
      changeRows(call, (folder) => inWorker(call, tasks.removeRow, { folder, label: call.input.label })),
    ),
};
