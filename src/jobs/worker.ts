import { Refusal } from '../common/refusal';
import type { CallOptions, Task, TaskInput, TaskOutput, Work } from './task';
import type { SpawnWorker, WorkerProcess, WorkerReply, WorkerRequest } from './worker-messages';

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: unknown): void;
}

/** A process that performs tasks one at a time. It starts at the first call, and again at the next if it has died. */
export class Worker {
  pid: number | null = null;
  private process: WorkerProcess | null = null;
  private current: PendingCall | null = null;
  private previousCalls: Promise<unknown> = Promise.resolve();
  private exited: Promise<void> = Promise.resolve();
  private stopped = false;
  private idleTimer?: NodeJS.Timeout;

  /**
   * @param purpose Names the process in messages: "The training process crashed".
   * @param idleMs The process ends after so long without a task.
   */
  constructor(
    private readonly spawn: SpawnWorker,
    private readonly purpose: string,
    private readonly idleMs?: number,
  ) {}

  /** A call whose `signal` is aborted before its turn is skipped. */
  call<Perform extends Work>(
    task: Task<Perform>,
    input: TaskInput<Perform>,
    { signal, onProgress }: CallOptions<Perform> = {},
  ): Promise<TaskOutput<Perform>> {
    const result = this.previousCalls.then(() => {
      signal?.throwIfAborted();
      return this.send({ task, input }, onProgress as PendingCall['onProgress']);
    });
    this.previousCalls = result.catch(() => {});
    return result as Promise<TaskOutput<Perform>>;
  }

  /** Ends the process once the calls before this one have ended. The next call starts another. */
  restart(): Promise<void> {
    const ended = this.previousCalls.then(() => {
      this.process?.kill();
      return this.exited;
    });
    this.previousCalls = ended;
    return ended;
  }

  /** Ends the process for good, and waits until it has gone. */
  stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.idleTimer);
    this.process?.kill();
    return this.exited;
  }

  private send(request: WorkerRequest, onProgress: PendingCall['onProgress']): Promise<unknown> {
    if (this.stopped) throw new Refusal(`The ${this.purpose} process was stopped.`);
    clearTimeout(this.idleTimer);
    return new Promise((resolve, reject) => {
      this.current = { resolve, reject, onProgress };
      this.process ??= this.start();
      this.process.send(request);
    });
  }

  private start(): WorkerProcess {
    let markExited: () => void;
    const process = this.spawn({
      onStart: (pid) => (this.pid = pid),
      onReply: (reply) => this.receive(reply),
      onExit: (how) => {
        this.process = this.pid = null;
        this.current?.reject(new Refusal(`The ${this.purpose} process ${this.stopped ? 'was stopped' : how}.`));
        this.current = null;
        markExited();
      },
    });
    this.exited = new Promise((resolve) => (markExited = resolve));
    return process;
  }

  private receive(reply: WorkerReply): void {
    if (reply.type === 'progress') return this.current?.onProgress?.(reply.progress);
    if (reply.type === 'result') this.current?.resolve(reply.result);
    else this.current?.reject(reply.refused ? new Refusal(reply.message) : new Error(reply.message));
    this.current = null;
    if (this.idleMs !== undefined) this.idleTimer = setTimeout(() => void this.restart(), this.idleMs).unref();
  }
}

/** Lends `use` a process of its own, which `signal` ends however far its task has got. */
export async function withWorker<Result>(
  spawn: SpawnWorker,
  purpose: string,
  signal: AbortSignal,
  use: (worker: Worker) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(spawn, purpose);
  const stop = (): void => void worker.stop();
  signal.addEventListener('abort', stop);
  try {
    return await use(worker);
  } finally {
    signal.removeEventListener('abort', stop);
    await worker.stop();
  }
}
