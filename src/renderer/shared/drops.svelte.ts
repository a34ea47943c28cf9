// Decides where dropped files and pasted tables go, from their kind and the screen that is open.
import type { FileKind } from '../../api/types';
import { api } from '../connection';
import { openTeamFiles } from '../packs/open-packs.svelte';
import {
  addClassTextbooks,
  addTextbooks,
  type ClassPlace,
  isMarkScheme,
  openStudy,
  openWork,
  pathsOf,
  queueTextbooks,
  startLogImport,
  upload,
} from './add-files.svelte';
import { currentRoute, navigate } from './navigation.svelte';
import { classPlaceOf } from './outline.svelte';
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

let addToOpenImport: ((more: Tables) => void) | undefined;
/** Kept out of the route, since the browser may write its history to disk. */
let pendingPaste: string | undefined;

/** For the import screen: gives the paste that opened it, and hands it whatever is dropped or pasted while it is open. */
export function receiveTables(add: (more: Tables) => void): string | undefined {
  $effect(() => {
    addToOpenImport = add;
    return () => (addToOpenImport = addToOpenImport === add ? undefined : addToOpenImport);
  });
  const pasted = pendingPaste;
  pendingPaste = undefined;
  return pasted;
}

const isInGrading = (): boolean => /grader|textbook|answer/.test(currentRoute().screen);
const isInClasses = (): boolean =>
  /class|assignment|review|export|reteach|scheme|gradebook|student|script/.test(currentRoute().screen);
const isInDataSets = (): boolean => /^(datasets?|import|training)$/.test(currentRoute().screen) || isInStudies();
const isInStudies = (): boolean => /study|studies/.test(currentRoute().screen);

export const takesPaste = (): boolean => /^(home|classes|class|class-import|assignment)$/.test(currentRoute().screen);

export function dropHint(): string {
  if (currentRoute().screen === 'export') return 'A Canvas gradebook or a Moodle worksheet to fill in.';
  if (currentRoute().screen === 'packs') return 'A marking pack opens here, apart from your classes.';
  if (currentRoute().screen === 'team') return 'The files that your markers sent back, with a preview first.';
  if (isInStudies()) return 'A study file, or a study with its data. A log joins your data sets.';
  if (isInClasses())
    return 'Answers, a roster, a table of questions or a mark scheme, with a preview first. A book joins your textbooks.';
  if (isInGrading())
    return 'A book joins your textbooks, an LMS’s export goes to a class, and any other table is read as marked answers.';
  return 'Answers go to a class, a log to your data sets and a book to your textbooks. You see a preview first.';
}

const classPlaceOnScreen = (): ClassPlace => classPlaceOf(currentRoute());

function addTables({ paths, pasted }: Tables): void {
  if (addToOpenImport) return addToOpenImport({ paths, pasted });
  pendingPaste = pasted;
  const route = currentRoute();
  openWork(route.screen === 'mark-scheme' ? [...paths, route.path] : paths, classPlaceOnScreen());
}

export const addPasted = (pasted: string): void => addTables({ paths: [], pasted });

/** The class on the screen, if there is one, uses the books. */
async function addBooks(books: File[], otherwise: (books: File[]) => Promise<unknown>): Promise<void> {
  if (books.length === 0) return;
  const { classId, assignmentId } = classPlaceOnScreen();
  const shownClassId = assignmentId ? (await api.assignments.get({ id: assignmentId })).classId : classId;
  if (shownClassId) void attempt(() => addClassTextbooks(books, shownClassId));
  else await otherwise(books);
}

function kindOf(paths: string[]): Promise<FileKind> {
  upload.pending = true;
  return api.classImports.recognise({ paths }).finally(() => (upload.pending = false));
}

async function destinationOf(tables: File[], paths: string[]): Promise<'class' | 'log' | 'marked answers'> {
  if (tables.some(({ name }) => XML.test(name))) return 'marked answers';
  const withoutSchemes = paths.filter((path) => !isMarkScheme(path));
  if (addToOpenImport || withoutSchemes.length === 0) return 'class';
  const kind = await kindOf(withoutSchemes);
  if (kind === 'points-or-log') return isInDataSets() ? 'log' : 'class';
  if (kind === 'export' || kind === 'points') return 'class';
  if (isInGrading()) return 'marked answers';
  return kind === 'class-table' || (kind === 'unknown' && isInClasses()) ? 'class' : 'log';
}

/** A file goes by its kind where that is clear. Tables and plain text could be several things, so the screen decides. */
export async function addDropped(files: File[]): Promise<void> {
  if (await openTeamFiles(files)) return;
  if (isInStudies() && files.every(({ name }) => STUDY.test(name))) return openStudy(files);
  const textIsBook = isInGrading() && !currentRoute().screen.startsWith('answer');
  const books = files.filter(({ name }) => BOOK.test(name) || (textIsBook && PLAIN_TEXT.test(name)));
  const others = files.filter((file) => !books.includes(file));
  if (others.length === 0) return addBooks(books, addTextbooks);
  const paths = await pathsOf(others);
  const destination = await destinationOf(others, paths);
  // What comes with a log, such as a README, is no textbook.
  if (destination === 'log') return startLogImport([...paths, ...(await pathsOf(books))]);
  await addBooks(books, queueTextbooks);
  if (destination === 'class') addTables({ paths });
  else navigate({ screen: 'answer-import', paths });
}
