import type { Log } from '../../tracing/log';
import { readStoredLog } from './log-files';

let last: { folder: string; log: Log } | null = null;

/** Keeps the log that was last asked for. A data set's files never change, so it cannot go stale. */
export async function logIn(folder: string): Promise<Log> {
  if (last?.folder !== folder) {
    last = null;
    last = { folder, log: await readStoredLog(folder) };
  }
  return last.log;
}
