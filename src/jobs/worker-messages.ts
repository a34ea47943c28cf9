import type { Task } from './task';

export interface WorkerRequest {
  task: Task;
  input: unknown;
  cudaFolder?: string;
}

export type WorkerReply =
  | { type: 'progress'; progress: unknown }
  | { type: 'result'; result: unknown }
  | { type: 'error'; message: string; refused: boolean };

export interface WorkerListeners {
  onStart(pid: number): void;
  onReply(reply: WorkerReply): void;
  /** `how` completes "The process …". */
  onExit(how: string): void;
}

export interface WorkerProcess {
  send(request: WorkerRequest): void;
  kill(): void;
}

/** How a shell starts a process that passes its requests to `performTask`. */
export type SpawnWorker = (listeners: WorkerListeners) => WorkerProcess;

export function describeExit(code: number | null, signal: string | null): string {
  if (signal === 'SIGKILL') return 'was killed (SIGKILL). The system does that when memory runs out';
  if (signal === 'SIGTERM') return 'was killed (SIGTERM)';
  return `crashed (${signal ?? `exit code ${code}`})`;
}
