import { z } from 'zod';
import { deleteWithJobs } from '../../jobs/delete-with-jobs';
import { isActive, newJob } from '../../jobs/queue';
import type { Services } from '../../jobs/services';
import { catalogue } from '../../tracing/catalogue';
import { tryToBackUpFirst } from '../back-up-first';
import { byId, renaming } from '../inputs';
import { route } from '../route';
import { catalogueEntry, datasetNameOf } from './download-job';
import { changedLines } from './import-routes';
import { readChangedLines } from './report-files';
import { sampleDatasetIn } from './sample-dataset';
import { datasetsIn } from './store';
import type { DownloadJob } from './types';

export const deleteDataset = ({ queue, workspace }: Services, id: string): Promise<void> =>
  deleteWithJobs(queue, { id, what: 'this data set', from: datasetsIn(workspace) });

export const datasetRoutes = {
  /** Newest first, as are runs and jobs. */
  list: route.handler(({ context }) => datasetsIn(context.workspace).list()),

  get: route.input(byId).handler(({ input, context }) => datasetsIn(context.workspace).get(input.id)),

  rename: route
    .input(renaming)
    .handler(({ input, context }) => datasetsIn(context.workspace).rename(input.id, input.name)),

  /** Gives the sample class that is already there, if there is one. */
  addSample: route.handler(({ context }) => sampleDatasetIn(context.workspace)),

  catalogue: route.handler(() => [...catalogue]),

  changedLines: route
    .input(changedLines)
    .handler(({ input, context: { workspace } }) =>
      readChangedLines(datasetsIn(workspace).folderOf(input.id), datasetsIn(workspace).get(input.id).report, input),
    ),

  /** The data set's runs are kept. */
  delete: route
    .input(byId)
    .use(tryToBackUpFirst)
    .handler(({ input, context }) => deleteDataset(context, input.id)),

  /** Downloads, imports and stores the catalogue entry with this id. */
  download: route.input(z.strictObject({ entry: z.string() })).handler(({ input: { entry }, context: { queue } }) => {
    const underWay = queue.ofKind<DownloadJob>('download').find((job) => job.entry === entry && isActive(job));
    const name = datasetNameOf(catalogueEntry(entry));
    return underWay ?? queue.add<DownloadJob>({ ...newJob(name), kind: 'download', entry, datasetId: null });
  }),
};
