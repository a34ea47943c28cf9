import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tinyBertFiles } from '../../support/tiny-bert';

export const TINY_MODEL = { name: 'lab/tiny-bert', revision: 'a'.repeat(40) };

export type Hub = Awaited<ReturnType<typeof startHub>>;

/** A hub on loopback with one tiny random model, under the given name. While `stalls` is set, its weights stop half way. */
export async function startHub(model = TINY_MODEL) {
  const files = tinyBertFiles();
  const state = { stalls: false, requests: [] as { method?: string; start: number }[] };
  const server = createServer(({ url = '', method, headers }, response) => {
    const name = url.split('/').at(-1)!;
    const start = Number(/\d+/.exec(headers.range ?? '') ?? 0);
    state.requests.push({ method, start });
    if (!url.startsWith(`/${model.name}/`)) return void response.writeHead(404).end();
    const body = files[name].subarray(start);
    response.writeHead(start > 0 ? 206 : 200, {
      'x-repo-commit': model.revision,
      etag: createHash('sha256').update(files[name]).digest('hex'),
      'content-length': body.length,
    });
    if (state.stalls && method === 'GET' && name === 'model.safetensors')
      response.write(body.subarray(0, body.length / 2));
    else response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(state, {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    bytes: Object.values(files).reduce((sum, { length }) => sum + length, 0),
    stop: () => void server.close().closeAllConnections(),
  });
}
