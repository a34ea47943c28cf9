import type { ProgressListener, TaskInput, TaskName, TaskOutput } from '../jobs/tasks';
import { callOnce, Worker } from '../jobs/worker';
import type { Services } from './services';

/** Performs a task in a process that ends with it, and so keeps nothing of the students that it was given. */
export function inWorker<Name extends TaskName>(
  { context: { spawnWorker, closing }, signal }: { context: Services; signal?: AbortSignal },
  task: Name,
  input: TaskInput<Name>,
  onProgress?: ProgressListener<Name>,
): Promise<TaskOutput<Name>> {
  return callOnce(
    new Worker(spawnWorker, 'export'),
    task,
    input,
    signal ? AbortSignal.any([closing, signal]) : closing,
    onProgress,
  );
}

/** Ends the workers that stay, and with them what they remember. They start again when next called. */
export async function restartWorkers({ liveGrader, tracer, planner }: Services): Promise<void> {
  const running = [liveGrader, tracer, planner].filter(({ pid }) => pid !== null);
  // These calls fail, as their processes end without answering.
  await Promise.allSettled(running.map((worker) => worker.call('exit', undefined as never)));
}
