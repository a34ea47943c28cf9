import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../../src/api/types';
import { BOOK, markedTable } from '../e2e/support/course';
import { whenDone } from './api';
import { temporaryFolder } from './temporary-folder';

export function fileWith(name: string, text: string) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

export async function addBook(api: Api) {
  const { textbookId } = await whenDone(api, await api.textbooks.add({ path: fileWith('book.md', BOOK) }));
  return api.textbooks.get({ id: textbookId! });
}

export const addAnswers = (api: Api) =>
  api.answerSets.add({ paths: [fileWith('quiz.csv', markedTable())], name: 'Quiz' });
