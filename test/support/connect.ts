import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/websocket';
import WebSocket from 'ws';
import type { Api } from '../../src/api/types';

export function connect(url: string): Api {
  const websocket = new WebSocket(`${url}api`).on('error', () => {});
  return createORPCClient(new RPCLink({ websocket }));
}
