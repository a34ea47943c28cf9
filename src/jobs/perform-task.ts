// The worker's side of a call: finds the task, runs it and replies.
import { failureToSend } from '../common/explain-failure';
import { logBug } from '../common/log-bug';
import type { WorkerReply, WorkerRequest } from './worker-messages';

export type LoadTasks = (file: string) => Promise<Record<string, AnyTask>>;

type AnyTask = (input: unknown, onProgress: (progress: unknown) => void) => unknown;

export async function performTask(
  loadTasks: LoadTasks,
  { task, input, cudaFolder }: WorkerRequest,
  reply: (reply: WorkerReply) => void,
): Promise<void> {
  if (cudaFolder) process.env.TRACEMARK_CUDA = cudaFolder;
  try {
    const perform = (await loadTasks(task.file))[task.name];
    reply({ type: 'result', result: await perform(input, (progress) => reply({ type: 'progress', progress })) });
  } catch (error) {
    const failure = failureToSend(error);
    if (!failure.refused) logBug(error);
    reply({ type: 'error', ...failure });
  }
}
