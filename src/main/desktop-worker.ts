// The entry point of a worker in the desktop app.
import { loadTasks } from '../features/load-tasks';
import { performTask } from '../jobs/perform-task';

const { parentPort } = process;
parentPort.on('message', ({ data }) => void performTask(loadTasks, data, (reply) => parentPort.postMessage(reply)));

// Ctrl+C reaches the whole process group. The app stops us, so that the job counts as interrupted, not failed.
process.on('SIGINT', () => {});
