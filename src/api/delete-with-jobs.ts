import { Refusal } from '../common/refusal';
import { isActive, type JobQueue } from '../jobs/queue';
import type { Job } from '../jobs/types';

interface Deletion {
  /** Completes "… is using". */
  what: string;
  isUsedBy(job: Job): boolean;
  remove(): unknown;
}

/** Refuses while a job is at work on the thing. Those that have ended go with it, since they could not be resumed. */
export async function deleteWithJobs(queue: JobQueue, { what, isUsedBy, remove }: Deletion): Promise<void> {
  const jobs = queue.list().filter(isUsedBy);
  const user = jobs.find(isActive);
  if (user) throw new Refusal(`"${user.name}" is using ${what}. Cancel it, or wait for it to end.`);
  await remove();
  await Promise.all(jobs.map(({ id }) => queue.dismiss(id)));
}
