import { catalogueEntry, datasetNameOf } from '../../jobs/download-job';
import { isActive, newJob } from '../../jobs/queue';
import type { DownloadJob } from '../../jobs/types';
import { catalogue } from '../../tracing/catalogue';
import { readChangedLines } from '../../workspace/report-files';
import { deleteWithJobs } from '../delete-with-jobs';
import { route } from '../route';

export const datasets = {
  list: route.datasets.list.handler(({ context }) => context.workspace.datasets.list()),
  get: route.datasets.get.handler(({ input, context }) => context.workspace.datasets.get(input.id)),
  rename: route.datasets.rename.handler(({ input, context }) =>
    context.workspace.datasets.rename(input.id, input.name),
  ),
  addSample: route.datasets.addSample.handler(({ context }) => context.sample()),
  catalogue: route.datasets.catalogue.handler(() => [...catalogue]),

  changedLines: route.datasets.changedLines.handler(({ input, context: { workspace } }) =>
    readChangedLines(workspace.datasets.folderOf(input.id), workspace.datasets.get(input.id).report, input),
  ),

  delete: route.datasets.delete.handler(({ input: { id }, context: { workspace, queue } }) =>
    deleteWithJobs(queue, {
      what: 'this data set',
      isUsedBy: (job) => 'datasetId' in job && job.datasetId === id,
      remove: () => workspace.datasets.delete(id),
    }),
  ),

  download: route.datasets.download.handler(({ input: { entry }, context: { queue } }) => {
    const underWay = queue
      .list()
      .find((job): job is DownloadJob => job.kind === 'download' && job.entry === entry && isActive(job));
    const name = datasetNameOf(catalogueEntry(entry));
    return underWay ?? queue.add({ ...newJob(name), kind: 'download', entry, datasetId: null });
  }),
};
