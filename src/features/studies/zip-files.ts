import { randomUUID } from 'node:crypto';
import { open, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Zip, ZipDeflate } from 'fflate';
import type { Workspace } from '../../workspace/workspace';

/** Writes one entry at a time, so that only one is in memory. */
export async function writeZip(path: string, entries: AsyncIterable<[name: string, bytes: Uint8Array]>): Promise<void> {
  const file = await open(path, 'w');
  try {
    const pieces: Uint8Array[] = [];
    const zip = new Zip((error, piece) => {
      if (error) throw error;
      pieces.push(piece);
    });
    for await (const [name, bytes] of entries) {
      const entry = new ZipDeflate(name, { level: 1 });
      zip.add(entry);
      entry.push(bytes, true);
      await file.writeFile(Buffer.concat(pieces.splice(0)));
    }
    zip.end();
    await file.writeFile(Buffer.concat(pieces));
  } finally {
    await file.close();
  }
}

/** Has `write` fill a temporary file, and gives its content. */
export async function zipFrom(workspace: Workspace, write: (path: string) => Promise<void>): Promise<Blob> {
  const path = join(workspace.temporaryFolder(), `${randomUUID()}.zip`);
  try {
    await write(path);
    return new Blob([await readFile(path)], { type: 'application/zip' });
  } finally {
    await rm(path, { force: true });
  }
}
