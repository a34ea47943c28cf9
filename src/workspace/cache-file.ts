// SQLite files that hold only what can be computed again.
import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'libsql';
import { Connection } from './connection';
import { sqliteCode, WAIT_FOR_OTHER_WRITERS_MS } from './database-file';

/** Thrown by a cache's user who finds a value that cannot be right. */
export class DamagedCache extends Error {}

/** SQLITE_ERROR is what other tables than the expected ones give. */
const isDamage = (error: unknown): boolean =>
  error instanceof DamagedCache || /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(sqliteCode(error));

export function removeCacheFile(path: string): void {
  for (const file of [path, `${path}-journal`]) rmSync(file, { force: true, maxRetries: 3 });
}

/**
 * During `work` the file is `other`, and afterwards nothing holds it. A damaged file is replaced by an empty one.
 *
 * @param tables Statements that create whichever of its tables are missing.
 */
export function withCacheFile<Result>(path: string, tables: string[], work: (cache: Connection) => Result): Result {
  function attempt(): Result {
    mkdirSync(dirname(path), { recursive: true });
    const cache = new Connection(new Sqlite(':memory:', { timeout: WAIT_FOR_OTHER_WRITERS_MS }));
    try {
      return cache.withOther(path, () => {
        cache.all('PRAGMA other.secure_delete = ON');
        for (const table of tables) cache.run(table);
        return work(cache);
      });
    } finally {
      cache.close();
    }
  }
  try {
    return attempt();
  } catch (error) {
    if (!isDamage(error)) throw error;
    removeCacheFile(path);
    return attempt();
  }
}
