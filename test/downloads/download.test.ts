import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/common/refusal';
import { downloadFiles } from '../../src/downloads/download';
import { folderWith } from '../import/helpers';
import { serve } from './serve';

const CONTENT = 'hello\n';
const filesAt = (address: string) => [
  // From `git hash-object`.
  { name: 'a.csv', address: `${address}/a`, checksum: { gitBlobId: 'ce013625030ba8dba906f756967f9e9ca394464a' } },
  {
    name: 'model/b.bin',
    address: `${address}/b`,
    checksum: { sha256: createHash('sha256').update(CONTENT).digest('hex') },
  },
];

test('files are fetched once, and again only if the cached copy is damaged', async () => {
  const { address, requests } = await serve((_, response) => response.end(CONTENT));
  const folder = folderWith({});
  const fractions: number[] = [];
  const paths = await downloadFiles(filesAt(address), folder, { onProgress: (fraction) => fractions.push(fraction) });
  expect([...new Set(fractions)]).toEqual([0.5, 1]);
  await downloadFiles(filesAt(address), folder);
  expect(requests).toEqual(['/a', '/b']);

  writeFileSync(paths[1], 'hullo\n');
  await downloadFiles(filesAt(address), folder);
  expect(requests).toEqual(['/a', '/b', '/b']);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual([CONTENT, CONTENT]);
});

test.each<[string, RequestListener, RegExp]>([
  ['other content', (_, response) => response.end('hullo\n'), /checksum is not the expected one/],
  ['a missing file', (_, response) => response.writeHead(404).end(), /answered 404/],
  ['a hang-up', (request) => request.socket.destroy(), /closed|ECONNRESET/],
  [
    'a cut',
    (_, response) => response.writeHead(200, { 'content-length': 6 }).write('hel', () => response.destroy()),
    /closed|ECONNRESET/,
  ],
])('%s is refused and leaves nothing behind', async (_, listener, message) => {
  const { address } = await serve(listener);
  const folder = folderWith({});
  const refusal = await downloadFiles(filesAt(address), folder).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toContain(`a.csv could not be downloaded from ${address}/a`);
  expect(refusal.message).toMatch(message);
  expect(readdirSync(folder)).toEqual([]);
});

test('cancelling stops a download in the middle and leaves nothing behind', async () => {
  const { address } = await serve((_, response) => response.writeHead(200, { 'content-length': 6 }).write('hel'));
  const folder = folderWith({});
  const controller = new AbortController();
  const download = downloadFiles(filesAt(address), folder, {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(download).rejects.toMatchObject({ name: 'AbortError' });
  expect(readdirSync(folder)).toEqual([]);
});
