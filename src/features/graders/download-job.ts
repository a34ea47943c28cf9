import type { JobKind } from '../../jobs/queue';
import { tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import { switchToAwaited } from './offer';
import type { ModelDownloadJob } from './types';

const downloadTasks = tasksIn<typeof import('./download-tasks')>('graders/download-tasks');

export function modelDownloadJobs(workspace: Workspace): JobKind<ModelDownloadJob> {
  const { modelsFolder } = workspace;
  return {
    atOnce: 2,
    queuesWith: 'download',
    saved: true,
    async run({ model }, worker, update) {
      const onProgress = (fraction: number): void => update({ fraction });
      await worker.call(downloadTasks.download, { model, modelsFolder }, { onProgress });
      await switchToAwaited(workspace);
    },
  };
}
