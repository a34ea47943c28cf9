import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { jobWhen, startApi, whenDone } from '../../support/api';
import { dataPath, hasData } from '../../support/requirements';

async function startMirror(files: Map<string, Buffer>) {
  const server = createServer(({ url }, response) => {
    const file = files.get(basename(url!));
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('the sample class is stored once, and can be renamed and deleted', async () => {
  const { api } = startApi();
  const [first, second] = await Promise.all([api.datasets.addSample(), api.datasets.addSample()]);
  expect(second).toEqual(first);
  await api.datasets.rename({ id: first.id, name: '<b>7B</b>' });
  expect(await api.datasets.list()).toEqual([{ ...first, name: '<b>7B</b>' }]);
  expect((await api.datasets.addSample()).id).toBe(first.id);
  await api.datasets.delete({ id: first.id });
  expect(await api.datasets.list()).toEqual([]);
});

test('bad input is refused with its cause', async () => {
  const { api } = startApi();
  const { id } = await api.datasets.addSample();
  await expect(api.datasets.rename({ id, name: '  ' })).rejects.toThrow('A name cannot be empty.');
  await expect(api.datasets.delete({ id: '../runs' })).rejects.toThrow('The value for "id" was refused');
  await expect(api.imports.start({ paths: [] })).rejects.toThrow('Choose at least one file.');
  await expect(api.datasets.download({ entry: 'nothing' })).rejects.toThrow('no data set called "nothing"');
  // @ts-expect-error There is no such theme.
  await expect(api.preferences.set({ theme: 'pink' })).rejects.toThrow(
    '"theme" was refused: must be one of "system", "light", "dark".',
  );
});

test('preferences change one at a time, and outlast a restart', async () => {
  const { api, services, workspaceFolder } = startApi();
  expect(await api.preferences.get()).toEqual({ hideNames: false, theme: 'system' });
  await api.preferences.set({ hideNames: true });
  await api.preferences.set({ theme: 'dark', hideNames: undefined });
  await services.close();
  expect(await startApi({ workspaceFolder }).api.preferences.get()).toEqual({ hideNames: true, theme: 'dark' });
});

test('a download that fails says why and stores nothing', async () => {
  const { api } = startApi({ mirror: await startMirror(new Map()) });
  const [{ id: entry }] = await api.datasets.catalogue();
  const job = await api.datasets.download({ entry });
  expect((await api.datasets.download({ entry })).id).toBe(job.id);
  expect((await jobWhen(api, job, ({ state }) => state === 'failed')).error).toContain('answered 404');
  expect(await api.datasets.list()).toEqual([]);
});

test.runIf(hasData())('a download ends as a stored data set', async () => {
  const files = [1, 2, 3, 4, 5].map((fold): [string, Buffer] => [
    `statics_test${fold}.csv`,
    gunzipSync(readFileSync(dataPath(`tracing/ghosh/statics/fold${fold}.csv.gz`))),
  ]);
  const { api } = startApi({ mirror: await startMirror(new Map(files)) });
  const { datasetId } = await whenDone(api, await api.datasets.download({ entry: 'ghosh-statics' }));
  expect(await api.datasets.list()).toMatchObject([
    { id: datasetId, name: 'Statics (Ghosh)', source: 'catalogue:ghosh-statics', counts: { students: 330 } },
  ]);
});
