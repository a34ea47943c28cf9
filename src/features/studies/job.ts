import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import type { JobKind } from '../../jobs/queue';
import type { SpawnWorker } from '../../jobs/worker-messages';
import type { Workspace } from '../../workspace/workspace';
import { deviceFor } from '../devices/device-checks';
import { runLocally } from './run-locally';
import { studiesIn } from './store';
import { StudyFolder } from './study-folder';
import type { StudyJob } from './types';

const foldersIn = (workspace: Workspace): StudyFolder[] =>
  studiesIn(workspace)
    .list()
    .map(({ id }) => new StudyFolder(studiesIn(workspace).folderOf(id)));

/** The keys of the finished runs of every study in the workspace. */
export const finishedRuns = (workspace: Workspace): Set<string> =>
  new Set(foldersIn(workspace).flatMap((folder) => [...folder.finishedKeys()]));

export function studyJobs(workspace: Workspace, spawn: SpawnWorker): JobKind<StudyJob> {
  return {
    atOnce: 1,
    queuesWith: 'training',
    saved: true,
    uses: ({ studyId }) => [studyId],
    async run(job, _worker, update, signal) {
      const folder = new StudyFolder(studiesIn(workspace).folderOf(job.studyId));
      const study = folder.read();
      // A rerun that took finished runs would check nothing.
      if (!folder.recorded()) for (const other of foldersIn(workspace)) await folder.reuseRuns(study, other);
      const { failed, total } = await runLocally(folder, {
        spawn,
        signal,
        device: deviceFor(job, workspace),
        modelsFolder: workspace.modelsFolder,
        onProgress: ({ fraction, ...progress }) => update({ fraction, progress }),
      });
      if (failed > 0) throw new Refusal(`${failed} of ${countOf(total, 'run')} failed.`);
    },
  };
}
