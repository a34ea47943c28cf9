import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeModel, downloadModel, findCachedModel } from '../../src/downloads/hub';
import { folderWith } from '../tracing/import/helpers';
import { serve } from './serve';

const NAME = 'lab/tiny';
const FIRST = 'a'.repeat(40);
const SECOND = 'b'.repeat(40);
const FILES: Record<string, string> = {
  'config.json': '{"a":1}',
  'tokenizer.json': '{"b":22}',
  'tokenizer_config.json': '{"c":333}',
  'model.safetensors': 'weights '.repeat(122),
};
const digest = (algorithm: string, text: string) => createHash(algorithm).update(text).digest('hex');

/** Like the hub, it redirects to each file. As a mirror, it serves them itself, and only from the main branch. */
async function serveHub(kind: 'hub' | 'mirror', files = FILES) {
  const state = { main: FIRST, stalls: false, corrupts: false };
  const { address, requests } = await serve((request, response) => {
    const [, place, revision, file] = /^\/(lab\/tiny\/resolve|store)\/(.+)\/(.+)$/.exec(request.url!) ?? [];
    const content = files[file];
    const known = revision === 'main' || (kind === 'hub' && [FIRST, SECOND].includes(revision));
    if (!content || !known) return void response.writeHead(place ? 404 : 401).end();
    const large = file === 'model.safetensors';
    const tag = `"${large ? digest('sha256', content) : digest('sha1', `blob ${content.length}\0${content}`)}"`;
    const commit = { 'x-repo-commit': revision === 'main' ? state.main : revision };
    if (kind === 'hub' && place !== 'store') {
      const linked = { 'x-linked-etag': tag, ...(large && { 'x-linked-size': content.length }) };
      return void response
        .writeHead(302, { ...commit, ...linked, location: `/store/${revision}/${file}`, 'content-length': 0 })
        .end();
    }
    const start = Number(/\d+/.exec(request.headers.range ?? '') ?? 0);
    const body = state.corrupts ? content.toUpperCase() : content.slice(start);
    const own = kind === 'hub' ? { etag: '"opaque"' } : { ...commit, etag: tag };
    response.writeHead(start > 0 ? 206 : 200, { ...own, 'content-length': body.length });
    if (large && state.stalls && request.method === 'GET') response.write(body.slice(0, 476));
    else response.end(body);
  });
  return { endpoint: address, requests, state, cache: folderWith({}) };
}

test.each(['hub', 'mirror'] as const)('a model is described, fetched from a %s, then found offline', async (kind) => {
  const { endpoint, cache, requests } = await serveHub(kind);
  expect(await describeModel(NAME, cache, { endpoint })).toEqual({
    name: NAME,
    revision: FIRST,
    bytes: 1000,
    cached: false,
  });
  expect(findCachedModel(NAME, cache)).toBeUndefined();

  const fractions: number[] = [];
  const model = await downloadModel(NAME, cache, { endpoint, onProgress: (fraction) => fractions.push(fraction) });
  expect([...new Set(fractions)]).toEqual([0.007, 0.016, 0.024, 1]);
  for (const [name, content] of Object.entries(FILES))
    expect(readFileSync(join(model.folder, name), 'utf8')).toBe(content);

  requests.length = 0;
  for (const revision of [undefined, FIRST]) {
    expect(findCachedModel(NAME, cache, revision)).toEqual(model);
    expect(await describeModel(NAME, cache, { endpoint, revision })).toMatchObject({ bytes: 0, cached: true });
    expect(await downloadModel(NAME, cache, { endpoint, revision })).toEqual(model);
  }
  expect(findCachedModel(NAME, cache, SECOND)).toBeUndefined();
  expect(requests).toEqual([]);
});

test('an interrupted download is not a cached model, and only the rest is left to fetch', async () => {
  const { endpoint, cache, state } = await serveHub('hub');
  const controller = new AbortController();
  state.stalls = true;
  const onProgress = (fraction: number) => fraction >= 0.5 && controller.abort();
  await expect(downloadModel(NAME, cache, { endpoint, signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(findCachedModel(NAME, cache)).toBeUndefined();
  expect(await describeModel(NAME, cache, { endpoint })).toMatchObject({ bytes: 500, cached: false });
  state.stalls = false;
  const { folder } = await downloadModel(NAME, cache, { endpoint });
  expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([]);
});

test('a mirror of the main branch serves a pinned commit only while main is at it', async () => {
  const { endpoint, cache } = await serveHub('mirror');
  expect(await downloadModel(NAME, cache, { endpoint, revision: FIRST })).toMatchObject({ revision: FIRST });
  await expect(downloadModel(NAME, cache, { endpoint, revision: SECOND })).rejects.toThrow(`at revision ${SECOND}`);
});

test('naming the branch fetches its new commit, and the old one stays', async () => {
  const { endpoint, cache, state } = await serveHub('hub');
  await downloadModel(NAME, cache, { endpoint, revision: FIRST });
  state.main = SECOND;
  expect((await downloadModel(NAME, cache, { endpoint })).revision).toBe(FIRST);
  await downloadModel(NAME, cache, { endpoint, revision: 'main' });
  expect([undefined, 'main', FIRST].map((revision) => findCachedModel(NAME, cache, revision)?.revision)).toEqual([
    SECOND,
    SECOND,
    FIRST,
  ]);
});

test('a damaged or missing file is fetched again, and a wrong one is refused', async () => {
  const { endpoint, cache, state } = await serveHub('hub');
  const path = join((await downloadModel(NAME, cache, { endpoint })).folder, 'config.json');
  writeFileSync(path, '{"a":2}');
  await downloadModel(NAME, cache, { endpoint });
  expect(readFileSync(path, 'utf8')).toBe(FILES['config.json']);
  rmSync(path);
  state.corrupts = true;
  await expect(downloadModel(NAME, cache, { endpoint })).rejects.toThrow(/checksum is not the expected one/);
  expect(findCachedModel(NAME, cache)).toBeUndefined();
});

test.each(['model.safetensors', 'tokenizer.json'])(
  'a model without %s is refused before any download',
  async (file) => {
    const { endpoint, cache } = await serveHub('hub', { ...FILES, [file]: '' });
    await expect(downloadModel(NAME, cache, { endpoint })).rejects.toThrow(`lab/tiny has no ${file}`);
    expect(readdirSync(cache)).toEqual([]);
  },
);

test('HF_ENDPOINT is used, and an unknown model, a failing hub and a page that is no hub are told apart', async () => {
  const { endpoint, cache } = await serveHub('hub');
  vi.stubEnv('HF_ENDPOINT', `${endpoint}/`);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(describeModel('lab/other', cache)).rejects.toThrow(`${endpoint} has no public model "lab/other"`);
  const failing = await serve((_, response) => response.writeHead(503).end());
  await expect(describeModel(NAME, cache, { endpoint: failing.address })).rejects.toThrow(/looked up.*503/);
  const portal = await serve((_, response) => response.end('Sign in'));
  await expect(describeModel(NAME, cache, { endpoint: portal.address })).rejects.toThrow(/cannot be verified/);
});

test('a name or a revision cannot be a path', async () => {
  const { endpoint, cache, requests } = await serveHub('hub');
  for (const name of ['', '..', '../tiny', 'lab/..', '/lab', 'a/b/c', 'a\\b', 'C:tiny', 'a--b', 'lab/tiny?x']) {
    await expect(downloadModel(name, cache, { endpoint })).rejects.toThrow('is not the name of a model');
  }
  await expect(downloadModel(NAME, cache, { endpoint, revision: '../..' })).rejects.toThrow('is not a revision');
  expect(requests).toEqual([]);
});
