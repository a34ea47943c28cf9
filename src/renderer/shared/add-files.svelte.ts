import { api, filePaths } from '../connection';
import { currentRoute, navigate } from './navigation.svelte';
import { workspace } from './workspace.svelte';

const BOOK = /\.(pdf|epub|docx?|rtf|x?html?|md|markdown)(\.gz)?$/i;
const PLAIN_TEXT = /\.txt(\.gz)?$/i;
const XML = /\.xml(\.gz)?$/i;

export const upload = $state({ pending: false });

export function pathsOf(files: File[]): Promise<string[]> {
  upload.pending = true;
  return filePaths(files).finally(() => (upload.pending = false));
}

/** Starts reading the files as one log, and opens its preview. */
export async function importLog(files: File[]): Promise<void> {
  navigate({ screen: 'import', id: workspace.track(await api.imports.start({ paths: await pathsOf(files) })) });
}

export async function importAnswers(files: File[]): Promise<void> {
  navigate({ screen: 'answer-import', paths: await pathsOf(files) });
}

/** Each file is a book of its own. */
export async function addTextbooks(files: File[]): Promise<void> {
  for (const path of await pathsOf(files)) workspace.track(await api.textbooks.add({ path }));
  // The form lists a book once it has been read, and leaving it would lose what has been filled in.
  if (!['textbooks', 'new-grader'].includes(currentRoute().screen)) navigate({ screen: 'textbooks' });
}

const isGrading = (): boolean => /grader|textbook|answer/.test(currentRoute().screen);

export const dropHint = (): string =>
  `A book joins your textbooks. A table is read as ${isGrading() ? 'marked answers' : 'a log'}, with a preview first.`;

/** A file goes by its kind where that is clear. Tables and plain text could be several things, so the screen decides. */
export async function addDropped(files: File[]): Promise<void> {
  const textIsBook = isGrading() && !currentRoute().screen.startsWith('answer');
  const books = files.filter(({ name }) => BOOK.test(name) || (textIsBook && PLAIN_TEXT.test(name)));
  const others = files.filter((file) => !books.includes(file));
  if (others.length === 0) return addTextbooks(books);
  if (!isGrading() && !others.some(({ name }) => XML.test(name))) return importLog(files);
  if (books.length > 0) await addTextbooks(books);
  await importAnswers(others);
}
