// A whole workspace as one `.tracemark` file.
import { existsSync } from 'node:fs';
import { open, readdir, realpath, stat, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type ReadEntry, Unpack, WriteEntry } from 'tar';
import { messageOf, Refusal } from '../../common/refusal';
import { storageFault } from '../../common/storage-fault';
import { writeWhole } from '../../common/write-whole';
import { readBytes } from '../../tables/bytes';
import { DATABASE_FILE, FOLDERS_OF_TABLES } from '../../workspace/layout';
import type { Snapshot } from './snapshot';

/** Two empty blocks. */
const END_OF_ARCHIVE = Buffer.alloc(1024);
const STORED_PATH = new RegExp(`^(${Object.values(FOLDERS_OF_TABLES).join('|')})/[0-9a-f-]{36}(/\\w[\\w.-]*)*/?$`);

/** Only these are packed or unpacked, so an archive can neither write elsewhere nor name code, as devices.json does. */
const isAllowed = (entry: string): boolean =>
  entry === DATABASE_FILE || (STORED_PATH.test(entry) && !/\/(checkpoints|judgements)/.test(entry));

/**
 * The tar entries of a file or folder, under `name`. Links are not unpacked, so each file must be stored in full:
 * tar's own `create` would store a hard link where two files share their bytes on the disk.
 */
async function* entriesOf(path: string, name: string): AsyncGenerator<Buffer> {
  const target = await realpath(path);
  const isFolder = (await stat(target)).isDirectory();
  const entry = new WriteEntry(basename(target), {
    cwd: dirname(target),
    portable: true,
    strict: true,
    onWriteEntry: (written) => (written.path = isFolder ? `${name}/` : name),
  });
  // A Node stream keeps an error that comes while its reader is busy.
  const bytes = new PassThrough();
  pipeline(entry, bytes).catch((error) => bytes.destroy(error));
  yield* bytes;
  for (const inner of isFolder ? await readdir(target) : [])
    if (isAllowed(`${name}/${inner}`)) yield* entriesOf(join(target, inner), `${name}/${inner}`);
}

/** Writes a gzipped tar file, or nothing if it fails. Unlike zip, tar streams and has no limit at 4 GB. */
export async function packWorkspace(
  { workspaceFolder, database, folders, path, signal }: Snapshot & { path: string; signal?: AbortSignal },
  onProgress: (fraction: number) => void,
): Promise<void> {
  async function* archive(): AsyncGenerator<Buffer> {
    yield* entriesOf(database, DATABASE_FILE);
    for (const [done, folder] of folders.entries()) {
      onProgress(done / folders.length);
      yield* entriesOf(join(workspaceFolder, folder), folder);
    }
    yield END_OF_ARCHIVE;
  }
  await writeWhole(path, async (partial) => {
    const file = await open(partial, 'w', 0o600);
    await pipeline(archive, createGzip({ level: 1 }), file.createWriteStream({ flush: true }), { signal });
  });
}

export async function unpackWorkspace(
  { path, into, signal }: { path: string; into: string; signal?: AbortSignal },
  onProgress: (fraction: number) => void,
): Promise<void> {
  const name = basename(path);
  const damaged = (reason: string): Refusal =>
    new Refusal(`${name} is damaged, or is not a workspace that Tracemark exported (${reason}). Nothing was changed.`);
  const { bavail, bsize } = await statfs(into);
  let freeBytes = bavail * bsize;
  const filter = (entry: string, details: unknown): boolean => {
    const { type, size } = details as ReadEntry;
    freeBytes -= size + bsize;
    if (!isAllowed(entry) || !['File', 'Directory'].includes(type)) unpacker.abort(damaged(`it holds "${entry}"`));
    else if (freeBytes < 0) unpacker.abort(new Refusal(`${name} unpacks to more than the disk has room for.`));
    else return true;
    return false;
  };
  const unpacker: Unpack = new Unpack({ cwd: into, strict: true, preserveOwner: false, filter });
  try {
    await pipeline(readBytes(path, onProgress), unpacker, { signal });
  } catch (error) {
    throw error instanceof Refusal || signal?.aborted || storageFault(error) ? error : damaged(messageOf(error));
  }
  if (!existsSync(join(into, DATABASE_FILE))) throw damaged('it has no database');
}
