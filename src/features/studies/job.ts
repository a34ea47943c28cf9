import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import type { JobKind } from '../../jobs/queue';
import type { SpawnWorker } from '../../jobs/worker-messages';
import type { Workspace } from '../../workspace/workspace';
import { deviceFor } from '../devices/device-checks';
import { runLocally } from './run-locally';
import { studyFolderIn, studyFoldersIn } from './store';
import type { StudyJob } from './types';

export function studyJobs(workspace: Workspace, spawn: SpawnWorker): JobKind<StudyJob> {
  return {
    atOnce: 1,
    queuesWith: 'training',
    saved: true,
    uses: ({ studyId }) => [studyId],
    async run(job, _worker, update, signal) {
      const folder = studyFolderIn(workspace, job.studyId);
      const study = folder.read();
      // A rerun reuses no runs, or it would check nothing.
      if (!folder.recorded()) for (const other of studyFoldersIn(workspace)) await folder.reuseRuns(study, other);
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
