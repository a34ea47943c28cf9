import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/common/refusal';
import { downloadFiles } from '../../src/downloads/download';
import { folderWith } from '../tracing/import/helpers';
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
])('%s is refused and leaves nothing behind', async (_, listener, message) => {
  const { address } = await serve(listener);
  const folder = folderWith({});
  const refusal = await downloadFiles(filesAt(address), folder).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toContain(`a.csv could not be downloaded from ${address}/a`);
  expect(refusal.message).toMatch(message);
  expect(readdirSync(folder)).toEqual([]);
});

const sendsHalf: RequestListener = (_, response) => response.writeHead(200, { 'content-length': 6 }).write('hel');
const sendsRest: RequestListener = (request, response) => {
  const start = Number(/\d+/.exec(request.headers.range ?? '') ?? 0);
  if (start >= CONTENT.length) response.writeHead(416).end();
  else response.writeHead(start > 0 ? 206 : 200).end(CONTENT.slice(start));
};

/** A server that notes the range of each request. */
async function serveRanges(listener: RequestListener) {
  const ranges: (string | undefined)[] = [];
  const { address } = await serve((request, response) => {
    ranges.push(request.headers.range);
    listener(request, response);
  });
  return { file: filesAt(address).slice(0, 1), ranges };
}

const PARTIAL = '.a.csv.ce013625030ba8db.part';

test('cancelling keeps what has arrived, but not under the name of the file', async () => {
  const { file } = await serveRanges(sendsHalf);
  const folder = folderWith({});
  const controller = new AbortController();
  const download = downloadFiles(file, folder, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(download).rejects.toMatchObject({ name: 'AbortError' });
  expect(readdirSync(folder)).toEqual([PARTIAL]);
  expect(readFileSync(join(folder, PARTIAL), 'utf8')).toBe('hel');
});

test.each<[string, string, RequestListener, (string | undefined)[]]>([
  ['a part is resumed', 'hel', sendsRest, ['bytes=3-']],
  ['a part that is whole is only checked', CONTENT, sendsRest, ['bytes=6-']],
  ['a damaged part is fetched again', 'hul', sendsRest, ['bytes=3-', undefined]],
  ['a part that is too long is fetched again', 'hello there', sendsRest, ['bytes=11-', undefined]],
  ['a server may ignore the range', 'hel', (_, response) => response.end(CONTENT), ['bytes=3-']],
])('%s', async (_, part, listener, expected) => {
  const { file, ranges } = await serveRanges(listener);
  const folder = folderWith({ [PARTIAL]: part });
  const [path] = await downloadFiles(file, folder);
  expect(readFileSync(path, 'utf8')).toBe(CONTENT);
  expect(ranges).toEqual(expected);
  expect(readdirSync(folder)).toEqual(['a.csv']);
});

test('a dropped connection is resumed while it gains, and refused once it does not', async () => {
  for (const honoursRange of [true, false]) {
    let cut = () => {};
    const { file, ranges } = await serveRanges((request, response) => {
      if (request.headers.range && honoursRange) return sendsRest(request, response);
      cut = () => response.destroy();
      sendsHalf(request, response);
    });
    const download = downloadFiles(file, folderWith({}), { onProgress: () => cut() });
    if (honoursRange) expect(readFileSync((await download)[0], 'utf8')).toBe(CONTENT);
    else await expect(download).rejects.toThrow(/a.csv could not be downloaded.*(closed|ECONNRESET)/);
    expect(ranges).toEqual([undefined, 'bytes=3-']);
  }
});

test('a download that was killed goes on from where it stopped', async () => {
  const { file, ranges } = await serveRanges((request, response) =>
    (request.headers.range ? sendsRest : sendsHalf)(request, response),
  );
  const folder = folderWith({});
  const script = `const { downloadFiles } = await import('./src/downloads/download.ts');
    await downloadFiles(${JSON.stringify(file)}, ${JSON.stringify(folder)}, { onProgress: () => process.kill(process.pid, 'SIGKILL') });`;
  await once(spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script]), 'exit');
  const [path] = await downloadFiles(file, folder);
  expect(readFileSync(path, 'utf8')).toBe(CONTENT);
  expect(ranges).toEqual([undefined, 'bytes=3-']);
});

test('several downloads of one file at once all succeed', async () => {
  const { file } = await serveRanges(sendsRest);
  const folder = folderWith({});
  await Promise.all([1, 2, 3, 4].map(() => downloadFiles(file, folder)));
  expect(readdirSync(folder)).toEqual(['a.csv']);
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toBe(CONTENT);
});

test('abandoned parts are removed, and recent ones and other files are not', async () => {
  const { file } = await serveRanges(sendsRest);
  const folder = folderWith({ '.old.0a.part': 'x', '.new.0b.part': 'x', 'notes.part': 'x' });
  for (const name of ['.old.0a.part', 'notes.part']) utimesSync(join(folder, name), 1000, 1000);
  await downloadFiles(file, folder);
  expect(readdirSync(folder).sort()).toEqual(['.new.0b.part', 'a.csv', 'notes.part']);
});
