import { cp } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import type { JobKind } from '../../jobs/queue';
import { tasksIn } from '../../jobs/task';
import type { Worker } from '../../jobs/worker';
import { checkedId, removeFolder } from '../../workspace/folders';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { datasetsIn } from './store';
import type { DatasetSummary, ImportJob, ImportPreview, ReportSummary } from './types';

const tasks = tasksIn<typeof import('./tasks')>('datasets/tasks');

/** Imports that have been read, and wait outside the workspace to be stored or discarded. */
class ImportJobs implements JobKind<ImportJob> {
  readonly atOnce = Math.ceil(availableParallelism() / 2);
  readonly saved = false;
  private readonly previews = new Map<string, ImportPreview>();

  constructor(private readonly workspace: Workspace) {}

  async run(job: ImportJob, worker: Worker, update: (changes: Partial<ImportJob>) => void): Promise<void> {
    const input = { paths: job.paths, options: job.options, folder: this.folderOf(job.id) };
    const preview = await worker.call(tasks.previewImport, input, { onProgress: (fraction) => update({ fraction }) });
    this.previews.set(job.id, preview);
  }

  preview(id: string): ImportPreview {
    const preview = this.previews.get(id);
    if (!preview)
      throw new Refusal('That import has no preview: it has not finished, or has been stored or discarded.');
    return preview;
  }

  report(id: string): ReportSummary {
    const { report, refusal } = this.preview(id);
    if (!report) throw new Refusal(`The files could not be imported. ${refusal}`);
    return report;
  }

  async store(id: string, name: string): Promise<DatasetSummary> {
    const report = this.report(id);
    const preview = this.preview(id);
    // Taken at once, so that a double click stores one data set.
    this.previews.delete(id);
    try {
      return await datasetsIn(this.workspace).addFolder(name, 'files', async (folder) => {
        await cp(this.folderOf(id), folder, { recursive: true });
        return report;
      });
    } catch (error) {
      this.previews.set(id, preview);
      throw error;
    }
  }

  async forget(id: string): Promise<void> {
    this.previews.delete(id);
    await removeFolder(this.folderOf(id));
  }

  folderOf(id: string): string {
    return join(this.workspace.temporaryFolder(), checkedId(id));
  }
}

export const logImportsIn = perWorkspace((workspace) => new ImportJobs(workspace));
