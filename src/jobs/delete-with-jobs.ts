import { Refusal } from '../common/refusal';
import { isActive, type JobQueue } from './queue';

interface Deletion {
  id: string;
  /** Completes "… is using". */
  what: string;
  from: { delete(id: string): unknown };
}

/** Refuses while a job is at work on the thing. Those that have ended go with it, since they could not be resumed. */
export async function deleteWithJobs(queue: JobQueue, { id, what, from }: Deletion): Promise<void> {
  const jobs = queue.using(id);
  const user = jobs.find(isActive);
  if (user) throw new Refusal(`"${user.name}" is using ${what}. Cancel it, or wait for it to end.`);
  await from.delete(id);
  await Promise.all(jobs.map((job) => queue.dismiss(job.id)));
}
