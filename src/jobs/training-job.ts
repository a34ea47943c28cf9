import { mkdir } from 'node:fs/promises';
import type { EpochPoint, RunProgress } from '../tracing/run-types';
import { removeFolder } from '../workspace/folders';
import type { Workspace } from '../workspace/workspace';
import { deviceFor } from './device-checks';
import type { JobKind } from './queue';
import type { TrainingJob } from './types';

/** A resumed job sends its curves again from the start. */
function withPoint(curves: EpochPoint[], point: EpochPoint): EpochPoint[] {
  return [...curves.filter(({ fold, epoch }) => fold !== point.fold || epoch < point.epoch), point];
}

export function trainingJobs(workspace: Workspace): JobKind<TrainingJob> {
  return {
    // One run already uses every core.
    atOnce: 1,
    saved: true,
    async run(job, worker, update) {
      const datasetFolder = workspace.datasets.folderOf(job.datasetId);
      const checkpointFolder = workspace.jobs.folderOf(job.id);
      await mkdir(checkpointFolder, { recursive: true });
      const onProgress = ({ fraction, point, ...progress }: RunProgress): void =>
        update({ fraction, progress, ...(point && { curves: withPoint(job.curves, point) }) });

      const request = { ...job.request, device: deviceFor(job, workspace) };
      const run = await workspace.runs.addFolder(job.name, job.datasetId, (folder) =>
        worker.call('train', { datasetFolder, request, checkpointFolder, folder }, { onProgress }),
      );
      update({ runId: run.id, curves: [], progress: null });
      await removeFolder(checkpointFolder);
    },
  };
}
