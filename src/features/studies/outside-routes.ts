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

export const outsideRoutes = {
  /** A zip file of the splits of a stored study or of a draft. It numbers the students if names are hidden. */
  folds: route.input(z.union([byId, z.strictObject({ draft: draftSchema })])).handler((call) => {
    const { input, context } = call;
    const { workspace } = context;
    const { hideNames } = preferencesIn(workspace).get();
    const source =
      'id' in input
        ? { folder: studyFolderIn(workspace, input.id).path }
        : { ...input, places: placesIn(workspace, input.draft), modelsFolder: workspace.modelsFolder };
    return zipFrom(workspace, (path) => inWorker(call, tasks.folds, { ...source, path, hideNames }));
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
