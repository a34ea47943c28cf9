import { fork } from 'node:child_process';
import { describeExit, type SpawnWorker, type WorkerReply } from './worker-messages';

/** @param entry The file that `node-worker.ts` is, or was built to. */
export function nodeWorkers(entry: string, execArgv: string[] = []): SpawnWorker {
  return ({ onStart, onReply, onExit }) => {
    const child = fork(entry, { execArgv, serialization: 'advanced', stdio: ['ignore', 2, 2, 'ipc'] });
    child.on('message', (reply: WorkerReply) => onReply(reply));
    child.on('exit', (code, signal) => onExit(describeExit(code, signal)));
    // Any other error is a request to a process that has just died, which `exit` reports.
    child.on('error', (error) => child.pid === undefined && onExit(`could not start (${error.message})`));
    if (child.pid !== undefined) onStart(child.pid);
    return { send: (request) => child.connected && child.send(request), kill: () => child.kill('SIGKILL') };
  };
}
