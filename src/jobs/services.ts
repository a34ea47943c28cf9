import type { Workspace } from '../workspace/workspace';
import type { KeptWorkers } from './kept-workers';
import type { JobQueue } from './queue';
import type { ProgressListener, Task, TaskInput, TaskOutput, Work } from './task';
import { withWorker } from './worker';
import type { SpawnWorker } from './worker-messages';

/** What the routes work with. One set serves every connection. */
export interface Services {
  workspace: Workspace;
  queue: JobQueue;
  workers: KeptWorkers;
  spawnWorker: SpawnWorker;
  /** Aborted when the services close. */
  closing: AbortSignal;
  close(): Promise<void>;
}

/** A route's call. Its signal is aborted when the caller stops waiting. */
export interface Call {
  context: Services;
  signal?: AbortSignal;
}

export const endOf = ({ context: { closing }, signal }: Call): AbortSignal =>
  signal ? AbortSignal.any([closing, signal]) : closing;

/** Performs a task in a process that ends with it, and so keeps nothing of the students that it was given. */
export function inWorker<Perform extends Work>(
  call: Call,
  task: Task<Perform>,
  input: TaskInput<Perform>,
  onProgress?: ProgressListener<Perform>,
): Promise<TaskOutput<Perform>> {
  const signal = endOf(call);
  return withWorker(call.context.spawnWorker, 'background', signal, (worker) =>
    worker.call(task, input, { signal, onProgress }),
  );
}
