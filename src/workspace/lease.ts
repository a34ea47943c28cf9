import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { messageOf } from '../common/refusal';
import type { Database } from './database';
import { sqliteCode } from './database-file';
import { checkedId } from './folders';

function isHeld(lock: string): boolean {
  if (!existsSync(lock)) return false;
  const probe = new Sqlite(lock);
  try {
    probe.exec('PRAGMA user_version');
    return false;
  } catch (error) {
    if (sqliteCode(error) === 'SQLITE_BUSY') return true;
    throw error;
  } finally {
    probe.close();
  }
}

/** Whether any process holds a lease in the folder. It needs no database. */
export const isInUse = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((id) => isHeld(join(folder, id, 'lock')));

/**
 * One process's presence in a workspace: it owns that process's jobs and unfinished files.
 * It is a file lock, which the system drops however the process ends. A process id could be reused,
 * and a heartbeat would stop while a laptop sleeps.
 */
export class Lease {
  readonly id = randomUUID();
  private readonly lock: Sqlite.Database;

  constructor(
    private readonly database: Database,
    private readonly folder: string,
  ) {
    mkdirSync(this.folderOf(this.id), { recursive: true });
    this.lock = new Sqlite(this.lockOf(this.id));
    this.lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    database.run('INSERT INTO leases (id) VALUES (?)', this.id);
    this.clearAbandoned();
  }

  /** A path for a new folder inside the workspace, from where a rename can store it. */
  stagingPath(): string {
    return join(this.folderOf(this.id), randomUUID());
  }

  /** A private folder outside the workspace, for what the user has not yet chosen to store. */
  temporaryFolder(): string {
    const folder = this.temporaryFolderOf(this.id);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  /** Ends the leases of processes that have died. */
  clearAbandoned(): void {
    for (const { id } of this.database.all<{ id: string }>('SELECT id FROM leases WHERE id != ?', this.id)) {
      if (!isHeld(this.lockOf(id))) this.clear(id);
    }
  }

  release(): void {
    this.lock.close();
    this.clear(this.id);
  }

  private clear(id: string): void {
    for (const folder of [this.folderOf(id), this.temporaryFolderOf(id)]) {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      } catch (error) {
        // Leftovers, such as another user's, must not lock anyone out of the workspace.
        console.error(`Temporary files could not be removed: ${messageOf(error)}`);
      }
    }
    this.database.run('DELETE FROM leases WHERE id = ?', id);
  }

  private folderOf(id: string): string {
    return join(this.folder, checkedId(id));
  }

  private lockOf(id: string): string {
    return join(this.folderOf(id), 'lock');
  }

  private temporaryFolderOf(id: string): string {
    return join(tmpdir(), `tracemark-${checkedId(id)}`);
  }
}
