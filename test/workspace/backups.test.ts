import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { migrations } from '../../src/workspace/migrations';
import { openWorkspace } from '../../src/workspace/workspace';
import { SCIENCE } from '../export/books';
import { startApi } from '../support/api';
import { seedClass } from '../support/seed-class';
import { temporaryFolder } from '../support/temporary-folder';

const HOUR_MS = 3_600_000;

function open(folder: string) {
  const workspace = openWorkspace(folder);
  onTestFinished(() => workspace.close());
  return workspace;
}

afterEach(() => void vi.useRealTimers());

test("the day's marks can be restored from its backup after the database is lost", async () => {
  const { api, services, workspaceFolder } = startApi();
  const { id, assignments } = seedClass(workspaceFolder, SCIENCE);
  await api.marks.give({ answerIds: [assignments[0].answers[8].id], mark: 'partial', origin: 'single' });
  const marked = services.workspace.classes.record(id);
  await services.close();

  const folder = temporaryFolder();
  const names = readdirSync(join(workspaceFolder, 'backups'));
  mkdirSync(join(folder, 'backups'));
  const latest = names.sort().at(-1)!;
  copyFileSync(join(workspaceFolder, 'backups', latest), join(folder, 'backups', latest));
  // A fresh start would in time push the good backups out.
  expect(() => openWorkspace(folder)).toThrow(/is missing.*backups folder/);
  copyFileSync(join(folder, 'backups', latest), join(folder, 'workspace.db'));
  expect(open(folder).classes.record(id)).toEqual(marked);
});

test('an app left open backs up once a day and keeps the last five, and any file that the user named', () => {
  vi.useFakeTimers({ now: new Date(2026, 2, 1, 9) });
  const folder = temporaryFolder();
  const { backups } = open(folder);
  const end = backups.schedule();
  copyFileSync(join(folder, 'backups/2026-03-01.db'), join(folder, 'backups/0-keep.db'));
  seedClass(folder, SCIENCE);
  vi.advanceTimersByTime(3 * HOUR_MS);
  expect(backups.contentsOf('2026-03-01.db').students).toEqual([]);

  vi.advanceTimersByTime(6 * 24 * HOUR_MS);
  end();
  expect(backups.list()).toEqual([...[7, 6, 5, 4, 3].map((day) => `2026-03-0${day}.db`), '0-keep.db']);
  expect(backups.contentsOf('2026-03-03.db').students).toHaveLength(5);
});

test('an older database is copied before it is migrated', () => {
  const folder = temporaryFolder();
  const old = new Sqlite(join(folder, 'workspace.db'));
  old.exec(`${migrations[0]}; PRAGMA application_id = ${0x54726d6b}; PRAGMA user_version = 1`);
  old.exec(`INSERT INTO datasets VALUES ('d', 'Class', 0, 'files', '{}')`);
  old.close();

  const { backups } = open(folder);
  expect(backups.list()).toEqual([expect.stringMatching(/-format-1\.db$/)]);
  expect(backups.contentsOf(backups.list()[0])).toEqual({ ids: ['d'], students: [] });
  const copy = new Sqlite(join(folder, 'backups', backups.list()[0]));
  expect(copy.prepare('PRAGMA user_version').all()).toEqual([{ user_version: 1 }]);
  copy.close();
  expect(open(temporaryFolder()).backups.list()).toEqual([]);
});

test('a backup that cannot be written is reported, and does not stop the app', () => {
  const folder = temporaryFolder();
  const { backups } = open(folder);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  writeFileSync(join(folder, 'backups'), '');
  backups.saveIfDue();
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('could not be backed up'));
  rmSync(join(folder, 'backups'));
  backups.saveIfDue();
  expect(backups.list()).toHaveLength(1);
});
