import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MarkedAnswerOptions } from '../../answers/marked/types';
import { hashOfFile } from '../../common/hash';
import { type Recipe, type RecipeFile, recipeOptions, recipeSchema } from '../../studies/recipe';
import type { ImportOptions } from '../../tracing/import/types';

const RECIPE_FILE = 'import.json';
/** A log can have a file for each student. A recipe does not list that many, since they are given as one folder. */
export const MOST_LISTED_FILES = 200;

async function hashesOf(files: RecipeFile[]): Promise<Recipe['files']> {
  if (files.length > MOST_LISTED_FILES) return undefined;
  const entries = await Promise.all(files.map(({ path }) => stat(path)));
  if (!entries.every((entry) => entry.isFile())) return undefined;
  return Promise.all(files.map(async ({ path, role }) => ({ sha256: await hashOfFile(path), role })));
}

export async function recipeOf(files: RecipeFile[], options: object): Promise<Recipe> {
  return { ...recipeOptions(options), files: await hashesOf(files) };
}

export function writeRecipe(folder: string, recipe: Recipe): Promise<void> {
  return writeFile(join(folder, RECIPE_FILE), JSON.stringify(recipe));
}

/** Records, beside the data in `folder`, the files that it was read from and the corrections that were made. */
export async function recordImport(
  folder: string,
  paths: string[],
  options: ImportOptions | MarkedAnswerOptions,
): Promise<void> {
  const questions: RecipeFile[] =
    'questions' in options && options.questions ? [{ path: options.questions, role: 'questions' }] : [];
  await writeRecipe(folder, await recipeOf([...paths.map((path) => ({ path })), ...questions], options));
}

/** Data that came from no files, or that version 0.1.0 stored, has none. */
export async function readRecipe(folder: string): Promise<Recipe | undefined> {
  const file = join(folder, RECIPE_FILE);
  return existsSync(file) ? recipeSchema.parse(JSON.parse(await readFile(file, 'utf8'))) : undefined;
}
