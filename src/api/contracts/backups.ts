import { eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { DescribedBackup, WorkHeld } from '../../workspace/backup-contents';
import { id, index, path } from '../contract-parts';

export type { DescribedBackup, WorkHeld };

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

export const backupsContract = {
  backups: {
    list: oc.output(type<BackupListing>()),
    save: oc.output(type<{ name: string }>()),
    restore: oc.input(z.strictObject({ name: z.string() })).output(type<Restored>()),
  },
  workspaceFile: {
    /** Yields the share that is done, and last the file, to be fetched with `piece`. */
    export: oc.output(eventIterator(type<number | { id: string; pieces: number }>())),
    /** The file is removed once its last piece has been given. */
    piece: oc.input(z.strictObject({ id, index })).output(type<Blob>()),
    import: oc.input(z.strictObject({ path })).output(eventIterator(type<number | Restored>())),
  },
};
