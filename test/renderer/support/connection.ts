// Stands in for src/renderer/connection.ts. Every call waits until the test answers it, in whatever order it likes.
import { createORPCClient } from '@orpc/client';
import type { Api } from '../../../src/api/types';

export interface Call {
  /** Such as `marks.give`. */
  route: string;
  input: unknown;
  signal?: AbortSignal;
  /** Both resolve once the caller has done all that it can without another reply or a timer. */
  reply(output: unknown): Promise<void>;
  fail(error: unknown): Promise<void>;
}

/** The calls that have not been answered or aborted, oldest first. */
export const pendingCalls = new Set<Call>();

// Taken now, so that it still works under fake timers.
const { setImmediate } = globalThis;

/** Lets promises and effects run. */
export const flush = () => new Promise<void>((resolve) => setImmediate(resolve));

export const api: Api = createORPCClient({
  call: (path, input, { signal }) =>
    new Promise((resolve, reject) => {
      const endWith = (settle: (value: unknown) => void) => (value: unknown) => {
        pendingCalls.delete(call);
        settle(value);
        return flush();
      };
      const call: Call = { route: path.join('.'), input, signal, reply: endWith(resolve), fail: endWith(reject) };
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => call.fail(signal.reason));
      pendingCalls.add(call);
    }),
});

export let loseConnection: () => void;
export const connectionLost = new Promise<void>((resolve) => (loseConnection = resolve));

export async function pendingRoutes() {
  await flush();
  return [...pendingCalls].map(({ route }) => route);
}

/** The oldest call to the route that is waiting for a reply. */
export async function callTo(route: string) {
  const routes = await pendingRoutes();
  if (!routes.includes(route)) throw new Error(`No call to ${route} is waiting. Waiting: ${routes.join(', ')}.`);
  return [...pendingCalls][routes.indexOf(route)];
}
