// Serves the interface's files to the window.
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { net, protocol } from 'electron';
import { PAGE_HEADERS } from '../api/page-headers';
import { LICENCES_PATH, readLicences } from './licences';

// A scheme of our own, since a file: page could read any file on the disk and cannot be given headers.
const SCHEME = 'tracemark';
export const PAGE_ORIGIN = `${SCHEME}://app`;

const FOLDER = join(import.meta.dirname, '../renderer');

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

async function readPage(url: string): Promise<Response> {
  const { pathname } = new URL(url);
  if (pathname === LICENCES_PATH)
    return new Response(await readLicences(), {
      headers: { 'Content-Type': 'text/plain; charset=utf-8', ...PAGE_HEADERS },
    });
  const path = join(FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  if (!path.startsWith(FOLDER + sep)) throw new Error('Not a file of the interface.');
  const file = await net.fetch(pathToFileURL(path).href);
  return new Response(file.body, { headers: { ...Object.fromEntries(file.headers), ...PAGE_HEADERS } });
}

export function servePages(): void {
  protocol.handle(SCHEME, ({ url }) => readPage(url).catch(() => new Response(null, { status: 404 })));
}
