import type { DescribedBackup, WorkHeld } from './backup-contents';

export interface BackupListing {
  /** Newest first. */
  backups: DescribedBackup[];
  /** What the workspace holds now, to compare them with. */
  present: WorkHeld;
  /** Why the last backup could not be written, if it could not. */
  failure: string | null;
}

export interface Restored {
  /** The backup that has the state before. */
  before: string;
  /** For the user, if suggestions now come from another grader than before, or than the chosen one. */
  graderNews: string | null;
}
