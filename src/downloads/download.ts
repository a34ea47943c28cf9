import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, Refusal } from '../common/refusal';
import { sum } from '../statistics/summary';
import { type Checksum, matchesChecksum } from './checksum';
import { fetchRest, fileSizeOf, partialPath, removeAbandoned } from './partial-file';

interface RemoteFile {
  /** Its name in the cache. */
  name: string;
  address: string;
  checksum: Checksum;
  /** In bytes. Without sizes, every file counts equally in the progress. */
  size?: number;
}

export interface DownloadHooks {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** An address that stands in for each file's host, with the same paths below it. */
  mirror?: string;
}

/**
 * Fetches the files that `folder` lacks or holds damaged, going on from where an earlier attempt stopped. A file gets
 * its name only once its checksum is right.
 */
export async function downloadFiles(files: RemoteFile[], folder: string, hooks: DownloadHooks = {}): Promise<string[]> {
  const { signal, onProgress, mirror } = hooks;
  const total = sum(files.map(({ size }) => size || 1));
  const paths: string[] = [];
  let done = 0;
  for (const { name, address, checksum, size } of files) {
    const path = join(folder, name);
    const source = mirror ? mirror.replace(/\/+$/, '') + new URL(address).pathname : address;
    const report = (fraction: number): void => onProgress?.((done + fraction * (size || 1)) / total);
    const isThere = async (): Promise<boolean> => existsSync(path) && matchesChecksum(path, checksum, signal);
    try {
      if (!(await isThere())) {
        await fetchVerified(source, path, checksum, report, signal).catch(async (error) => {
          // Another process may have finished first, and taken the partial file.
          if (!(await isThere())) throw error;
        });
      }
      await rm(partialPath(path, checksum), { force: true });
    } catch (error) {
      signal?.throwIfAborted();
      throw new Refusal(
        `${name} could not be downloaded from ${source}: ${reasonOf(error)}. Try again, or fetch it by hand.`,
      );
    }
    report(1);
    done += size || 1;
    paths.push(path);
  }
  await removeAbandoned(folder);
  return paths;
}

/** Fetch says only "fetch failed", and keeps the reason in the cause. */
export function reasonOf(error: unknown): string {
  return messageOf((error as Error).cause ?? error) || messageOf(error);
}

async function fetchVerified(
  source: string,
  path: string,
  checksum: Checksum,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = partialPath(path, checksum);
  // What an earlier attempt left may be the damaged part, so a wrong checksum then gets one more try from the start.
  for (let tries = (await fileSizeOf(partial)) > 0 ? 2 : 1; tries > 0; tries--) {
    await fetchWithRetries(source, partial, onProgress, signal);
    if (await matchesChecksum(partial, checksum, signal)) return rename(partial, path);
    await rm(partial, { force: true });
  }
  throw new Error('its checksum is not the expected one');
}

/** A dropped connection is opened again for as long as each one brings new bytes. */
async function fetchWithRetries(
  source: string,
  partial: string,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  for (;;) {
    const before = await fileSizeOf(partial);
    try {
      return await fetchRest(source, partial, onProgress, signal);
    } catch (error) {
      const after = await fileSizeOf(partial);
      if (after === 0) await rm(partial, { force: true });
      if (after <= before || signal?.aborted) throw error;
    }
  }
}
