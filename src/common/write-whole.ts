import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Has `write` fill a file beside `path`, which then takes its place, so that no reader finds it half written. */
export async function writeWhole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = join(dirname(path), `.new.${randomUUID()}.part`);
  try {
    await write(partial);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  return writeWhole(path, (partial) => writeFile(partial, content, { flush: true }));
}
