import { failureToSend } from '../common/explain-failure';
import { logBug } from '../common/log-bug';
import { tasks } from './tasks';
import type { WorkerReply, WorkerRequest } from './worker-messages';

type AnyTask = (input: unknown, onProgress: (progress: unknown) => void) => unknown;

/** The worker's side of a call. */
export async function performTask(
  { task, input, cudaFolder }: WorkerRequest,
  reply: (reply: WorkerReply) => void,
): Promise<void> {
  if (cudaFolder) process.env.TRACEMARK_CUDA = cudaFolder;
  try {
    const perform = (await tasks[task]()) as AnyTask;
    reply({ type: 'result', result: await perform(input, (progress) => reply({ type: 'progress', progress })) });
  } catch (error) {
    const failure = failureToSend(error);
    if (!failure.refused) logBug(error);
    reply({ type: 'error', ...failure });
  }
}
