/** `interrupted` means that Tracemark was closed, or died, before the job ended. */
export type JobState = 'queued' | 'running' | 'done' | 'failed' | 'cancelled' | 'interrupted';

/** Each feature adds the fields of its own kinds. */
export interface Job {
  kind: string;
  id: string;
  name: string;
  state: JobState;
  /** Milliseconds since 1970. */
  createdAt: number;
  /** From 0 to 1. */
  fraction: number;
  /** Why the job failed. */
  error: string | null;
  /** The words of an unexpected error, for a report. */
  errorDetail?: string;
  /** Of the job's own process, while it runs. */
  pid: number | null;
  /** Set when a job is resumed on another device than it began on. */
  device?: string;
}
