import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, Refusal } from '../common/refusal';
import { type Checksum, matchesChecksum } from './checksum';

export interface RemoteFile {
  /** Its name in the cache. */
  name: string;
  address: string;
  checksum: Checksum;
}

export interface DownloadHooks {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** An address that stands in for each file's host, with the same paths below it. */
  mirror?: string;
}

/** Fetches the files that `folder` lacks or holds damaged. A file gets its name only once its checksum is right. */
export async function downloadFiles(files: RemoteFile[], folder: string, hooks: DownloadHooks = {}): Promise<string[]> {
  const { signal, onProgress, mirror } = hooks;
  const paths: string[] = [];
  for (const [index, { name, address, checksum }] of files.entries()) {
    const path = join(folder, name);
    const source = mirror ? mirror.replace(/\/+$/, '') + new URL(address).pathname : address;
    const report = (fraction: number): void => onProgress?.((index + fraction) / files.length);
    try {
      const cached = existsSync(path) && (await matchesChecksum(path, checksum, signal));
      if (!cached) await fetchVerified(source, path, checksum, report, signal);
    } catch (error) {
      signal?.throwIfAborted();
      // Fetch says only "fetch failed", and keeps the reason in the cause.
      const reason = messageOf((error as Error).cause ?? error) || messageOf(error);
      throw new Refusal(`${name} could not be downloaded from ${source}: ${reason}. Try again, or fetch it by hand.`);
    }
    report(1);
    paths.push(path);
  }
  return paths;
}

async function fetchVerified(
  source: string,
  path: string,
  checksum: Checksum,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // Uncompressed, so that the announced length is that of the bytes we count.
  const response = await fetch(source, { signal, headers: { 'accept-encoding': 'identity' } });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`);
  }
  const length = Number(response.headers.get('content-length'));
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let received = 0;
    for await (const chunk of chunks) {
      received += chunk.length;
      if (length > 0) onProgress(Math.min(1, received / length));
      yield chunk;
    }
  }

  const partial = join(dirname(path), `.${basename(path)}.${randomUUID()}.part`);
  const output = createWriteStream(partial, { flush: true });
  const closed = new Promise<void>((resolve) => output.once('close', resolve));
  try {
    await pipeline(counted(response.body), output, { signal });
    if (!(await matchesChecksum(partial, checksum, signal))) throw new Error('its checksum is not the expected one');
    await rename(partial, path);
  } finally {
    // A stream that is still opening would create the file after its removal.
    await closed;
    await rm(partial, { force: true });
  }
}
