// A study's data from raw files: those that a study file names, or those that a reviewer offers.
import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readLabelledAnswers, readMarkedAnswers } from '../../answers/marked/read-marked-answers';
import type { MarkedAnswerOptions } from '../../answers/marked/types';
import { groupBy } from '../../common/group-by';
import { hashOfFile } from '../../common/hash';
import { readTextbook } from '../../grading/textbook/read-textbook';
import type { DataKind, DataKinds } from '../../studies/data-hash';
import type { Recipe, RecipeFile } from '../../studies/recipe';
import { unreadableFile } from '../../tables/bytes';
import { namedColumn } from '../../tables/header';
import { inNameOrder } from '../../tables/name-order';
import { readInSettledOrder } from '../../tracing/import/file-order';
import { describeTable, importLog } from '../../tracing/import/import-log';
import type { ReadingOptions } from '../../tracing/import/types';
import { joinLogs } from '../../tracing/join-logs';
import type { Log, Part } from '../../tracing/log';
import { MOST_LISTED_FILES } from '../datasets/recipe-files';

/** More files than this have too many orders to try them all. */
const MOST_PERMUTED = 4;

type Reading = Recipe & Pick<ReadingOptions, 'withoutContext'>;

const pathsOf = (files: RecipeFile[]): string[] => files.map(({ path }) => path);
const asFiles = (paths: string[]): RecipeFile[] => paths.map((path) => ({ path }));

async function logFrom(paths: string[], recipe: Reading): Promise<Log> {
  const { encoding, sheet, dateOrder, passMark, timeUnit, durationUnit, withoutContext, columns } = recipe;
  const options: ReadingOptions = { encoding, sheet, dateOrder, passMark, timeUnit, durationUnit, withoutContext };
  if (columns) {
    const hasHeadings = Object.values(columns).some((column) => typeof column === 'string');
    const header = hasHeadings ? ((await describeTable(paths, options))?.header ?? []) : [];
    const positions = Object.entries(columns).map(([role, column]) => [
      role,
      typeof column === 'string' ? namedColumn(header, column) : column,
    ]);
    options.columns = Object.fromEntries(positions);
  }
  return (await importLog(paths, options)).log;
}

async function answersFrom<Answers>(
  files: RecipeFile[],
  recipe: Recipe,
  read: (paths: string[], options: MarkedAnswerOptions) => Promise<{ answers: Answers }>,
): Promise<Answers> {
  const questions = files.find(({ role }) => role === 'questions');
  const paths = pathsOf(files.filter((file) => file !== questions));
  return (await read(paths, { ...recipe, questions: questions?.path })).answers;
}

export const readFiles: { [Kind in DataKind]: (files: RecipeFile[], recipe: Reading) => Promise<DataKinds[Kind]> } = {
  async log(files, recipe) {
    if (!files[0].role) return logFrom(pathsOf(files), recipe);
    const parts: [Part, Log][] = [];
    for (const [part, own] of groupBy(files, ({ role }) => role as Part))
      parts.push([part, await logFrom(pathsOf(own), recipe)]);
    return joinLogs(parts);
  },
  answers: (files, recipe) => answersFrom(files, recipe, readMarkedAnswers),
  labelled: (files, recipe) => answersFrom(files, { ...recipe, keepLabels: true }, readLabelledAnswers),
  async textbook(files) {
    const books = await Promise.all(files.map(({ path }) => readTextbook(path)));
    return books.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text));
  },
};

/** The data in the files that a study names, and the order in which they were read. */
export async function readNamedFiles<Kind extends DataKind>(
  kind: Kind,
  paths: string[],
  recipe: Recipe,
): Promise<{ data: DataKinds[Kind]; files: RecipeFile[] }> {
  if (kind !== 'log') return { data: await readFiles[kind](asFiles(paths), recipe), files: asFiles(paths) };
  const settled = await readInSettledOrder(paths, async (order) => ({ log: await logFrom(order, recipe) }));
  return { data: settled.log as DataKinds[Kind], files: asFiles(settled.paths) };
}

async function filesIn(path: string): Promise<string[]> {
  const entry = await stat(path).catch((error) => Promise.reject(unreadableFile(path, error)));
  if (!entry.isDirectory()) return entry.isFile() ? [path] : [];
  const entries = await readdir(path, { withFileTypes: true });
  const files = entries.filter((inner) => inner.isFile()).map(({ name }) => join(path, name));
  return files.length > MOST_LISTED_FILES ? [] : files;
}

/** The very files that the recipe lists, if they are all among those offered. */
async function listedFilesAmong(offered: string[], { files }: Recipe): Promise<RecipeFile[][]> {
  const found = (await Promise.all(offered.map(filesIn))).flat();
  if (!files) return [];
  const byHash = new Map<string, string>();
  for (const file of found) byHash.set(await hashOfFile(file), file);
  if (!files.every(({ sha256 }) => byHash.has(sha256))) return [];
  return [files.map(({ sha256, role }) => ({ path: byHash.get(sha256) as string, role }))];
}

function permutationsOf(paths: string[]): string[][] {
  if (paths.length <= 1) return [paths];
  if (paths.length > MOST_PERMUTED) return [inNameOrder(paths), paths];
  return paths.flatMap((first, index) => permutationsOf(paths.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/**
 * The lists of offered files that might make up one piece of data, likeliest first: those that the recipe lists, then all
 * together, those of one folder, and each alone. The later ones find files that were saved again, or never listed.
 */
export async function candidateFileLists(offered: string[], recipe: Recipe): Promise<RecipeFile[][]> {
  if (offered.length === 0) return [];
  const groups = [offered, ...groupBy(offered, dirname).values()];
  const alone = offered.length > MOST_LISTED_FILES ? [] : offered.map((path) => [path]);
  const lists = [...groups.map(inNameOrder), ...alone, ...groups.flatMap(permutationsOf)];
  const distinct = new Map(lists.map((paths) => [JSON.stringify(paths), paths]));
  return [...(await listedFilesAmong(offered, recipe)), ...[...distinct.values()].map(asFiles)];
}
