import { logBug } from '../common/log-bug';
import { downloadJobs } from '../features/datasets/download-job';
import { logImportsIn } from '../features/datasets/import-job';
import type { DownloadJob, ImportJob } from '../features/datasets/types';
import { withCudaFolder } from '../features/devices/device-checks';
import { modelDownloadJobs } from '../features/graders/download-job';
import { graderTrainingJobs } from '../features/graders/training-job';
import type { GraderTrainingJob, ModelDownloadJob } from '../features/graders/types';
import { editCountsIn } from '../features/reading/edit-counts';
import { readerOf } from '../features/reading/reader';
import { studyJobs } from '../features/studies/job';
import type { StudyJob } from '../features/studies/types';
import { textbookJobs } from '../features/textbooks/job';
import type { TextbookJob } from '../features/textbooks/types';
import { trainingJobs } from '../features/training/job';
import type { TrainingJob } from '../features/training/types';
import { KeptWorkers } from '../jobs/kept-workers';
import { type JobKind, JobQueue } from '../jobs/queue';
import { savedJobsIn } from '../jobs/saved-jobs';
import type { Services } from '../jobs/services';
import type { SpawnWorker } from '../jobs/worker-messages';
import { openWorkspace } from '../workspace/workspace';

/** What differs between the shells. */
export interface Host {
  spawnWorker: SpawnWorker;
  workspaceFolder?: string;
  /** Holds the graders that ship with Tracemark. */
  resourcesFolder?: string;
  /** An address to download the catalogue's files from, in place of their own. */
  mirror?: string;
  /** Whether unmarked answers are read in the background, as they are in a shell that stays open. */
  readsAhead?: boolean;
}

/** A job of any feature, told apart by its `kind`. */
export type AnyJob =
  ImportJob | DownloadJob | TrainingJob | TextbookJob | ModelDownloadJob | GraderTrainingJob | StudyJob;

export function startServices(host: Host): Services {
  const { workspaceFolder, resourcesFolder, mirror = process.env.TRACEMARK_MIRROR } = host;
  const workspace = openWorkspace(workspaceFolder, resourcesFolder);
  const spawnWorker = withCudaFolder(host.spawnWorker, workspace);
  const queue = new JobQueue(savedJobsIn(workspace), spawnWorker, {
    import: logImportsIn(workspace),
    download: downloadJobs(workspace, mirror || undefined),
    training: trainingJobs(workspace),
    textbook: textbookJobs(workspace),
    'model-download': modelDownloadJobs(workspace),
    'grader-training': graderTrainingJobs(workspace),
    study: studyJobs(workspace, spawnWorker),
  } satisfies { [Job in AnyJob as Job['kind']]: JobKind<Job> });
  const workers = new KeptWorkers(spawnWorker);
  const lifetime = new AbortController();
  const endBackups = workspace.backups.schedule();

  async function close(): Promise<void> {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    await Promise.all([queue.close(), workers.stop()]);
    await endBackups();
    workspace.close();
  }
  const services = { workspace, queue, workers, spawnWorker, closing: lifetime.signal, close };
  // The counting must begin before the first edit.
  editCountsIn(workspace);
  if (host.readsAhead) readerOf(services).readAhead().catch(logBug);
  return services;
}
