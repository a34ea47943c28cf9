import { Worker } from './worker';
import type { SpawnWorker } from './worker-messages';

/** The workers that stay between calls, to keep what they have loaded. Each purpose has its own, so none waits for another. */
export class KeptWorkers {
  private readonly byPurpose = new Map<string, Worker>();
  private stopped = false;

  constructor(private readonly spawn: SpawnWorker) {}

  /** @param idleMs See `Worker`. */
  for(purpose: string, idleMs?: number): Worker {
    const worker = this.byPurpose.get(purpose) ?? new Worker(this.spawn, purpose, idleMs);
    this.byPurpose.set(purpose, worker);
    if (this.stopped) void worker.stop();
    return worker;
  }

  /** Only a new process is sure to remember nothing. */
  async restart(): Promise<void> {
    await Promise.all([...this.byPurpose.values()].map((worker) => worker.restart()));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.byPurpose.values()].map((worker) => worker.stop()));
  }
}
