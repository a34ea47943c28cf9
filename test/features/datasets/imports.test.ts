import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixtureLog, startApi } from '../../support/api';
import { temporaryFolder } from '../../support/temporary-folder';

test('an import is previewed outside the workspace, and stored without reading the file again', async () => {
  const { api, services, workspaceFolder } = startApi();
  const path = join(temporaryFolder(), 'log.csv');
  copyFileSync(fixtureLog('duplicate-rows.csv'), path);
  const filesBefore = readdirSync(workspaceFolder, { recursive: true });

  const { id } = await api.imports.start({ paths: [path] });
  const { report, table, refusal } = await api.imports.preview({ id });
  expect(refusal).toBeNull();
  expect(report!.counts.interactions).toBe(6);
  expect(table!.header).toContain('correct');
  const duplicates = {
    items: [
      [3, 3],
      [9, 10],
    ],
    total: 2,
  };
  expect(await api.imports.changedLines({ id, change: 0 })).toEqual(duplicates);
  expect(await api.datasets.list()).toEqual([]);
  expect(readdirSync(workspaceFolder, { recursive: true })).toEqual(filesBefore);

  rmSync(path);
  const clicks = await Promise.allSettled([1, 2].map(() => api.imports.store({ id, name: ' Term 1 ' })));
  expect(clicks.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  const [dataset, ...others] = await api.datasets.list();
  expect(others).toEqual([]);
  expect(await api.datasets.get({ id: dataset.id })).toMatchObject({ name: 'Term 1', report });
  expect(await api.datasets.changedLines({ id: dataset.id, change: 0 })).toEqual(duplicates);
  expect(await api.jobs.list()).toEqual([]);
  expect(readdirSync(services.workspace.temporaryFolder())).toEqual([]);
});

test('a refused table comes with its shape, and imports once its columns are chosen', async () => {
  const { api } = startApi();
  const paths = [join(temporaryFolder(), 'log.csv')];
  writeFileSync(paths[0], 'aa,bb,cc\nann,add,1\nann,add,0\nbob,sub,1\n');

  const { id } = await api.imports.start({ paths });
  const preview = await api.imports.preview({ id });
  expect(preview).toMatchObject({ report: null, refusal: expect.any(String), table: { header: ['aa', 'bb', 'cc'] } });
  await expect(api.imports.store({ id, name: 'Log' })).rejects.toThrow(preview.refusal!);

  const second = await api.imports.start({ paths, options: { columns: { student: 0, skill: 1, correct: 2 } } });
  expect((await api.imports.preview({ id: second.id })).report!.counts).toMatchObject({ students: 2, interactions: 3 });
});

test('a discarded import leaves nothing, whether it was ready or still reading', async () => {
  const { api, services } = startApi();
  const paths = [fixtureLog('out-of-order.csv')];
  const ready = await api.imports.start({ paths });
  await api.imports.preview({ id: ready.id });
  const reading = await api.imports.start({ paths });
  for (const { id } of [reading, ready]) await api.imports.discard({ id });

  expect(await api.jobs.list()).toEqual([]);
  expect(readdirSync(services.workspace.temporaryFolder())).toEqual([]);
  await expect(api.imports.store({ id: ready.id, name: 'Log' })).rejects.toThrow('no longer in the list');
});

test('an import whose process is killed gives the reason as its refusal', async () => {
  const { api } = startApi();
  const { id } = await api.imports.start({ paths: [fixtureLog('out-of-order.csv')] });
  process.kill((await api.jobs.list())[0].pid!, 'SIGKILL');
  expect((await api.imports.preview({ id })).refusal).toMatch(/^The import process (was killed|crashed)/);
});
