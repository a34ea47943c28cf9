import { z } from 'zod';
import { isActive, newJob } from '../../jobs/queue';
import { catalogue } from '../../tracing/catalogue';
import { byId } from '../inputs';
import { route } from '../route';
import { deleteRoute, deletionFrom, renameRoute } from '../stored-routes';
import { catalogueEntry, datasetNameOf } from './download-job';
import { changedLines } from './import-routes';
import { readChangedLines } from './report-files';
import { sampleDatasetIn } from './sample-dataset';
import { datasetsIn } from './store';
import type { DownloadJob } from './types';

export const deleteDataset = deletionFrom(datasetsIn, 'this data set');

export const datasetRoutes = {
  /** Newest first, as are runs and jobs. */
  list: route.handler(({ context }) => datasetsIn(context.workspace).list()),

  get: route.input(byId).handler(({ input, context }) => datasetsIn(context.workspace).get(input.id)),

  rename: renameRoute(datasetsIn),

  /** Gives the sample log that is already there, if there is one. */
  addSample: route.handler(({ context }) => sampleDatasetIn(context.workspace)),

  catalogue: route.handler(() => [...catalogue]),

  changedLines: route
    .input(changedLines)
    .handler(({ input, context: { workspace } }) =>
      readChangedLines(datasetsIn(workspace).folderOf(input.id), datasetsIn(workspace).get(input.id).report, input),
    ),

  /** The data set's runs are kept. */
  delete: deleteRoute(deleteDataset),

  /** Downloads, imports and stores the catalogue entry with this id. */
  download: route.input(z.strictObject({ entry: z.string() })).handler(({ input: { entry }, context: { queue } }) => {
    const underWay = queue.ofKind<DownloadJob>('download').find((job) => job.entry === entry && isActive(job));
    const name = datasetNameOf(catalogueEntry(entry));
    return underWay ?? queue.add<DownloadJob>({ ...newJob(name), kind: 'download', entry, datasetId: null });
  }),
};
