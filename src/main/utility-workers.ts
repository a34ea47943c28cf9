import { constants } from 'node:os';
import { join } from 'node:path';
import { type UtilityProcess, utilityProcess } from 'electron';
import { describeExit, type WorkerRequest } from '../jobs/worker-messages';
import type { ToApi } from './messages';

/** Electron reports a signal in place of the exit code, and with 128 added when core was dumped. */
function signalOf(code: number): string | null {
  if (process.platform === 'win32' || code === 1) return null;
  return Object.entries(constants.signals).find(([, number]) => number === code % 128)?.[0] ?? null;
}

/** The workers of one API process. Electron ends them if the main process dies. */
export class UtilityWorkers {
  private readonly running = new Map<number, UtilityProcess>();

  constructor(private readonly tell: (message: ToApi) => void) {}

  spawn(worker: number): void {
    const entry = join(import.meta.dirname, 'desktop-worker.js');
    const child = utilityProcess.fork(entry, [], { serviceName: 'Tracemark worker' });
    this.running.set(worker, child);
    child.on('spawn', () => child.pid && this.tell({ type: 'started', worker, pid: child.pid }));
    child.on('message', (reply) => this.tell({ type: 'reply', worker, reply }));
    child.on('exit', (code) => {
      this.running.delete(worker);
      this.tell({ type: 'exited', worker, how: describeExit(code, signalOf(code)) });
    });
  }

  send(worker: number, request: WorkerRequest): void {
    this.running.get(worker)?.postMessage(request);
  }

  kill(worker: number): void {
    const child = this.running.get(worker);
    // A process that is still starting cannot be killed yet.
    if (child && !child.kill()) child.once('spawn', () => child.kill());
  }

  killAll(): void {
    for (const worker of this.running.keys()) this.kill(worker);
  }
}
