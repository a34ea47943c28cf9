import { join } from 'node:path';
import type { Database } from '../workspace/database';
import { checkedId, removeFolder } from '../workspace/folders';
import type { Lease } from '../workspace/lease';
import { perWorkspace } from '../workspace/workspace';

/** Jobs as JSON, whatever their kind. A job is held only while a process has it queued or running. */
export class SavedJobs {
  constructor(
    private readonly database: Database,
    private readonly lease: Lease,
    private readonly folder: string,
  ) {}

  list<Job>(): { job: Job; held: boolean }[] {
    this.lease.clearAbandoned();
    return this.database
      .all<{ job: string; lease: string | null }>('SELECT job, lease_id AS lease FROM jobs ORDER BY rowid')
      .map(({ job, lease }) => ({ job: JSON.parse(job), held: lease !== null }));
  }

  /** Saves a job and holds it. Returns false, and saves nothing, if another process holds it. */
  hold(job: { id: string }): boolean {
    const sql = `INSERT INTO jobs (id, lease_id, job) VALUES (?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET lease_id = excluded.lease_id, job = excluded.job
      WHERE lease_id IS NULL OR lease_id = excluded.lease_id`;
    return this.database.run(sql, job.id, this.lease.id, JSON.stringify(job)) > 0;
  }

  /** Saves a job that this process holds, and lets go of it. */
  release(job: { id: string }): void {
    const sql = 'UPDATE jobs SET lease_id = NULL, job = ? WHERE id = ? AND lease_id = ?';
    this.database.run(sql, JSON.stringify(job), job.id, this.lease.id);
  }

  /** Removes a job and its folder, unless a process holds it. */
  async delete(id: string): Promise<void> {
    if (this.database.run('DELETE FROM jobs WHERE id = ? AND lease_id IS NULL', id) > 0) {
      await removeFolder(this.folderOf(id));
    }
  }

  /** Where the job keeps what it needs to resume. */
  folderOf(id: string): string {
    return join(this.folder, checkedId(id));
  }
}

export const savedJobsIn = perWorkspace(
  ({ database, lease, folder }) => new SavedJobs(database, lease, join(folder, 'jobs')),
);
