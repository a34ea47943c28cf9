import { setTimeout } from 'node:timers/promises';

const LOOK_EVERY_MS = 200;

/** Yields a value now and whenever it differs. Polling also sees other processes' work, and paces a flood of progress. */
export async function* watch<Value>(look: () => Value, signal: AbortSignal): AsyncGenerator<Value> {
  let previous = '';
  while (!signal.aborted) {
    const value = look();
    const current = JSON.stringify(value);
    if (current !== previous) yield value;
    previous = current;
    await setTimeout(LOOK_EVERY_MS);
  }
}
