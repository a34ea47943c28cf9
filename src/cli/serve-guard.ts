import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port, because an SSH tunnel may listen on another one than ours. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** Why a request may not be served, or null if it may. The key is the first segment of every path. */
export function denialOf({ headers: { host = '', origin }, url = '' }: IncomingMessage, key: string): string | null {
  if (!LOOPBACK_HOST.test(host)) return 'Tracemark answers only to 127.0.0.1 and localhost.';
  if (origin !== undefined && origin !== `http://${host}`) return 'Tracemark answers only to its own pages.';
  const expected = Buffer.from(`/${key}/`);
  const given = Buffer.from(url).subarray(0, expected.length);
  if (given.length < expected.length || !timingSafeEqual(given, expected)) {
    return 'The key is missing or wrong. Open the whole address that Tracemark printed when it started.';
  }
  return null;
}
