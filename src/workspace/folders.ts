// Writes and removes folders of files so that a crash leaves none half done.
import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../common/refusal';

/** Ids name folders, so one from a database that someone else made must not lead anywhere else. */
export function checkedId(id: string): string {
  if (!/^[0-9a-f-]{36}$/.test(id)) throw new Refusal(`"${id}" is not an id.`);
  return id;
}

export async function removeFolder(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

export const flushFile = (path: string): Promise<void> => flush(path, 'r+');

async function flushListing(folder: string): Promise<void> {
  // Windows cannot open a folder.
  if (process.platform !== 'win32') await flush(folder, 'r');
}

export async function flushFolder(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? flushFolder(path) : flushFile(path));
  }
  await flushListing(folder);
}

/**
 * Stores a folder of files under a new id, whole or not at all. `fill` writes them at the staging path, and `record`
 * adds the row only once they are on the disk and in their place, so no row ever lacks its files.
 */
export async function storeFolder<Content>(
  { staging, parent }: { staging: string; parent: string },
  fill: (folder: string) => Promise<Content>,
  record: (id: string, content: Content) => void,
): Promise<string> {
  const id = randomUUID();
  try {
    await mkdir(staging);
    const content = await fill(staging);
    await flushFolder(staging);
    await mkdir(parent, { recursive: true });
    await rename(staging, join(parent, id));
    await flushListing(parent);
    record(id, content);
    return id;
  } catch (error) {
    await Promise.all([staging, join(parent, id)].map(removeFolder));
    throw error;
  }
}
