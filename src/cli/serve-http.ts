import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { RPCHandler } from '@orpc/server/ws';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { PAGE_HEADERS } from '../api/page-headers';
import { router } from '../api/router';
import { type Host, startServices } from '../api/services';
import { messageOf, Refusal } from '../common/refusal';
import { denialOf } from './serve-guard';
import { receiveUpload } from './serve-upload';

interface RunningServer {
  /** With the key. */
  url: string;
  close(): Promise<void>;
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

export async function startServer(options: Host & { port: number; pagesFolder: string }): Promise<RunningServer> {
  const key = randomBytes(24).toString('base64url');
  const pages = sirv(options.pagesFolder, { etag: true });
  const services = startServices({ readsAhead: true, ...options });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(PAGE_HEADERS)) response.setHeader(name, value);
    const denial = denialOf(request, key);
    if (denial) return sendText(response, 403, denial);
    request.url = request.url?.slice(`/${key}`.length);
    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    if (request.method === 'PUT' && pathname === '/upload') {
      sendText(response, 201, await receiveUpload(request, searchParams, services.workspace.temporaryFolder()));
    } else pages(request, response, () => sendText(response, 404, 'Tracemark has no such page.'));
  }

  // No time limit on a request: a large log takes long to upload through a tunnel.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    respond(request, response).catch((error) =>
      sendText(response, error instanceof Refusal ? 400 : 500, messageOf(error)),
    );
  });

  const handler = new RPCHandler(router);
  const sockets = new WebSocketServer({ noServer: true, path: `/${key}/api` });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (denialOf(request, key)) return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on('error', () => client.terminate());
      void handler.upgrade(client, { context: services });
    });
  });

  try {
    await once(server.listen(options.port, '127.0.0.1'), 'listening');
  } catch (error) {
    await services.close();
    throw new Refusal(`Port ${options.port} cannot be used (${messageOf(error)}). Choose another with --port.`);
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${key}/`,
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await services.close();
    },
  };
}
