import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readStoredLog } from '../../src/features/datasets/log-files';
import { readChangedLines } from '../../src/features/datasets/report-files';
import { datasetsIn } from '../../src/features/datasets/store';
import { preferencesIn } from '../../src/features/preferences/store';
import type { ImportReport } from '../../src/tracing/import/types';
import { countLog } from '../../src/tracing/log';
import { LogBuilder } from '../../src/tracing/log-builder';
import { openWorkspace, type Workspace } from '../../src/workspace/workspace';
import { temporaryFolder } from '../support/temporary-folder';

// Spare capacity makes each column a view of a longer buffer.
const builder = new LogBuilder(10);
builder.startStudent('007', 'train');
builder.add({ skills: ['1.10', 'é'], item: '', time: NaN, correct: 1 });
builder.add({ skills: ['1.10'], item: 'i1', time: 1.7e12, correct: 0 });
builder.startStudent("'); DROP TABLE datasets; --", 'test');
builder.add({ skills: ['constructor'], item: 'i2', time: -5, correct: 1 });
const log = builder.finish(true);

const ranges = (count: number, from: number) =>
  Array.from({ length: count }, (_, index): [number, number] => [from + 3 * index, from + 3 * index + 1]);
const report: ImportReport = {
  format: 'table',
  formatTitle: 'Table',
  rowsRead: 3,
  counts: countLog(log),
  notes: [],
  changes: [
    { action: 'dropped', reason: 'No skill', file: 'a.csv', count: 6, lines: ranges(3, 2) },
    { action: 'merged', reason: 'Repeated', file: 'a.csv', count: 400_000, lines: ranges(200_000, 100) },
  ],
};

async function using<Result>(folder: string, work: (workspace: Workspace) => Result) {
  const workspace = openWorkspace(folder);
  try {
    return await work(workspace);
  } finally {
    workspace.close();
  }
}

const inAnotherProcess = (folder: string, statement: string) =>
  promisify(execFile)(
    process.execPath,
    [
      '--import=tsx',
      '--input-type=module',
      '--eval',
      `import { preferencesIn } from './src/features/preferences/store.ts';
       import { openWorkspace } from './src/workspace/workspace.ts';
       const workspace = openWorkspace(); ${statement}; workspace.close();`,
    ],
    { env: { ...process.env, TRACEMARK_HOME: folder } },
  );

describe('data sets', () => {
  test('come back exactly after a restart', async () => {
    const folder = temporaryFolder();
    const added = await using(folder, (workspace) => datasetsIn(workspace).add("O'Brien's class", log, report));
    await using(folder, async (workspace) => {
      const datasets = datasetsIn(workspace);
      expect(datasets.list()).toEqual([added]);
      expect(added).toMatchObject({ name: "O'Brien's class", counts: report.counts, formatTitle: 'Table' });
      expect(await readStoredLog(datasets.folderOf(added.id))).toEqual(log);
    });
  });

  test('keep a short report, and give every changed line by the page', async () => {
    await using(temporaryFolder(), async (workspace) => {
      const datasets = datasetsIn(workspace);
      const { id } = await datasets.add('Class', log, report);
      const summary = datasets.get(id).report;
      expect(JSON.stringify(summary).length).toBeLessThan(2000);
      const page = (change: number, offset: number) =>
        readChangedLines(datasets.folderOf(id), summary, { change, offset, limit: 5 });
      expect(await page(0, 0)).toEqual({ items: report.changes[0].lines, total: 3 });
      expect(await page(1, 199_998)).toEqual({ items: report.changes[1].lines.slice(-2), total: 200_000 });
      expect((await page(0, 3)).items).toEqual([]);
      await expect(page(2, 0)).rejects.toThrow('no change number 2');
    });
  });

  test('leave nothing behind when writing fails half way', async () => {
    const folder = temporaryFolder();
    await using(folder, async (workspace) => {
      const datasets = datasetsIn(workspace);
      const adding = datasets.addFolder('Class', 'files', async (staging) => {
        writeFileSync(join(staging, 'half'), '');
        throw new Error('no space left');
      });
      await expect(adding).rejects.toThrow('no space left');
      expect(datasets.list()).toEqual([]);
      expect(readdirSync(folder, { recursive: true }).join()).not.toContain('half');
    });
  });

  test('lose their files when deleted', async () => {
    await using(temporaryFolder(), async (workspace) => {
      const datasets = datasetsIn(workspace);
      const { id } = await datasets.add('Class', log, report);
      const files = datasets.folderOf(id);
      await datasets.delete(id);
      expect(existsSync(files)).toBe(false);
      expect(() => datasets.get(id)).toThrow('no longer in the workspace');
    });
  });

  test('are refused when a column has changed on the disk, or comes from a newer version', async () => {
    await using(temporaryFolder(), async (workspace) => {
      const datasets = datasetsIn(workspace);
      const files = datasets.folderOf((await datasets.add('Class', log, report)).id);
      writeFileSync(join(files, 'correct.u8'), Uint8Array.of(1, 1, 1));
      await expect(readStoredLog(files)).rejects.toThrow('correct.u8 does not match its checksum');
      writeFileSync(join(files, 'log.json'), '{"format":2}');
      await expect(readStoredLog(files)).rejects.toThrow('newer Tracemark');
    });
  });
});

describe('a database that cannot be used', () => {
  test.each([
    ['is damaged', (path: string) => writeFileSync(path, 'not a database, but long enough to have a header')],
    ['is damaged', (path: string) => writeFileSync(path, readFileSync(path).fill(7, 4096, 3 * 4096))],
    ['is empty', (path: string) => writeFileSync(path, '')],
    ['was not made by Tracemark', (path: string) => writeFileSync(path, readFileSync(path).fill(0, 68, 72))],
    // The user version is the four bytes at offset 60.
    ['was saved by a newer Tracemark', (path: string) => writeFileSync(path, readFileSync(path).fill(1, 62, 63))],
  ])('is refused, untouched, when it %s', async (fault, spoil) => {
    const folder = temporaryFolder();
    const path = await databaseWithDataset(folder);
    spoil(path);
    const before = readFileSync(path);
    expect(() => openWorkspace(folder)).toThrow(`${path}, ${fault}`);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('is not replaced by a new one when it is missing', async () => {
    const folder = temporaryFolder();
    const path = await databaseWithDataset(folder);
    rmSync(path);
    expect(() => openWorkspace(folder)).toThrow('is missing');
    expect(existsSync(path)).toBe(false);
  });

  /** A workspace whose database is one file that no connection has open. */
  async function databaseWithDataset(folder: string) {
    const source = temporaryFolder();
    await using(source, (workspace) => datasetsIn(workspace).add('Class', log, report));
    const sqlite = new Sqlite(join(source, 'workspace.db'));
    sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    sqlite.close();
    for (const name of ['workspace.db', 'datasets'])
      cpSync(join(source, name), join(folder, name), { recursive: true });
    return join(folder, 'workspace.db');
  }
});

test('a folder that cannot be made is refused with the cause', () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  expect(() => openWorkspace(join(file, 'workspace'))).toThrow(/cannot be opened \(ENOTDIR.*TRACEMARK_HOME/);
});

test('TRACEMARK_HOME moves the workspace', () => {
  const folder = temporaryFolder();
  vi.stubEnv('TRACEMARK_HOME', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  openWorkspace().close();
  expect(existsSync(join(folder, 'workspace.db'))).toBe(true);
});

test('processes that create a workspace at the same time all write to it', async () => {
  const folder = temporaryFolder();
  const changes = ['{ hideNames: true }', '{ theme: "dark" }', '{}'];
  await Promise.all(changes.map((change) => inAnotherProcess(folder, `preferencesIn(workspace).set(${change})`)));
  expect(await using(folder, (workspace) => preferencesIn(workspace).get())).toEqual({
    hideNames: true,
    theme: 'dark',
  });
});
