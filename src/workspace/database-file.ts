// Checks a database file before it is opened.
import { existsSync } from 'node:fs';
import Sqlite from 'libsql';
import { Refusal } from '../common/refusal';
import { migrations } from './migrations';

/** "Trmk", which tells our files from other SQLite databases. */
export const APPLICATION_ID = 0x54726d6b;
export const WAIT_FOR_OTHER_WRITERS_MS = 10_000;

export function sqliteCode(error: unknown): string {
  return error instanceof Sqlite.SqliteError ? error.code : '';
}

export class DamagedDatabase extends Refusal {
  /** The message without its advice. */
  readonly finding: string;

  /** @param fault Completes "The database …". */
  constructor(
    path: string,
    readonly fault: string,
  ) {
    const finding = `The workspace's database, ${path}, ${fault}. Nothing was changed.`;
    super(`${finding} Restore it from the backups folder beside it, with "tracemark workspace restore".`);
    this.finding = finding;
  }
}

export class NewerDatabase extends Refusal {
  constructor(path: string, version: number) {
    super(
      `The workspace's database, ${path}, was saved by a newer Tracemark (format ${version}; ` +
        `this one reads up to ${migrations.length}). Nothing was changed. Update Tracemark to open it.`,
    );
  }
}

function checkAttached(sqlite: Sqlite.Database, path: string, mustExist: boolean): number {
  const valueOf = (sql: string): unknown => Object.values(sqlite.prepare(sql).all()[0] as object)[0];
  const tables = valueOf('SELECT count(*) FROM file.sqlite_schema');
  const version = Number(valueOf('PRAGMA file.user_version'));
  if (tables !== 0 && valueOf('PRAGMA file.application_id') !== APPLICATION_ID)
    throw new DamagedDatabase(path, 'was not made by Tracemark');
  if (version > migrations.length) throw new NewerDatabase(path, version);
  if (tables === 0 && mustExist) throw new DamagedDatabase(path, 'is empty');
  if (valueOf('PRAGMA file.quick_check(1)') !== 'ok') throw new DamagedDatabase(path, 'is damaged');
  return version;
}

/**
 * Returns the file's version. It only reads, so that a file that is refused stays as it was.
 *
 * @param mustExist Whether other files show that there was a database, so that an empty one would hide a loss.
 */
export function checkDatabaseFile(path: string, mustExist: boolean): number {
  if (mustExist && !existsSync(path)) throw new DamagedDatabase(path, 'is missing');
  const sqlite = new Sqlite(':memory:', { timeout: WAIT_FOR_OTHER_WRITERS_MS });
  try {
    // Unlike closing a connection, detaching lets go of the file at once, so that a refused one can be moved.
    sqlite.prepare('ATTACH ? AS file').run([path]);
    try {
      sqlite.exec('BEGIN');
      return checkAttached(sqlite, path, mustExist);
    } finally {
      sqlite.exec(sqlite.inTransaction ? 'ROLLBACK; DETACH file' : 'DETACH file');
    }
  } catch (error) {
    throw /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error)) ? new DamagedDatabase(path, 'is damaged') : error;
  } finally {
    sqlite.close();
  }
}
