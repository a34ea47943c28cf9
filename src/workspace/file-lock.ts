import Sqlite from 'libsql';
import { sqliteCode } from './database-file';

/** Returns the function that lets go, or undefined if another holds the lock. The system drops it when its process ends. */
export function tryToLock(path: string): (() => void) | undefined {
  const lock = new Sqlite(path, { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if (sqliteCode(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
