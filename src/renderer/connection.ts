import { createORPCClient, onError } from '@orpc/client';
import { RPCLink as PortLink } from '@orpc/client/message-port';
import { RPCLink as SocketLink } from '@orpc/client/websocket';
import type { Api } from '../api/types';
import { NOT_RUNNING } from './shared/format';

/** What the preload script exposes. A browser has none. */
interface Desktop {
  pathOf(file: File): string;
  pageAsPdf(): Promise<Uint8Array<ArrayBuffer>>;
  whenSaved(url: string): Promise<boolean>;
}

const desktop = (window as { desktop?: Desktop }).desktop;

/** Whether the download of this address ended in a file. A browser does not say, so there it is taken to. */
export const whenSaved = async (url: string): Promise<boolean> => desktop?.whenSaved(url) ?? true;

/** The open screen as it would print. Undefined in a browser. */
export const pageAsPdf = desktop?.pageAsPdf;

let reportLoss: () => void;

/** Settles when `tracemark serve` has stopped or can no longer be reached. The desktop app reconnects by itself. */
export const connectionLost = new Promise<void>((resolve) => (reportLoss = resolve));

function connectToDesktop(): Api {
  const { port1, port2 } = new MessageChannel();
  window.postMessage('connect-api', window.origin, [port2]);
  port1.start();
  return createORPCClient(new PortLink({ port: port1 }));
}

function connectToServer(): Api {
  const address = new URL('api', location.href);
  address.protocol = 'ws:';
  const websocket = new WebSocket(address);
  websocket.addEventListener('close', () => reportLoss());
  const explainLoss = (): void => {
    if (websocket.readyState >= WebSocket.CLOSING) throw new Error(NOT_RUNNING);
  };
  return createORPCClient(new SocketLink({ websocket, interceptors: [onError(explainLoss)] }));
}

export const api: Api = desktop ? connectToDesktop() : connectToServer();

async function upload(file: File, batch: string): Promise<string> {
  const response = await fetch(`upload?${new URLSearchParams({ batch, name: file.name })}`, {
    method: 'PUT',
    body: file,
  }).catch(() => {
    throw new Error(`"${file.name}" could not be sent. Check that it is a file and that Tracemark is still running.`);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** Paths at which the API can read the files. In a browser they are uploaded first, into one folder. */
export async function filePaths(files: File[]): Promise<string[]> {
  if (desktop) return files.map((file) => desktop.pathOf(file));
  const batch = crypto.randomUUID();
  const paths = [];
  for (const file of files) paths.push(await upload(file, batch));
  return paths;
}
