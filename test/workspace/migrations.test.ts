import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { Database } from '../../src/workspace/database';
import { migrations } from '../../src/workspace/migrations';
import { temporaryFolder } from '../support/temporary-folder';

/** One for each migration. It gets a database at the version before, and calls `migrate` once it has put rows there. */
const checks: Record<number, (sqlite: Sqlite.Database, migrate: () => void) => void> = {
  1(sqlite, migrate) {
    migrate();
    sqlite.exec(`
      INSERT INTO datasets VALUES ('d', 'Class', 0, 'files', '{}');
      INSERT INTO runs VALUES ('r', 'Run', 0, 'd', '{}');
      INSERT INTO leases VALUES ('l');
      INSERT INTO jobs VALUES ('j', 'l', '{}');
      INSERT INTO preferences VALUES ('theme', '"dark"');
      DELETE FROM datasets;
      DELETE FROM leases;
    `);
    expect(sqlite.prepare('SELECT id, dataset_id FROM runs').all()).toEqual([{ id: 'r', dataset_id: null }]);
    expect(sqlite.prepare('SELECT id, lease_id FROM jobs').all()).toEqual([{ id: 'j', lease_id: null }]);
  },
};

test.each(migrations.map((_, index) => index + 1))('migration %i', (version) => {
  const sqlite = new Sqlite(':memory:');
  sqlite.exec('PRAGMA foreign_keys = ON');
  for (const earlier of migrations.slice(0, version - 1)) sqlite.exec(earlier);
  checks[version](sqlite, () => sqlite.exec(migrations[version - 1]));
});

test('a new database is at the latest version, in WAL mode', () => {
  const database = new Database(join(temporaryFolder(), 'workspace.db'), false);
  expect(database.all('PRAGMA user_version')).toEqual([{ user_version: migrations.length }]);
  expect(database.all('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  database.close();
});
