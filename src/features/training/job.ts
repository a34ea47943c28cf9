import { mkdir } from 'node:fs/promises';
import type { JobKind } from '../../jobs/queue';
import { savedJobsIn } from '../../jobs/saved-jobs';
import { tasksIn } from '../../jobs/task';
import type { EpochPoint, RunProgress } from '../../tracing/run-types';
import { removeFolder } from '../../workspace/folders';
import type { Workspace } from '../../workspace/workspace';
import { datasetsIn } from '../datasets/store';
import { deviceFor } from '../devices/device-checks';
import { originFilesIn } from './origin-files';
import { runsIn } from './store';
import type { TrainingJob } from './types';

const tasks = tasksIn<typeof import('./tasks')>('training/tasks');

/** A resumed job sends its curves again from the start. */
function withPoint(curves: EpochPoint[], point: EpochPoint): EpochPoint[] {
  return [...curves.filter(({ fold, epoch }) => fold !== point.fold || epoch < point.epoch), point];
}

export function trainingJobs(workspace: Workspace): JobKind<TrainingJob> {
  return {
    // One run already uses every core.
    atOnce: 1,
    saved: true,
    uses: ({ datasetId, runId, from }) => [datasetId, runId ?? from?.runId ?? null],
    async run(job, worker, update) {
      const datasetFolder = datasetsIn(workspace).folderOf(job.datasetId);
      const checkpointFolder = savedJobsIn(workspace).folderOf(job.id);
      await mkdir(checkpointFolder, { recursive: true });
      const onProgress = ({ fraction, point, ...progress }: RunProgress): void =>
        update({ fraction, progress, ...(point && { curves: withPoint(job.curves, point) }) });

      const request = { ...job.request, device: deviceFor({ device: job.device ?? job.request.device }, workspace) };
      const origin = job.from && originFilesIn(workspace, job.from);
      const run = await runsIn(workspace).addFolder(job.name, job.datasetId, (folder) =>
        worker.call(
          tasks.train,
          { datasetFolder, request, origin, version: job.version, checkpointFolder, folder },
          { onProgress },
        ),
      );
      update({ runId: run.id, curves: [], progress: null });
      await removeFolder(checkpointFolder);
    },
  };
}
