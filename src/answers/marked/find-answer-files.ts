import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import { unreadableFile } from '../../tables/bytes';

const XML_FILE = /\.xml(?:\.gz)?$/i;
const HIDDEN_PATH = /(?:^|[\\/])\./;

/** Of a folder only the XML files are taken: tables side by side are usually a training set and its test sets. */
export async function findAnswerFiles(paths: string[]): Promise<{ tables: string[]; xml: string[]; notes: string[] }> {
  const found = new Set<string>();
  const notes: string[] = [];
  for (const path of paths) {
    const entry = await stat(path).catch((error) => Promise.reject(unreadableFile(path, error)));
    for (const file of entry.isDirectory() ? await listFolder(path, notes) : [path]) found.add(resolve(file));
  }
  if (found.size === 0) throw new Refusal('No file of marked answers was given.');
  return {
    tables: [...found].filter((path) => !XML_FILE.test(path)),
    xml: [...found].filter((path) => XML_FILE.test(path)),
    notes,
  };
}

async function listFolder(folder: string, notes: string[]): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true }).catch((error) =>
    Promise.reject(unreadableFile(folder, error)),
  );
  const names = entries.filter((name) => !HIDDEN_PATH.test(name)).sort();
  const xml = names.filter((name) => XML_FILE.test(name));
  if (xml.length === 0) throw new Refusal(`The folder ${folder} has no XML files. To read tables, name each one.`);
  const title = basename(resolve(folder));
  const subfolders = [...new Set(xml.map(dirname))].filter((name) => name !== '.');
  const folders = new Set(names.map(dirname));
  const others = names.filter((name) => !XML_FILE.test(name) && !folders.has(name));
  notes.push(
    `Read ${countOf(xml.length, 'XML file')} in ${title}${subfolders.length > 0 ? `, including its folders ${someOf(subfolders, 10)}` : ''}.`,
  );
  if (others.length > 0) notes.push(`Left unread in ${title}: ${someOf(others)}.`);
  return xml.map((name) => join(folder, name));
}
