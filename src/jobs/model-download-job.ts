import type { Workspace } from '../workspace/workspace';
import type { JobKind } from './queue';
import type { ModelDownloadJob } from './types';

export function modelDownloadJobs({ modelsFolder }: Workspace): JobKind<ModelDownloadJob> {
  return {
    atOnce: 2,
    queuesWith: 'download',
    saved: true,
    run: ({ model }, worker, update) =>
      worker.call('downloadModel', { model, modelsFolder }, { onProgress: (fraction) => update({ fraction }) }),
  };
}
