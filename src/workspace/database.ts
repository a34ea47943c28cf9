import { existsSync } from 'node:fs';
import Sqlite from 'libsql';
import { Refusal } from '../common/refusal';
import { migrations } from './migrations';

type Value = string | number | null;

/** "Trmk", which tells our files from other SQLite databases. */
const APPLICATION_ID = 0x54726d6b;
const WAIT_FOR_OTHER_WRITERS_MS = 10_000;

export function sqliteCode(error: unknown): string {
  return error instanceof Sqlite.SqliteError ? error.code : '';
}

function damaged(path: string, fault: string): Refusal {
  return new Refusal(
    `The workspace's database, ${path}, ${fault}. Nothing was changed. ` +
      'Restore it from the backups folder beside it, or set TRACEMARK_HOME to another folder to start afresh.',
  );
}

/** The workspace's SQLite file, checked and brought up to date. */
export class Database {
  private readonly sqlite: Sqlite.Database;

  /**
   * @param mustExist Whether other files show that there was a database, so that an empty one would hide a loss.
   * @param beforeMigration Is given a database that an earlier version made, while it is still unchanged.
   */
  constructor(
    private readonly path: string,
    mustExist: boolean,
    beforeMigration?: (database: Database, version: number) => void,
  ) {
    if (mustExist && !existsSync(path)) throw damaged(path, 'is missing');
    this.sqlite = new Sqlite(path, { timeout: WAIT_FOR_OTHER_WRITERS_MS });
    try {
      const version = this.check(mustExist);
      this.useWriteAheadLog();
      this.sqlite.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
      if (version > 0 && version < migrations.length) beforeMigration?.(this, version);
      this.migrate();
    } catch (error) {
      this.close();
      throw /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error)) ? damaged(path, 'is damaged') : error;
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.sqlite.prepare(sql).all(values) as Row[];
  }

  /** Returns how many rows were changed. */
  run(sql: string, ...values: Value[]): number {
    return this.sqlite.prepare(sql).run(values).changes;
  }

  transaction(work: () => void): void {
    this.sqlite.transaction(work).immediate();
  }

  close(): void {
    this.sqlite.close();
  }

  /** Only reads, so that a file that is refused stays as it was. Returns its version. */
  private check(mustExist: boolean): number {
    const [{ version, application, tables }] = this.all<Record<string, number>>(
      `SELECT user_version AS version, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    );
    if (tables > 0 && application !== APPLICATION_ID) throw damaged(this.path, 'was not made by Tracemark');
    if (version > migrations.length) {
      throw new Refusal(
        `The workspace's database, ${this.path}, was saved by a newer Tracemark (format ${version}; ` +
          `this one reads up to ${migrations.length}). Nothing was changed. Update Tracemark to open it.`,
      );
    }
    if (tables === 0 && mustExist) throw damaged(this.path, 'is empty');
    const [{ quick_check: verdict }] = this.all<{ quick_check: string }>('PRAGMA quick_check(1)');
    if (verdict !== 'ok') throw damaged(this.path, 'is damaged');
    return version;
  }

  /** When two processes make this switch at once, SQLite fails one of them without waiting. */
  private useWriteAheadLog(): void {
    const deadline = Date.now() + WAIT_FOR_OTHER_WRITERS_MS;
    for (;;) {
      try {
        this.sqlite.exec('PRAGMA journal_mode = WAL');
        return;
      } catch (error) {
        if (sqliteCode(error) !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
      }
    }
  }

  private migrate(): void {
    this.transaction(() => {
      // Read inside the transaction, because another process may have just migrated.
      const [{ user_version: version }] = this.all<{ user_version: number }>('PRAGMA user_version');
      if (version >= migrations.length) return;
      for (const migration of migrations.slice(version)) this.sqlite.exec(migration);
      this.sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
    });
  }
}
