import Sqlite from 'libsql';

type Value = string | number | Buffer | null;

/** `main` is the file that was opened, and `other` the one that `withOther` attaches. */
export type Schema = 'main' | 'other';

/** Statements and transactions on an open SQLite connection. */
export class Connection {
  constructor(protected readonly sqlite: Sqlite.Database) {}

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.sqlite.prepare(sql).all(values) as Row[];
  }

  /** Returns how many rows were changed. */
  run(sql: string, ...values: Value[]): number {
    return this.sqlite.prepare(sql).run(values).changes;
  }

  transaction<Result>(work: () => Result): Result {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.sqlite.exec('COMMIT');
      return result;
    } catch (error) {
      // On a full disk SQLite has rolled back already, and a second try would hide the cause.
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  /** Returns the result of `work`, and rolls back whatever it wrote. */
  rehearse<Result>(work: () => Result): Result {
    return this.withoutCommit('BEGIN IMMEDIATE', work);
  }

  /** `work` sees the database as it was at its first read. Other processes can write meanwhile. */
  readConsistently<Result>(work: () => Result): Result {
    return this.withoutCommit('BEGIN', work);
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

  tablesOf(schema: Schema): string[] {
    const sql = `SELECT name FROM ${schema}.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`;
    return this.all<{ name: string }>(sql).map(({ name }) => name);
  }

  close(): void {
    this.sqlite.close();
  }

  private withoutCommit<Result>(begin: string, work: () => Result): Result {
    this.sqlite.exec(begin);
    try {
      return work();
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    }
  }
}

/** Works on a backup in the format that it has, without migrating it. It is `other`, and the only file with tables. */
export function withBackupFile<Result>(path: string, work: (backup: Connection) => Result): Result {
  const connection = new Connection(new Sqlite(':memory:'));
  try {
    connection.run('PRAGMA foreign_keys = ON');
    return connection.withOther(path, () => work(connection));
  } finally {
    connection.close();
  }
}
