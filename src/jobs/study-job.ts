import { Refusal } from '../common/refusal';
import { countOf } from '../common/words';
import { StudyFolder } from '../workspace/study-folder';
import type { Workspace } from '../workspace/workspace';
import { deviceFor } from './device-checks';
import type { JobKind } from './queue';
import { runLocally } from './run-study';
import type { StudyJob } from './types';
import type { SpawnWorker } from './worker-messages';

const foldersIn = ({ studies }: Workspace): StudyFolder[] =>
  studies.list().map(({ id }) => new StudyFolder(studies.folderOf(id)));

/** The keys of the finished runs of every study in the workspace. */
export const finishedRuns = (workspace: Workspace): Set<string> =>
  new Set(foldersIn(workspace).flatMap((folder) => [...folder.finishedKeys()]));

export function studyJobs(workspace: Workspace, spawn: SpawnWorker): JobKind<StudyJob> {
  return {
    atOnce: 1,
    queuesWith: 'training',
    saved: true,
    async run(job, _worker, update, signal) {
      const folder = new StudyFolder(workspace.studies.folderOf(job.studyId));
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
