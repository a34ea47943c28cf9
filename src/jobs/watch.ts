import { setTimeout } from 'node:timers/promises';
import type { JobQueue } from './queue';
import type { Job } from './types';

const LOOK_EVERY_MS = 200;

/** Yields the list now and whenever it differs. Polling also sees other processes' jobs, and paces a flood of progress. */
export async function* watchJobs(queue: JobQueue, signal: AbortSignal): AsyncGenerator<Job[]> {
  let previous = '';
  while (!signal.aborted) {
    const jobs = queue.list();
    const current = JSON.stringify(jobs);
    if (current !== previous) yield jobs;
    previous = current;
    await setTimeout(LOOK_EVERY_MS);
  }
}
