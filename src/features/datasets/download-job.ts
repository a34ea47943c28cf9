import { Refusal } from '../../common/refusal';
import type { JobKind } from '../../jobs/queue';
import { tasksIn } from '../../jobs/task';
import { catalogue, type CatalogueEntry } from '../../tracing/catalogue';
import type { Workspace } from '../../workspace/workspace';
import { datasetsIn } from './store';
import type { DownloadJob } from './types';

const tasks = tasksIn<typeof import('./tasks')>('datasets/tasks');

export function catalogueEntry(id: string): CatalogueEntry {
  const entry = catalogue.find((entry) => entry.id === id);
  if (!entry) throw new Refusal(`The catalogue has no data set called "${id}".`);
  return entry;
}

/** With its collection, since several titles occur in both. */
export function datasetNameOf({ title, collection }: CatalogueEntry): string {
  return `${title} (${collection[0].toUpperCase()}${collection.slice(1)})`;
}

export function downloadJobs(workspace: Workspace, mirror?: string): JobKind<DownloadJob> {
  return {
    atOnce: 2,
    saved: true,
    uses: ({ datasetId }) => [datasetId],
    async run(job, worker, update) {
      const input = { entry: catalogueEntry(job.entry), cache: workspace.downloadsFolder, mirror };
      const dataset = await datasetsIn(workspace).addFolder(job.name, `catalogue:${job.entry}`, (folder) =>
        worker.call(tasks.download, { ...input, folder }, { onProgress: (fraction) => update({ fraction }) }),
      );
      update({ datasetId: dataset.id });
    },
  };
}
