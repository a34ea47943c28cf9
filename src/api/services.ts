import { downloadJobs } from '../jobs/download-job';
import { ImportJobs } from '../jobs/import-job';
import { JobQueue } from '../jobs/queue';
import { trainingJobs } from '../jobs/training-job';
import { Worker } from '../jobs/worker';
import type { SpawnWorker } from '../jobs/worker-messages';
import type { DatasetSummary } from '../workspace/types';
import { openWorkspace, type Workspace } from '../workspace/workspace';
import { sampleProvider } from './sample-dataset';

/** What differs between the shells. */
export interface Host {
  spawnWorker: SpawnWorker;
  workspaceFolder?: string;
  /** An address to download the catalogue's files from, in place of their own. */
  mirror?: string;
}

/** What the routes work with. One set serves every connection. */
export interface Services {
  workspace: Workspace;
  queue: JobQueue;
  imports: ImportJobs;
  /** Answers the training form, so that it never waits for a heat map. */
  planner: Worker;
  tracer: Worker;
  sample(): Promise<DatasetSummary>;
  /** Aborted when the services close. */
  closing: AbortSignal;
  close(): Promise<void>;
}

export function startServices({ spawnWorker, workspaceFolder, mirror = process.env.TRACEMARK_MIRROR }: Host): Services {
  const workspace = openWorkspace(workspaceFolder);
  const imports = new ImportJobs(workspace);
  const queue = new JobQueue(workspace.jobs, spawnWorker, {
    import: imports,
    download: downloadJobs(workspace, mirror || undefined),
    training: trainingJobs(workspace),
  });
  const planner = new Worker(spawnWorker, 'planning');
  const tracer = new Worker(spawnWorker, 'mastery');
  const sample = sampleProvider(workspace.datasets);
  const lifetime = new AbortController();

  async function close(): Promise<void> {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    await Promise.all([queue.close(), planner.stop(), tracer.stop()]);
    workspace.close();
  }
  return { workspace, queue, imports, planner, tracer, sample, closing: lifetime.signal, close };
}
