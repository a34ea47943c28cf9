import Sqlite from 'libsql';
import BackgroundSqlite from 'libsql/promise';
import { Connection } from './connection';
import { APPLICATION_ID, checkDatabaseFile, sqliteCode, WAIT_FOR_OTHER_WRITERS_MS } from './database-file';
import { migrations } from './migrations';

/** libsql runs only statements without parameters in the background. */
const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The workspace's SQLite file, checked and brought up to date. */
export class Database extends Connection {
  /**
   * @param mustExist Whether a missing or empty file is refused.
   * @param beforeMigration Is given a database that an earlier version made, while it is still unchanged.
   */
  constructor(
    private readonly path: string,
    mustExist: boolean,
    beforeMigration?: (database: Database, version: number) => void,
  ) {
    const version = checkDatabaseFile(path, mustExist);
    super(new Sqlite(path, { timeout: WAIT_FOR_OTHER_WRITERS_MS }));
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

  /** Differs after any write, by this process or another. */
  revision(): string {
    const sql = "SELECT total_changes() || ' ' || data_version AS revision FROM pragma_data_version";
    return this.all<{ revision: string }>(sql)[0].revision;
  }

  /** Writes a copy from another thread, so that marking goes on meanwhile. */
  async copyInBackground(copy: string): Promise<void> {
    const reader = new BackgroundSqlite(':memory:', { timeout: WAIT_FOR_OTHER_WRITERS_MS });
    try {
      await reader.exec(`ATTACH ${quoted(this.path)} AS live`);
      await reader.exec(`VACUUM live INTO ${quoted(copy)}`).finally(() => reader.exec('DETACH live'));
    } finally {
      reader.close();
    }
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
