import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { describeBackups } from '../../../src/features/backups/backup-contents';
import { classEditorIn } from '../../../src/features/classes/class-editor';
import { classesIn } from '../../../src/features/classes/store';
import { migrations } from '../../../src/workspace/migrations';
import { openWorkspace } from '../../../src/workspace/workspace';
import { spawnBuiltWorker, startApi } from '../../support/api';
import { addBook } from '../../support/grading-steps';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { correct } from '../exports/mark-books';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const question = { answers: [correct('heat flows'), 'cold flows'] };
const CLASS = {
  students: [{ name: 'Ada' }, { name: 'Ben' }],
  assignments: [{ questions: [question, question, question] }, { questions: [question] }],
};

function open(folder: string) {
  const workspace = openWorkspace(folder);
  onTestFinished(() => workspace.close());
  return workspace;
}

const start = (workspaceFolder?: string) => startApi({ workspaceFolder, spawn: spawnBuiltWorker });

/** For each backup, newest first, its reason and the marks of each assignment. */
const held = (folder: string) =>
  describeBackups(join(folder, 'backups')).map(({ reason, holds }) =>
    [reason, ...holds!.classes.flatMap(({ assignments }) => assignments.map(({ marks }) => marks))].join(' '),
  );

afterEach(() => void vi.useRealTimers());

test('mark, close, reopen, delete the assignment, close: a backup has the marks, says so, and restores them', async () => {
  const first = start();
  const { workspaceFolder } = first;
  const { id, assignments } = seedClass(workspaceFolder, CLASS);
  await first.api.marks.give({ answerIds: [assignments[0].answers[1].id], mark: 'partial', origin: 'single' });
  const marked = classesIn(first.services.workspace).record(id);
  await first.services.close();
  const second = start(workspaceFolder);
  await second.api.assignments.delete({ id: assignments[0].id });
  await second.services.close();

  const { api, services } = start(workspaceFolder);
  const { backups, present } = await api.backups.list();
  const backup = backups.find(({ reason }) => reason === 'deletion')!;
  expect(present.classes[0].assignments).toMatchObject([{ name: 'Quiz 2' }]);
  expect(backup.holds).toMatchObject({
    classes: [{ name: 'Year 9', students: 2, assignments: [{ name: 'Quiz 1', questions: 3, marks: 4 }, {}] }],
  });
  await api.backups.restore({ name: backup.name });
  expect(classesIn(services.workspace).record(id)).toEqual(marked);
});

test('every kind of deletion is backed up first, and deletions in a row share a backup', async () => {
  const { api, workspaceFolder } = start();
  const [{ id, questions, answers }, other] = seedClass(workspaceFolder, CLASS).assignments;
  const book = await addBook(api);
  const deletions = () => held(workspaceFolder).filter((backup) => backup.startsWith('deletion'));
  await api.questions.delete({ id: questions[1].id });
  await api.questions.delete({ id: questions[2].id });
  await api.assignments.delete({ id: other.id });
  expect(deletions()).toEqual(['deletion 3 1']);

  await api.marks.give({ answerIds: [answers[1].id], mark: 'partial', origin: 'single' });
  await api.textbooks.delete({ id: book.id });
  await api.assignments.delete({ id });
  expect(deletions()).toEqual(['deletion 2', 'deletion 3 1']);
  expect((await api.backups.list()).backups[0].holds?.textbooks).toMatchObject([{ id: book.id }]);

  await api.datasets.delete({ id: (await api.datasets.addSample()).id });
  expect(held(workspaceFolder)[0]).toBe('daily');
});

test('work is backed up while the app is open, and neither an idle nor an empty workspace is', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { api, services, workspaceFolder } = start();
  const wait = async () => {
    vi.advanceTimersByTime(2 * MINUTE_MS);
    await services.workspace.backups.inTurn(() => {});
  };
  await wait();
  expect(held(workspaceFolder)).toEqual([]);
  const { assignments } = seedClass(workspaceFolder, CLASS);
  await wait();
  await wait();
  await api.marks.give({ answerIds: [assignments[1].answers[1].id], mark: 'partial', origin: 'single' });
  await wait();
  await api.backups.save();
  await services.close();
  expect(held(workspaceFolder)).toEqual(['manual 3 2', 'daily 3 2', 'daily 3 1']);
});

test('weeks of work leave few backups, and never push out the only copy of what was deleted', async () => {
  vi.useFakeTimers({ now: new Date(2026, 2, 1, 9), toFake: ['Date'] });
  const folder = temporaryFolder();
  const { assignments } = seedClass(folder, CLASS);
  const workspace = open(folder);
  const { backups } = workspace;
  const classEditor = classEditorIn(workspace);
  await backups.before('deletion', () => classEditor.deleteAssignment(assignments[0].id));
  copyFileSync(join(backups.folder, backups.list()[0].name), join(backups.folder, '0-keep.db'));
  const work = async (days: number, backupsEachDay: number) => {
    for (let day = 0; day < days; day++) {
      const morning = Date.now() + DAY_MS;
      for (let count = 0; count < backupsEachDay; count++) {
        vi.setSystemTime(morning + count * 20 * MINUTE_MS);
        await backups.save('daily');
      }
      await backups.save('manual');
      vi.setSystemTime(morning);
    }
  };
  await work(12, 2);
  await work(1, 24);

  const dailies = backups.list().filter(({ reason }) => reason === 'daily');
  expect(dailies.map(({ name }) => name.replace(/2026-03-(\d+)-work-(\d{4}).*/, '$1 $2'))).toEqual([
    ...['1640', '1620', '1600', '1540', '1520', '1440', '1340', '1240', '1140'].map((time) => `14 ${time}`),
    ...['13', '12', '11', '10', '09', '08'].map((day) => `${day} 0920`),
  ]);
  expect(
    held(folder)
      .filter((backup) => !backup.startsWith('daily'))
      .sort(),
  ).toEqual(['deletion 3 1', ...Array(10).fill('manual 1'), 'other 3 1']);

  for (let count = 0; count < 6; count++) {
    vi.setSystemTime(Date.now() + 20 * DAY_MS);
    classEditor.updateAssignment(assignments[1].id, { name: `Renamed ${count}` });
    await backups.before('deletion', () => {});
  }
  expect(held(folder).filter((backup) => backup.startsWith('deletion'))).toEqual(Array(5).fill('deletion 1'));
});

test('a lost database is not replaced by an empty one, and a backup can stand in for it', async () => {
  const { services, workspaceFolder } = start();
  const record = seedClass(workspaceFolder, CLASS);
  await services.close();

  const folder = temporaryFolder();
  const [name] = readdirSync(join(workspaceFolder, 'backups'));
  mkdirSync(join(folder, 'backups'));
  copyFileSync(join(workspaceFolder, 'backups', name), join(folder, 'backups', name));
  expect(() => openWorkspace(folder)).toThrow(/is missing.*backups folder/);
  copyFileSync(join(folder, 'backups', name), join(folder, 'workspace.db'));
  expect(classesIn(open(folder)).record(record.id)).toEqual(record);
});

test('an older database is copied before it is migrated', () => {
  const folder = temporaryFolder();
  const old = new Sqlite(join(folder, 'workspace.db'));
  old.exec(`${migrations[0]}; PRAGMA application_id = ${0x54726d6b}; PRAGMA user_version = 1`);
  old.exec(`INSERT INTO datasets VALUES ('d', 'Class', 0, 'files', '{}')`);
  old.close();

  const { backups } = open(folder);
  expect(describeBackups(backups.folder)).toMatchObject([{ reason: 'update', holds: { classes: [], textbooks: [] } }]);
  const copy = new Sqlite(join(backups.folder, backups.list()[0].name));
  expect(copy.prepare('SELECT id, user_version FROM datasets, pragma_user_version').all()).toEqual([
    { id: 'd', user_version: 1 },
  ]);
  copy.close();
  expect(open(temporaryFolder()).backups.list()).toEqual([]);
});

test('without a backup no work is deleted, a data set still is, and the screen is told why', async () => {
  const { api, services, workspaceFolder } = start();
  const record = seedClass(workspaceFolder, CLASS);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  writeFileSync(join(workspaceFolder, 'backups'), '');

  await expect(api.assignments.delete({ id: record.assignments[0].id })).rejects.toThrow('could not be backed up');
  expect(classesIn(services.workspace).record(record.id)).toEqual(record);
  await api.datasets.delete({ id: (await api.datasets.addSample()).id });
  rmSync(join(workspaceFolder, 'backups'));
  expect(await api.backups.list()).toMatchObject({ backups: [], failure: expect.stringContaining('backups') });
  await api.backups.save();
  expect(await api.backups.list()).toMatchObject({ backups: [{ reason: 'manual' }], failure: null });
});
