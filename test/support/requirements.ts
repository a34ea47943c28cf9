import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Whether a test can run. On a user's machine a missing need is a skip that says so; under .ci/run it is a failure. */
export function available(found: unknown, need: string): boolean {
  if (found) return true;
  if (process.env.TRACEMARK_REQUIRE_ALL) throw new Error(`These tests need ${need}.`);
  console.warn(`Skipped the tests that need ${need}.`);
  return false;
}

export const dataPath = (...parts: string[]) => resolve(process.env.TRACEMARK_DATA ?? '', ...parts);

export const hasData = () =>
  available(process.env.TRACEMARK_DATA && existsSync(dataPath()), 'the benchmark data (set TRACEMARK_DATA)');
