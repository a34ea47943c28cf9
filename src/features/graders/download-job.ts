import type { JobKind } from '../../jobs/queue';
import { tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import type { ModelDownloadJob } from './types';

const downloadTasks = tasksIn<typeof import('./download-tasks')>('graders/download-tasks');

export function modelDownloadJobs({ modelsFolder }: Workspace): JobKind<ModelDownloadJob> {
  return {
    atOnce: 2,
    queuesWith: 'download',
    saved: true,
    run: ({ model }, worker, update) =>
      worker.call(downloadTasks.download, { model, modelsFolder }, { onProgress: (fraction) => update({ fraction }) }),
  };
}
