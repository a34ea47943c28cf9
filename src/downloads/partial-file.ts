// The file that a download fills, and that a later attempt goes on with.
import { constants } from 'node:fs';
import { type FileHandle, open, readdir, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { type Checksum, hexOf } from './checksum';

const PARTIAL_NAME = /^\..+\.[\da-f-]+\.part$/;
const KEPT_MS = 7 * 86_400_000;

/** Named after the content, so that a later attempt at the same bytes finds it, and an attempt at others does not. */
export function partialPath(path: string, checksum: Checksum): string {
  return join(dirname(path), `.${basename(path)}.${hexOf(checksum).slice(0, 16)}.part`);
}

/** Zero for a file that does not exist. */
export async function fileSizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

/** Removes the partial files below `folder` that no download has added to for a week. */
export async function removeAbandoned(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  for (const path of names.filter((name) => PARTIAL_NAME.test(basename(name))).map((name) => join(folder, name))) {
    const modified = (await stat(path).catch(() => undefined))?.mtimeMs ?? Infinity;
    if (Date.now() - modified > KEPT_MS) await rm(path, { force: true });
  }
}

/**
 * Fetches the bytes that `partial` lacks. Each is written at its own offset and the file is never cut short, so two
 * processes that fetch the same file at once do each other no harm.
 */
export async function fetchRest(
  source: string,
  partial: string,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const file = await open(partial, constants.O_WRONLY | constants.O_CREAT);
  try {
    const { size } = await file.stat();
    // Uncompressed, so that lengths and offsets are those of the bytes we write.
    const headers = { 'accept-encoding': 'identity', ...(size > 0 && { range: `bytes=${size}-` }) };
    const response = await fetch(source, { signal, headers });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      const nothingLeft = response.status === 416 && size > 0;
      if (nothingLeft) return;
      throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    }
    // A server that ignores the range sends everything.
    let position = response.status === 206 ? size : 0;
    const length = Number(response.headers.get('content-length'));
    const end = position + length;
    for await (const chunk of response.body) {
      await writeAt(file, chunk, position);
      position += chunk.length;
      if (length > 0) onProgress(Math.min(1, position / end));
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

async function writeAt(file: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}
