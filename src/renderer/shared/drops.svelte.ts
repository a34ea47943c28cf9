import type { FileKind } from '../../api/types';
import { api } from '../connection';
import {
  addClassTextbooks,
  addTextbooks,
  type ClassPlace,
  openStudy,
  pathsOf,
  queueTextbooks,
  startLogImport,
  upload,
} from './add-files.svelte';
import { currentRoute, navigate } from './navigation.svelte';
import { attempt } from './toasts.svelte';

const BOOK = /\.(pdf|epub|docx?|rtf|x?html?|md|markdown)(\.gz)?$/i;
const PLAIN_TEXT = /\.txt(\.gz)?$/i;
const STUDY = /\.(json|zip)$/i;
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
const isInStudies = (): boolean => /stud/.test(currentRoute().screen);

export const takesPaste = (): boolean => /^(home|classes|class|class-import|assignment)$/.test(currentRoute().screen);

export function dropHint(): string {
  if (currentRoute().screen === 'export') return 'A Canvas gradebook or a Moodle worksheet to fill in.';
  if (isInStudies()) return 'A study file, or a study with its data. A log joins your data sets.';
  if (isInClasses())
    return 'Answers, a roster or a table of questions, with a preview first. A book joins your textbooks.';
  if (isGrading())
    return 'A book joins your textbooks, an LMS’s export goes to a class, and any other table is read as marked answers.';
  return 'Answers go to a class, a log to your data sets and a book to your textbooks. You see a preview first.';
}

function placeOnScreen(): ClassPlace {
  const route = currentRoute();
  if (route.screen === 'assignment') return { assignmentId: route.id };
  if (route.screen === 'class') return { classId: route.id };
  if ('assignmentId' in route && route.assignmentId) return { assignmentId: route.assignmentId };
  return 'classId' in route ? { classId: route.classId } : {};
}

function addTables({ paths, pasted }: Tables): void {
  if (openImport) return openImport({ paths, pasted });
  waitingPaste = pasted;
  navigate({ screen: 'class-import', paths, ...placeOnScreen() });
}

export const addPasted = (pasted: string): void => addTables({ paths: [], pasted });

/** The class on the screen, if there is one, uses the books. */
async function addBooks(books: File[], otherwise: (books: File[]) => Promise<unknown>): Promise<void> {
  if (books.length === 0) return;
  const { classId, assignmentId } = placeOnScreen();
  const owner = assignmentId ? (await api.assignments.get({ id: assignmentId })).classId : classId;
  if (owner) void attempt(() => addClassTextbooks(books, owner));
  else await otherwise(books);
}

function kindOf(paths: string[]): Promise<FileKind> {
  upload.pending = true;
  return api.classImports.recognise({ paths }).finally(() => (upload.pending = false));
}

async function importFor(tables: File[], paths: string[]): Promise<'class' | 'log' | 'marked answers'> {
  if (tables.some(({ name }) => XML.test(name))) return 'marked answers';
  if (openImport) return 'class';
  const kind = await kindOf(paths);
  if (kind === 'export') return 'class';
  if (isGrading()) return 'marked answers';
  return kind === 'class-table' || (kind === 'unknown' && isInClasses()) ? 'class' : 'log';
}

/** A file goes by its kind where that is clear. Tables and plain text could be several things, so the screen decides. */
export async function addDropped(files: File[]): Promise<void> {
  if (isInStudies() && files.every(({ name }) => STUDY.test(name))) return openStudy(files);
  const textIsBook = isGrading() && !currentRoute().screen.startsWith('answer');
  const books = files.filter(({ name }) => BOOK.test(name) || (textIsBook && PLAIN_TEXT.test(name)));
  const others = files.filter((file) => !books.includes(file));
  if (others.length === 0) return addBooks(books, addTextbooks);
  const paths = await pathsOf(others);
  const wanted = await importFor(others, paths);
  // What comes with a log, such as a README, is no textbook.
  if (wanted === 'log') return startLogImport([...paths, ...(await pathsOf(books))]);
  await addBooks(books, queueTextbooks);
  if (wanted === 'class') addTables({ paths });
  else navigate({ screen: 'answer-import', paths });
}
