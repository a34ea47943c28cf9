import Sqlite from 'libsql';
import { APPLICATION_ID, checkDatabaseFile, sqliteCode, WAIT_FOR_OTHER_WRITERS_MS } from './database-file';
import { migrations } from './migrations';

export { sqliteCode };

type Value = string | number | null;

/** The workspace's SQLite file, checked and brought up to date. */
export class Database {
  private readonly sqlite: Sqlite.Database;

  /**
   * @param mustExist Whether a missing or empty file is refused.
   * @param beforeMigration Is given a database that an earlier version made, while it is still unchanged.
   */
  constructor(path: string, mustExist: boolean, beforeMigration?: (database: Database, version: number) => void) {
    const version = checkDatabaseFile(path, mustExist);
    this.sqlite = new Sqlite(path, { timeout: WAIT_FOR_OTHER_WRITERS_MS });
    try {
      this.useWriteAheadLog();
      this.sqlite.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
      if (version > 0 && version < migrations.length) beforeMigration?.(this, version);
      this.migrate();
    } catch (error) {
      this.close();
      throw error;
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
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.sqlite.exec('COMMIT');
    } catch (error) {
      // On a full disk SQLite has rolled back already, and a second try would hide the cause.
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  /** During `work`, the tables of another file are `other.name`. Afterwards nothing holds that file. */
  withOther<Result>(path: string, work: () => Result): Result {
    this.run('ATTACH ? AS other', path);
    try {
      return work();
    } finally {
      this.run('DETACH other');
    }
  }

  tablesOf(schema: 'main' | 'other'): string[] {
    const sql = `SELECT name FROM ${schema}.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`;
    return this.all<{ name: string }>(sql).map(({ name }) => name);
  }

  close(): void {
    this.sqlite.close();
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
