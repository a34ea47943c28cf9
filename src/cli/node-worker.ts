// The entry point of a worker under plain Node.
import { loadTasks } from '../features/load-tasks';
import { performTask } from '../jobs/perform-task';
import type { WorkerRequest } from '../jobs/worker-messages';

process.on(
  'message',
  (request: WorkerRequest) => void performTask(loadTasks, request, (reply) => process.send?.(reply)),
);

// The channel closes however the parent ends, and a reply that was on its way then fails.
process.on('disconnect', () => process.exit());
process.on('error', () => process.exit());

// Ctrl+C reaches the whole process group. The parent stops us, so that the job counts as interrupted, not failed.
process.on('SIGINT', () => {});
