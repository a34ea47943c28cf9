import { api } from '../connection';
import {
  addClassTextbooks,
  addTextbooks,
  type ClassPlace,
  pathsOf,
  queueTextbooks,
  startLogImport,
  upload,
} from './add-files.svelte';
import { currentRoute, navigate } from './navigation.svelte';

const BOOK = /\.(pdf|epub|docx?|rtf|x?html?|md|markdown)(\.gz)?$/i;
const PLAIN_TEXT = /\.txt(\.gz)?$/i;
const XML = /\.xml(\.gz)?$/i;

/** Tables for a class's import. */
export interface Tables {
  paths: string[];
  pasted?: string;
}

let openImport: ((more: Tables) => void) | undefined;
/** Kept out of the route, since the browser may write its history to disk. */
let waitingPaste: string | undefined;

/** For the import screen: gives the paste that opened it, and hands it whatever is dropped or pasted while it is open. */
export function receiveTables(add: (more: Tables) => void): string | undefined {
  $effect(() => {
    openImport = add;
    return () => (openImport = openImport === add ? undefined : openImport);
  });
  const pasted = waitingPaste;
  waitingPaste = undefined;
  return pasted;
}

const isGrading = (): boolean => /grader|textbook|answer/.test(currentRoute().screen);
const isInClasses = (): boolean => /class|assignment|review|export|reteach/.test(currentRoute().screen);

export const takesPaste = (): boolean => /^(home|classes|class|class-import|assignment)$/.test(currentRoute().screen);

export function dropHint(): string {
  if (isInClasses())
    return 'Answers, a roster or a table of questions, with a preview first. A book joins your textbooks.';
  return `Answers from an LMS go to a class, and a book joins your textbooks. Any other table is read as ${isGrading() ? 'marked answers' : 'a log'}.`;
}

function placeOnScreen(): ClassPlace {
  const route = currentRoute();
  if (route.screen === 'assignment') return { assignmentId: route.id };
  if (route.screen === 'class') return { classId: route.id };
  return 'classId' in route ? { classId: route.classId } : {};
}

function addTables({ paths, pasted }: Tables): void {
  if (openImport) return openImport({ paths, pasted });
  waitingPaste = pasted;
  navigate({ screen: 'class-import', paths, ...placeOnScreen() });
}

export const addPasted = (pasted: string): void => addTables({ paths: [], pasted });

async function addBooks(books: File[]): Promise<void> {
  const { classId, assignmentId } = placeOnScreen();
  const owner = assignmentId ? (await api.assignments.get({ id: assignmentId })).classId : classId;
  return owner ? addClassTextbooks(books, owner) : addTextbooks(books);
}

async function isStudentsWork(paths: string[]): Promise<boolean> {
  if (isInClasses()) return true;
  upload.pending = true;
  const kind = await api.classImports.recognise({ paths }).finally(() => (upload.pending = false));
  return kind === 'export' || (kind === 'table' && !isGrading());
}

/** A file goes by its kind where that is clear. Tables and plain text could be several things, so the screen decides. */
export async function addDropped(files: File[]): Promise<void> {
  const textIsBook = isGrading() && !currentRoute().screen.startsWith('answer');
  const books = files.filter(({ name }) => BOOK.test(name) || (textIsBook && PLAIN_TEXT.test(name)));
  const others = files.filter((file) => !books.includes(file));
  if (others.length === 0) return addBooks(books);
  const paths = await pathsOf(others);
  const isXml = others.some(({ name }) => XML.test(name));
  const isWork = !isXml && (await isStudentsWork(paths));
  if (!isWork && !isXml && !isGrading()) return startLogImport([...paths, ...(await pathsOf(books))]);
  await queueTextbooks(books);
  if (isWork) addTables({ paths });
  else navigate({ screen: 'answer-import', paths });
}
