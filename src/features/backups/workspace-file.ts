import { existsSync } from 'node:fs';
import { open, rename, rm, statfs } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { create, type ReadEntry, Unpack } from 'tar';
import { messageOf, Refusal } from '../../common/refusal';
import { storageFault } from '../../common/storage-fault';
import { readBytes } from '../../tables/bytes';
import { DATABASE_FILE, FOLDERS_OF_TABLES } from '../../workspace/layout';
import type { Snapshot } from './snapshot';

const STORED = new RegExp(`^(${Object.values(FOLDERS_OF_TABLES).join('|')})/[0-9a-f-]{36}(/\\w[\\w.-]*)*/?$`);

/** No other name is packed or unpacked, so a file cannot write elsewhere, or name code to load as devices.json does. */
const belongs = (entry: string): boolean =>
  entry === DATABASE_FILE || (STORED.test(entry) && !entry.includes('/checkpoints'));

/** Writes a gzipped tar file, which appears whole or not at all. Unlike zip, it streams and has no limit at 4 GB. */
export async function packWorkspace(
  { workspaceFolder, database, folders, path, signal }: Snapshot & { path: string; signal?: AbortSignal },
  onProgress: (fraction: number) => void,
): Promise<void> {
  const copy = relative(workspaceFolder, database).replaceAll('\\', '/');
  const partial = `${path}.partial`;
  try {
    const file = await open(partial, 'w', 0o600);
    const archive = create(
      {
        cwd: workspaceFolder,
        gzip: { level: 1 },
        portable: true,
        strict: true,
        follow: true,
        // Files that share their bytes on the disk must each be stored, since links are not unpacked.
        linkCache: Object.assign(new Map(), { get: () => undefined }),
        filter: (entry) => entry === copy || belongs(entry),
        onWriteEntry(entry) {
          if (entry.path === copy) entry.path = DATABASE_FILE;
          else if (folders.includes(entry.path)) onProgress(folders.indexOf(entry.path) / folders.length);
        },
      },
      [copy, ...folders],
    );
    await pipeline(archive, file.createWriteStream({ flush: true }), { signal });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function unpackWorkspace(
  { path, into, signal }: { path: string; into: string; signal?: AbortSignal },
  onProgress: (fraction: number) => void,
): Promise<void> {
  const name = basename(path);
  const notOurs = (reason: string): Refusal =>
    new Refusal(`${name} is damaged, or is not a workspace that Tracemark exported (${reason}). Nothing was changed.`);
  const { bavail, bsize } = await statfs(into);
  let room = bavail * bsize;
  const filter = (entry: string, details: unknown): boolean => {
    const { type, size } = details as ReadEntry;
    room -= size + bsize;
    if (!belongs(entry) || !['File', 'Directory'].includes(type)) unpacker.abort(notOurs(`it holds "${entry}"`));
    else if (room < 0) unpacker.abort(new Refusal(`${name} unpacks to more than the disk has room for.`));
    else return true;
    return false;
  };
  const unpacker: Unpack = new Unpack({ cwd: into, strict: true, preserveOwner: false, filter });
  try {
    await pipeline(readBytes(path, onProgress), unpacker, { signal });
  } catch (error) {
    throw error instanceof Refusal || signal?.aborted || storageFault(error) ? error : notOurs(messageOf(error));
  }
  if (!existsSync(join(into, DATABASE_FILE))) throw notOurs('it has no database');
}
