import type { Log } from '../../tracing/log';
import { readStoredLog } from './log-files';

let last: { folder: string; log: Log } | null = null;

/** Keeps the log that was last asked for. A data set's files never change, so it cannot go stale. */
export async function cachedLog(folder: string): Promise<Log> {
  if (last?.folder !== folder) {
    // Let go first, so that two large logs are never in memory at once.
    last = null;
    last = { folder, log: await readStoredLog(folder) };
  }
  return last.log;
}
