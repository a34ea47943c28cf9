import { RESOURCES } from '../common/resources';
import { DeviceChecks, withCudaFolder } from '../jobs/device-checks';
import { downloadJobs } from '../jobs/download-job';
import { GraderShelf } from '../jobs/grader-shelf';
import { graderTrainingJobs } from '../jobs/grader-training-job';
import { ImportJobs } from '../jobs/import-job';
import { modelDownloadJobs } from '../jobs/model-download-job';
import { JobQueue } from '../jobs/queue';
import { studyJobs } from '../jobs/study-job';
import { textbookJobs } from '../jobs/textbook-job';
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
  /** Holds the graders that ship with Tracemark. */
  resourcesFolder?: string;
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
  devices: DeviceChecks;
  shelf: GraderShelf;
  /** Holds the current grader, and what it has read. */
  liveGrader: Worker;
  spawnWorker: SpawnWorker;
  sample(): Promise<DatasetSummary>;
  /** Aborted when the services close. */
  closing: AbortSignal;
  close(): Promise<void>;
}

export function startServices(host: Host): Services {
  const { workspaceFolder, resourcesFolder = RESOURCES, mirror = process.env.TRACEMARK_MIRROR } = host;
  const workspace = openWorkspace(workspaceFolder);
  const spawnWorker = withCudaFolder(host.spawnWorker, workspace);
  const imports = new ImportJobs(workspace);
  const shelf = new GraderShelf(workspace, resourcesFolder);
  const queue = new JobQueue(workspace.jobs, spawnWorker, {
    import: imports,
    download: downloadJobs(workspace, mirror || undefined),
    training: trainingJobs(workspace),
    textbook: textbookJobs(workspace),
    'model-download': modelDownloadJobs(workspace),
    'grader-training': graderTrainingJobs(workspace, shelf),
    study: studyJobs(workspace, spawnWorker),
  });
  const planner = new Worker(spawnWorker, 'planning');
  const tracer = new Worker(spawnWorker, 'mastery');
  const liveGrader = new Worker(spawnWorker, 'grading');
  const sample = sampleProvider(workspace.datasets);
  const lifetime = new AbortController();
  const endBackups = workspace.backups.schedule();

  async function close(): Promise<void> {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    await Promise.all([queue.close(), planner.stop(), tracer.stop(), liveGrader.stop()]);
    await endBackups();
    workspace.close();
  }
  return {
    workspace,
    queue,
    imports,
    planner,
    tracer,
    devices: new DeviceChecks(spawnWorker, lifetime.signal),
    shelf,
    liveGrader,
    spawnWorker,
    sample,
    closing: lifetime.signal,
    close,
  };
}
