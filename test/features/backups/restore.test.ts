import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { create } from 'tar';
import { describe, expect, test } from 'vitest';
import type { Api } from '../../../src/api/types';
import { withSnapshot } from '../../../src/features/backups/snapshot';
import { packWorkspace } from '../../../src/features/backups/workspace-file';
import { classesIn } from '../../../src/features/classes/store';
import { eraserIn } from '../../../src/features/privacy/eraser';
import { openWorkspace } from '../../../src/workspace/workspace';
import { endlessRun, quickRun, spawnBuiltWorker, startApi, whenDone } from '../../support/api';
import { runCommand } from '../../support/command';
import { dataPath, hasData } from '../../support/requirements';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { SCIENCE } from '../exports/mark-books';

const start = (workspaceFolder = temporaryFolder()) => startApi({ workspaceFolder, spawn: spawnBuiltWorker });

async function last<Item>(events: Promise<AsyncIterable<number | Item>>) {
  let found;
  for await (found of await events);
  return found as Item;
}

async function exported(api: Api) {
  const { id, pieces } = await last(api.workspaceFile.export());
  const parts = [];
  for (let index = 0; index < pieces; index++) parts.push(await api.workspaceFile.piece({ id, index }));
  const path = join(temporaryFolder(), 'term.tracemark');
  writeFileSync(path, Buffer.from(await new Blob(parts).arrayBuffer()));
  return path;
}

/** A closed workspace with a class and its backup. The processes have ended, so nothing holds its files. */
async function backedUp() {
  const source = temporaryFolder();
  const record = seedClass(source, SCIENCE);
  await start(source).services.close();
  const [name] = readdirSync(join(source, 'backups'));
  const home = temporaryFolder();
  const bytes = readFileSync(join(source, 'backups', name));
  mkdirSync(join(home, 'backups'));
  for (const copy of [join('backups', name), 'workspace.db']) writeFileSync(join(home, copy), bytes);
  const run = (...args: string[]) => runCommand(args, { TRACEMARK_HOME: home });
  return { home, record, name, run, database: join(home, 'workspace.db') };
}

describe('restoring a backup', () => {
  test('brings back marks and their history, keeps later data sets, and can itself be taken back', async () => {
    const { api, services, workspaceFolder } = start();
    const { id, assignments } = seedClass(workspaceFolder, SCIENCE);
    const unmarked = classesIn(services.workspace).record(id);
    await api.marks.give({ answerIds: [assignments[0].answers[8].id], mark: 'partial', origin: 'single' });
    const marked = classesIn(services.workspace).record(id);
    const name = services.workspace.backups.saveBeforeRestore();
    eraserIn(services.workspace).erase({ classId: id }, ({ text }) => text);
    const other = seedClass(workspaceFolder, SCIENCE);
    const dataset = await api.datasets.addSample();
    const elsewhere = start(workspaceFolder).services.workspace;

    const { before } = await api.backups.restore({ name });
    expect(classesIn(elsewhere).record(id)).toEqual(marked);
    expect(await api.classes.list()).toMatchObject([{ id }]);
    expect(await api.datasets.list()).toEqual([dataset]);
    await api.marks.undo({ assignmentId: assignments[0].id });
    expect(classesIn(elsewhere).record(id)).toEqual(unmarked);

    expect((await api.backups.list()).backups[0]).toMatchObject({ name: before, reason: 'restore' });
    await api.backups.restore({ name: before });
    expect(classesIn(elsewhere).record(other.id)).toEqual(other);
  });

  test('changes nothing if the backup is damaged, newer or elsewhere, or a job is running', async () => {
    const { api, services, workspaceFolder } = start();
    const record = seedClass(workspaceFolder, SCIENCE);
    const { name } = await api.backups.save();
    const sound = () => readFileSync(join(workspaceFolder, 'backups', name));
    writeFileSync(join(workspaceFolder, 'backups/bad.db'), sound().fill(7, 4096, 3 * 4096));
    writeFileSync(join(workspaceFolder, 'backups/new.db'), sound().fill(1, 62, 63));

    await expect(api.backups.restore({ name: 'bad.db' })).rejects.toThrow('bad.db is damaged. Nothing was changed.');
    await expect(api.backups.restore({ name: 'new.db' })).rejects.toThrow('new.db was saved by a newer Tracemark');
    await expect(api.backups.restore({ name: '../workspace.db' })).rejects.toThrow('no backup called');
    await api.training.start({ datasetId: (await api.datasets.addSample()).id, request: endlessRun });
    await expect(api.backups.restore({ name })).rejects.toThrow('A job is running');
    expect(classesIn(services.workspace).record(record.id)).toEqual(record);
  });

  test.each([
    ['damaged', (path: string) => writeFileSync(path, readFileSync(path).fill(7, 4096, 3 * 4096)), 1],
    ['empty', (path: string) => writeFileSync(path, ''), 1],
    ['missing', (path: string) => rmSync(path), 0],
  ])(
    'mends a database that is %s from the newest sound backup, and keeps what was there',
    async (fault, spoil, kept) => {
      const { home, record, name, run, database } = await backedUp();
      writeFileSync(join(home, 'backups/2999-01-01.db'), 'cut short');
      spoil(database);
      expect((await run('runs')).stderr).toMatch(new RegExp(`is ${fault}.*tracemark workspace restore`));
      expect((await run('workspace', 'backups')).stdout).toContain(`${name},daily,`);

      expect(await run('workspace', 'restore')).toMatchObject({ code: 0, stderr: expect.stringContaining(name) });
      expect(classesIn(start(home).services.workspace).record(record.id)).toEqual(record);
      expect(readdirSync(join(home, 'backups')).filter((file) => /damaged.*\.db$/.test(file))).toHaveLength(kept);
    },
  );

  test('lists again a data set that is newer than the backup, if the damaged file can still name it', async () => {
    const { home, run, database } = await backedUp();
    const settings = ['--model=bkt', '--fold=1', '--save=Later'];
    expect(await run('train', 'test/fixtures/format-1/log.csv', ...settings)).toMatchObject({ code: 0 });
    const sqlite = new Sqlite(':memory:');
    sqlite.prepare('ATTACH ? AS file').run([database]);
    const [{ rootpage }] = sqlite.prepare("SELECT rootpage FROM file.sqlite_schema WHERE name = 'answers'").all() as {
      rootpage: number;
    }[];
    sqlite.exec('DETACH file');
    writeFileSync(database, readFileSync(database).fill(7, (rootpage - 1) * 4096, rootpage * 4096));

    await run('workspace', 'restore');
    expect((await run('runs')).stdout).toContain(',Later,');
    expect(readdirSync(join(home, 'backups')).join()).toContain('damaged');
  });

  test('leaves a workspace of a newer version untouched', async () => {
    const { run, database } = await backedUp();
    const newer = readFileSync(database).fill(1, 62, 63);
    writeFileSync(database, newer);
    expect(await run('workspace', 'restore')).toMatchObject({ code: 1, stderr: expect.stringContaining('newer') });
    expect(readFileSync(database).equals(newer)).toBe(true);
  });
});

describe('a workspace file', () => {
  test('opens on another machine with its marks, runs and models, and leaves that machine its own data sets', async () => {
    const { api, workspaceFolder } = start();
    const record = seedClass(workspaceFolder, SCIENCE);
    const datasetId = (await api.datasets.addSample()).id;
    const { runId } = await whenDone(api, await api.training.start({ datasetId, request: quickRun(1) }));
    await api.devices.choose({ cudaFolder: workspaceFolder });
    const path = await exported(api);

    const other = start();
    const own = await other.api.datasets.addSample();
    await last(other.api.workspaceFile.import({ path }));
    await last(other.api.workspaceFile.import({ path }));
    expect(classesIn(other.services.workspace).record(record.id)).toEqual(record);
    expect((await other.api.datasets.list()).map(({ id }) => id)).toEqual([datasetId, own.id]);
    expect(await other.api.runs.list()).toEqual(await api.runs.list());
    const student = { runId: runId!, fold: 2, datasetId, student: 0 };
    expect(await other.api.mastery.timeline(student)).toEqual(await api.mastery.timeline(student));
    expect((await other.api.devices.choice()).cudaFolder).toBe('');
  });

  test('gives no newcomer the id of a deleted student or answer, which a pack may still hold', async () => {
    const { api, services, workspaceFolder } = start();
    const record = seedClass(workspaceFolder, SCIENCE);
    const leaver = record.students.at(-1)!;
    services.workspace.database.run('DELETE FROM students WHERE id = ?', leaver.id);
    const other = start();
    await last(other.api.workspaceFile.import({ path: await exported(api) }));
    const later = seedClass(other.workspaceFolder, SCIENCE);
    expect(later.students[0].id).toBe(leaver.id + 1);
    expect(later.assignments[0].answers[0].id).toBe(record.assignments.at(-1)!.answers.at(-1)!.id + 1);
  });

  test('stores in full a file that shares its bytes with another, or is a link to one elsewhere', async () => {
    const { api, workspaceFolder } = start();
    const folder = join('datasets', (await api.datasets.addSample()).id);
    const elsewhere = join(temporaryFolder(), 'notes.txt');
    writeFileSync(elsewhere, 'Notes');
    const names = ['first.txt', 'second.txt', `${'long'.repeat(30)}.txt`];
    for (const name of names) linkSync(elsewhere, join(workspaceFolder, folder, name));
    symlinkSync(elsewhere, join(workspaceFolder, folder, 'link.txt'));

    const other = start();
    await last(other.api.workspaceFile.import({ path: await exported(api) }));
    for (const name of [...names, 'link.txt'])
      expect(readFileSync(join(other.workspaceFolder, folder, name), 'utf8')).toBe('Notes');
  });

  test('leaves out checkpoints, and what graders made of answers', async () => {
    const { api, workspaceFolder } = start();
    const folder = join('datasets', (await api.datasets.addSample()).id);
    const names = ['checkpoints', 'judgements', 'runs'];
    for (const name of names) mkdirSync(join(workspaceFolder, folder, name));
    const other = start();
    await last(other.api.workspaceFile.import({ path: await exported(api) }));
    expect(names.filter((name) => existsSync(join(other.workspaceFolder, folder, name)))).toEqual(['runs']);
  });

  test('reports its progress folder by folder, and leaves no file if one cannot be read', async () => {
    const { api, services, workspaceFolder } = start();
    const { id } = await api.datasets.addSample();
    const fractions: number[] = [];
    const pack = (into: string) =>
      withSnapshot(services.workspace, ({ folders, ...snapshot }) =>
        packWorkspace({ ...snapshot, folders: [...folders, ...folders], path: join(into, 'a.tracemark') }, (fraction) =>
          fractions.push(fraction),
        ),
      );
    await pack(temporaryFolder());
    expect(fractions).toEqual([0, 0.5]);

    symlinkSync('absent', join(workspaceFolder, 'datasets', id, 'broken'));
    const bad = temporaryFolder();
    await expect(pack(bad)).rejects.toThrow('ENOENT');
    expect(readdirSync(bad)).toEqual([]);
  });

  test.runIf(hasData())('that an earlier version exported opens with its 198 marks', async () => {
    const home = temporaryFolder();
    const args = ['workspace', 'import', dataPath('stored/marked-classes.tracemark')];
    expect(await runCommand(args, { TRACEMARK_HOME: home })).toMatchObject({ code: 0 });

    const { api, services } = start(home);
    const marks = (await api.classes.list()).map(({ id, name }) => {
      const { assignments } = classesIn(services.workspace).record(id);
      return [name, assignments.flatMap(({ answers }) => answers).filter(({ given }) => given).length];
    });
    expect(Object.fromEntries(marks)).toEqual({ 'My class': 172, 'Science 9B': 16, 'Bio 7': 10, 'Bio 8': 0 });
  });

  test('is written and read by the command line while the app is marking', async () => {
    const { api, services, workspaceFolder } = start();
    const { id, assignments } = seedClass(workspaceFolder, SCIENCE);
    const path = join(temporaryFolder(), 'term.tracemark');
    const home = temporaryFolder();
    let ended = false;
    const exporting = runCommand(['workspace', 'export', path], { TRACEMARK_HOME: workspaceFolder });
    void exporting.then(() => (ended = true));
    for (let count = 0; !ended; count++) {
      await api.comments.add({ answerIds: [assignments[0].answers[0].id], text: `Comment ${count}` });
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    expect(await exporting).toMatchObject({ code: 0 });
    expect(await runCommand(['workspace', 'import', path], { TRACEMARK_HOME: home })).toMatchObject({ code: 0 });
    expect(classesIn(start(home).services.workspace).students(id)).toEqual(classesIn(services.workspace).students(id));
  });

  test('is refused whole if it is cut short or holds anything else, and writes nowhere', async () => {
    const { home } = await backedUp();
    const stored = 'runs/00000000-0000-4000-8000-000000000000';
    mkdirSync(join(home, stored), { recursive: true });
    symlinkSync('..', join(home, stored, 'link'));
    for (const name of ['devices.json', `${stored}/file`]) writeFileSync(join(home, name), '{}');
    const packed = (entries: string[], rename = (name: string) => name) => {
      const file = join(temporaryFolder(), 'term.tracemark');
      create(
        { file, cwd: home, sync: true, gzip: true, onWriteEntry: (entry) => (entry.path = rename(entry.path)) },
        entries,
      );
      return file;
    };
    const outside = join(temporaryFolder(), 'outside');
    const cutShort = packed(['workspace.db']);
    writeFileSync(cutShort, readFileSync(cutShort).subarray(0, -200));

    const { api, services, workspaceFolder } = start();
    const record = seedClass(workspaceFolder, SCIENCE);
    for (const path of [
      cutShort,
      'README.md',
      packed([`${stored}/file`]),
      packed(['workspace.db', 'devices.json']),
      packed(['workspace.db', `${stored}/link`]),
      packed(['workspace.db', 'devices.json'], (name) => name.replace('devices.json', outside)),
      packed(['workspace.db', `${stored}/file`], (name) => name.replace('file', '../../../../../file')),
    ])
      await expect(last(api.workspaceFile.import({ path }))).rejects.toThrow(
        /^(term.tracemark|README.md) is .*damaged/,
      );
    expect([outside, join(workspaceFolder, 'runs'), join(workspaceFolder, 'devices.json')].filter(existsSync)).toEqual(
      [],
    );
    expect(classesIn(services.workspace).record(record.id)).toEqual(record);
  });

  test("brings none of its database's triggers along", async () => {
    const { home, database } = await backedUp();
    const sqlite = new Sqlite(database);
    sqlite.exec('CREATE TRIGGER wipe AFTER INSERT ON leases BEGIN DELETE FROM classes; END');
    sqlite.close();
    const path = join(home, 'term.tracemark');
    await create({ file: path, cwd: home }, ['workspace.db']);

    const { api, workspaceFolder } = start();
    await last(api.workspaceFile.import({ path }));
    openWorkspace(workspaceFolder).close();
    expect(await api.classes.list()).toHaveLength(1);
  });
});
