import { constants } from 'node:os';
import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { describeExit, type SpawnWorker, type WorkerProcess, type WorkerRequest } from '../jobs/worker-messages';
import type { ToApi } from './messages';

/** Electron reports a signal in place of the exit code, and with 128 added when core was dumped. */
function signalOf(code: number): string | null {
  if (process.platform === 'win32' || code === 1) return null;
  return Object.entries(constants.signals).find(([, number]) => number === code % 128)?.[0] ?? null;
}

/** Electron ends such a worker if the main process dies. */
export const spawnUtilityWorker: SpawnWorker = ({ onStart, onReply, onExit }) => {
  const entry = join(import.meta.dirname, 'desktop-worker.js');
  const child = utilityProcess.fork(entry, [], { serviceName: 'Tracemark worker' });
  child.on('spawn', () => child.pid && onStart(child.pid));
  child.on('message', onReply);
  child.on('exit', (code) => onExit(describeExit(code, signalOf(code))));
  return {
    send: (request) => child.postMessage(request),
    // A process that is still starting cannot be killed yet.
    kill: () => child.kill() || child.once('spawn', () => child.kill()),
  };
};

/** The workers of one API process. */
export class UtilityWorkers {
  private readonly running = new Map<number, WorkerProcess>();

  constructor(private readonly tell: (message: ToApi) => void) {}

  spawn(worker: number): void {
    const child = spawnUtilityWorker({
      onStart: (pid) => this.tell({ type: 'started', worker, pid }),
      onReply: (reply) => this.tell({ type: 'reply', worker, reply }),
      onExit: (how) => {
        this.running.delete(worker);
        this.tell({ type: 'exited', worker, how });
      },
    });
    this.running.set(worker, child);
  }

  send(worker: number, request: WorkerRequest): void {
    this.running.get(worker)?.send(request);
  }

  kill(worker: number): void {
    this.running.get(worker)?.kill();
  }

  killAll(): void {
    for (const worker of this.running.keys()) this.kill(worker);
  }
}
