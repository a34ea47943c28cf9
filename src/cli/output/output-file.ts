// How every command writes a file: never over an input or a file of another kind, and whole or not at all.
import { type BigIntStats, constants, createReadStream, createWriteStream, fstatSync } from 'node:fs';
import { access, chmod, mkdtemp, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../../common/refusal';
import { readStart } from '../../tables/bytes';
import { defaultWorkspaceFolder } from '../../workspace/default-folder';
import { flushFile } from '../../workspace/folders';
import { DATABASE_FILE, FOLDERS_OF_TABLES } from '../../workspace/layout';
import type { OutputKind } from './file-kinds';

const KIND_BYTES = 4096;

type Content = Parameters<typeof writeFile>[1];
/** Files and folders that the command reads. Flags that were not given may be passed as they are. */
export type Inputs = (string | string[] | undefined)[];

export interface OutputFile {
  write(content: Content): Promise<void>;
  /** For a writer that takes a path. It is given a temporary one. */
  writeWith(writer: (path: string) => Promise<void>): Promise<void>;
}

const statsOf = (path: string): Promise<BigIntStats | undefined> => stat(path, { bigint: true }).catch(() => undefined);

/** True through links, and however the paths are spelled. */
const isSameFile = (a: BigIntStats, b?: BigIntStats): boolean => a.dev === b?.dev && a.ino === b.ino;

/** A pipe, a device or /dev/stdout can be written to, but not replaced. */
const isStream = (stats?: BigIntStats): boolean =>
  stats !== undefined && (!stats.isFile() || isSameFile(stats, fstatSync(process.stdout.fd, { bigint: true })));

/** Refuses now, and not after an hour of work, if the result would have nowhere to go. It changes nothing yet. */
export async function prepareOutput(path: string, kind: OutputKind, inputs: Inputs = []): Promise<OutputFile> {
  await checkNotInput(path, inputs);
  await checkReplaceable(path, kind);
  const writeWith: OutputFile['writeWith'] = async (writer) => {
    // Another file may have taken the name during the work.
    await checkReplaceable(path, kind);
    await replaceWith(path, writer);
  };
  return { writeWith, write: (content) => writeWith((temporary) => writeFile(temporary, content)) };
}

export async function checkNotInput(path: string, inputs: Inputs): Promise<void> {
  const output = await statsOf(path);
  if (!output?.isFile()) return;
  for (const input of inputs.flat().filter((given) => given !== undefined)) {
    const inFolder = await readdir(input).catch(() => []);
    for (const file of [input, ...inFolder.map((name) => join(input, name))]) {
      if (isSameFile(output, await statsOf(file)))
        throw new Refusal(`Writing ${path} would replace ${file}, which this command reads. Choose another name.`);
    }
  }
}

async function checkReplaceable(path: string, kind: OutputKind): Promise<void> {
  const stats = await statsOf(path);
  if (stats?.isDirectory() || basename(path) === '' || path.endsWith(sep))
    throw new Refusal(`"${path}" is a folder. Give the name of a file to write.`);
  if (isStream(stats)) return;
  if (!(await statsOf(dirname(path)))?.isDirectory())
    throw new Refusal(`There is no folder ${dirname(path)} to write ${basename(path)} in.`);
  const target = await followLinks(path);
  if (await isWorkspaceData(target))
    throw new Refusal(`${path} is among the workspace's own files. Choose a place outside them.`);
  await access(dirname(target), constants.W_OK);
  if (!stats) return;
  await access(target, constants.W_OK);
  if (stats.size > 0 && !(await isOfKind(target, kind))) {
    throw new Refusal(
      `${path} already exists, and is not ${kind.description}. Choose another name, or delete it first.`,
    );
  }
}

async function followLinks(path: string): Promise<string> {
  return realpath(path).catch(async () => join(await realpath(dirname(path)), basename(path)));
}

async function isWorkspaceData(target: string): Promise<boolean> {
  const workspace = await realpath(defaultWorkspaceFolder()).catch(() => undefined);
  if (!workspace) return false;
  const [first, ...inner] = relative(workspace, target).split(sep);
  const folders: string[] = Object.values(FOLDERS_OF_TABLES);
  return first.startsWith(DATABASE_FILE) || (inner.length > 1 && folders.includes(first));
}

async function isOfKind(path: string, { start }: OutputKind): Promise<boolean> {
  const read = await readStart(path, KIND_BYTES).catch(() => undefined);
  return read !== undefined && start.test(read.bytes.toString('latin1', 0, KIND_BYTES));
}

/** Has the writer fill a temporary file, which then takes the place of `path`. A link to the old file leads to the new. */
export async function replaceWith(path: string, writer: (temporary: string) => Promise<void>): Promise<void> {
  const old = await statsOf(path);
  const target = isStream(old) ? undefined : await followLinks(path);
  const folder = await mkdtemp(join(target ? dirname(target) : tmpdir(), '.tracemark-'));
  const temporary = join(folder, basename(path));
  try {
    await writer(temporary);
    if (!target) return await pipeline(createReadStream(temporary), createWriteStream(path, { flags: 'a' }));
    await flushFile(temporary);
    if (old) await chmod(temporary, Number(old.mode));
    await rename(temporary, target);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
