import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { areDistinct } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { unreadableFile } from '../../tables/bytes';
import { compareFileNames } from '../../tables/name-order';
import { fileStemOf } from '../formats/file-names';
import { formats } from '../formats/formats';
import { pyktFilesAmong, withoutPyktRepeats } from '../formats/pykt-files';
import type { Part } from '../log';

export const TABLE_FILE = /\.(?:csv|tsv|txt|xlsx)(?:\.gz)?$/i;
const HIDDEN_FILE = /^(?:\.|~\$)/;

/** Gervet's folders keep the same students in other forms beside these. */
const GERVET_FILES = ['preprocessed_data_train', 'preprocessed_data_test'];

export interface LogPath {
  path: string;
  /** What messages call the file. */
  name: string;
  part?: Part;
}

export interface FoundFiles {
  logs: LogPath[];
  /** Files that explain a log, such as skill.json, which were named or lie in a folder that was. */
  companions: string[];
  notes: string[];
}

function hasCompanionName(path: string): boolean {
  const name = basename(path).toLowerCase().replace(/\.gz$/, '');
  return formats.some(({ companion }) => companion === name);
}

export async function findFiles(paths: string[]): Promise<FoundFiles> {
  const found = new Set<string>();
  const notes: string[] = [];
  for (const path of paths) {
    const entry = await stat(path).catch((error) => Promise.reject(unreadableFile(path, error)));
    if (!entry.isDirectory() && !entry.isFile()) throw new Refusal(`${path} is not a file. Save the log to one first.`);
    for (const file of entry.isFile() ? [path] : await listFolder(path, notes)) found.add(resolve(file));
  }
  // Alone, questions.csv can only be a log that happens to have that name.
  const isCompanion = (path: string): boolean => hasCompanionName(path) && (found.size > 1 || !TABLE_FILE.test(path));
  const tables = [...found].filter((path) => !isCompanion(path));
  const logs = withoutRepeatedFolds(withoutPyktRepeats(tables, notes), notes);
  if (logs.length === 0) {
    throw new Refusal(`There is no log in ${someOf(paths) || 'an empty list of files'}. Give a CSV, TSV or xlsx file.`);
  }
  const namesDiffer = areDistinct(logs.map((path) => basename(path)));
  const parts = partsOf(logs.map((path) => fileStemOf(path).toLowerCase()));
  return {
    logs: logs.map((path, index) => ({ path, name: namesDiffer ? basename(path) : path, part: parts?.[index] })),
    companions: [...found].filter(isCompanion),
    notes,
  };
}

async function listFolder(folder: string, notes: string[]): Promise<string[]> {
  const entries = await readdir(folder).catch((error) => Promise.reject(unreadableFile(folder, error)));
  const names = entries.filter((name) => !HIDDEN_FILE.test(name)).sort(compareFileNames);
  const tables = names.filter((name) => TABLE_FILE.test(name));
  const gervets = GERVET_FILES.flatMap((stem) => tables.find((name) => fileStemOf(name) === stem) ?? []);
  const benchmark = gervets.length === 2 ? gervets : pyktFilesAmong(tables);
  const chosen = new Set([...(benchmark ?? tables), ...names.filter(hasCompanionName)]);
  const others = names.filter((name) => !chosen.has(name));
  if (others.length > 0) notes.push(`Left unread in ${basename(resolve(folder))}: ${someOf(others)}.`);
  return [...chosen].map((name) => join(folder, name));
}

/** Ghosh's train1…5 and valid1…5 hold the students of test1…5 again. */
function withoutRepeatedFolds(paths: string[], notes: string[]): string[] {
  const tests = paths.filter((path) => /_test[1-5]$/.test(fileStemOf(path)));
  const repeats = tests.length === 5 ? paths.filter((path) => /_(?:train|valid)[1-5]$/.test(fileStemOf(path))) : [];
  if (repeats.length === 0) return paths;
  const names = someOf(repeats.map((path) => basename(path)));
  notes.push(`The five test files are the folds. Left unread, because they repeat those students: ${names}.`);
  return paths.filter((path) => !repeats.includes(path));
}

function partsOf(stems: string[]): Part[] | undefined {
  if (stems.length < 2) return undefined;
  const folds = stems.map((stem) => /(?:(?:^|[^a-z])fold[-_ ]?|_test)([1-9]\d*)$/.exec(stem)?.[1]);
  if (folds.every(Boolean) && new Set(folds).size > 1) return folds.map((fold): Part => `fold${Number(fold)}`);
  const roles = stems.map((stem) => {
    const words = stem.split(/[^a-z]+/);
    if (words.includes('train') || words.includes('training')) return 'train';
    if (words.some((word) => ['valid', 'validation', 'val', 'dev'].includes(word))) return 'valid';
    return words.includes('test') ? 'test' : undefined;
  });
  return roles.every((role) => role !== undefined) && new Set(roles).size > 1 ? roles : undefined;
}
