import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get, type OutgoingHttpHeaders } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { endlessRun, fixtureLog, importFile, jobWhen, startApi } from '../support/api';
import { runCommand, startServing } from '../support/command';
import { connect } from '../support/connect';
import { temporaryFolder } from '../support/temporary-folder';

const serve = (home = temporaryFolder()) => startServing(['serve'], { TRACEMARK_HOME: home });

const upload = (url: string, name: string, body: string, { batch = randomUUID() as string, headers = {} } = {}) =>
  fetch(`${url}upload?${new URLSearchParams({ batch, name })}`, { method: 'PUT', body, headers });

// `fetch` does not let Host be set.
async function statusOf(url: string, headers: OutgoingHttpHeaders = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

async function socketStatusOf(url: string, headers: OutgoingHttpHeaders = {}) {
  const socket = new WebSocket(`${url}api`, { headers });
  return once(socket, 'open').then(
    () => (socket.close(), 101),
    (error) => Number(/\d+$/.exec(error.message)),
  );
}

test('serves the interface under a strict policy, only to its own pages and with the key', async () => {
  const { url } = await serve();
  const { origin } = new URL(url);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  const page = await fetch(url);
  expect(await page.text()).toContain('<title>Tracemark</title>');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(await statusOf(`${url}..%2Fmain%2Fcli.js`)).toBe(404);

  const wrongKey = `${origin}/${'a'.repeat(32)}/`;
  for (const [status, allowed] of [
    [statusOf, 200],
    [socketStatusOf, 101],
  ] as const) {
    expect(await status(url, { origin })).toBe(allowed);
    expect(await status(url, { host: 'localhost:9000', origin: 'http://localhost:9000' })).toBe(allowed);
    expect(await status(`${origin}/`)).toBe(403);
    expect(await status(wrongKey)).toBe(403);
    expect(await status(url, { host: 'localhost.example' })).toBe(403);
    expect(await status(url, { origin: 'http://other.example' })).toBe(403);
    expect(await status(url, { origin: 'http://127.0.0.1:1' })).toBe(403);
  }
  expect((await upload(wrongKey, 'log.csv', '')).status).toBe(403);
  expect((await upload(url, 'log.csv', '', { headers: { origin: 'http://other.example' } })).status).toBe(403);
});

test('imports uploaded files, passes refusals on, and removes the uploads when it stops', async () => {
  const { url, child, exited } = await serve();
  const batch = randomUUID();
  const content = readFileSync(fixtureLog('out-of-order.csv'), 'utf8');
  const path = await (await upload(url, 'é & #1.csv', content, { batch })).text();
  expect(await (await upload(url, 'q_mat.npz', '', { batch })).text()).toBe(join(dirname(path), 'q_mat.npz'));
  expect(await (await upload(url, 'é & #1.csv', '', { batch })).text()).toContain('Two of the files are called');
  for (const name of ['..', '../log.csv', 'a\\b', '']) expect((await upload(url, name, '')).status).toBe(400);
  expect((await upload(url, 'log.csv', '', { batch: '..' })).status).toBe(400);

  const api = connect(url);
  expect((await importFile(api, path)).counts.interactions).toBe(8);
  await expect(api.runs.get({ id: batch })).rejects.toThrow(/^That run is no longer in the workspace\.$/);

  child.kill('SIGINT');
  expect(await exited).toBe(0);
  expect(existsSync(path)).toBe(false);
});

test('refuses a port that is taken or is no port', async () => {
  const env = { TRACEMARK_HOME: temporaryFolder() };
  const { port } = new URL((await serve()).url);
  expect(await runCommand(['serve', '--port', port], env)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(new RegExp(`^tracemark: Port ${port} cannot be used .*\n$`)),
  });
  expect((await runCommand(['serve', '--port', '70000'], env)).stderr).toContain('from 0 to 65535');
});

test("another process leaves a server's job alone while it lives, and takes it over once it is killed", async () => {
  const workspaceFolder = temporaryFolder();
  const { url, child, stderr } = await serve(workspaceFolder);
  const server = connect(url);
  const uploaded = await (await upload(url, 'log.csv', '')).text();
  const job = await server.training.start({ datasetId: (await server.datasets.addSample()).id, request: endlessRun });

  const { api } = startApi({ workspaceFolder });
  await jobWhen(api, job, ({ state, curves }) => state === 'running' && curves.length > 0);
  await expect(api.jobs.cancel({ id: job.id })).rejects.toThrow('another copy of Tracemark');
  await expect(api.jobs.resume({ id: job.id })).rejects.toThrow('has not stopped');

  child.kill('SIGKILL');
  // The workers share this stream, so it ends only when they all have.
  await stderr;
  const { curves } = await jobWhen(api, job, ({ state }) => state === 'interrupted');
  expect(existsSync(uploaded)).toBe(false);
  await api.jobs.resume({ id: job.id });
  await jobWhen(api, job, (resumed) => resumed.curves.length > curves.length);
});
