import { eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { BackupSummary } from '../../workspace/types';
import { id, index, path } from '../contract-parts';

/** Names the backup that has the state before. */
interface Restored {
  before: string;
}

export const backupsContract = {
  backups: {
    /** Newest first. */
    list: oc.output(type<BackupSummary[]>()),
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
