// The files of one import: what each holds, and which of them a choice of columns is for.
import { basename, resolve } from 'node:path';
import { Refusal } from '../common/refusal';
import { sum } from '../statistics/summary';
import { openTables } from '../tables/open-tables';
import type { ColumnChoices } from './columns/chosen-columns';
import { missingColumn, notesOnOtherColumns, UnclearColumns } from './columns/column-notes';
import { findStudentColumns, positionsIn } from './columns/student-columns';
import { guessWideColumns } from './columns/wide-columns';
import type { AnswerFormat, FileContents } from './format';
import type { HeadedTable } from './headed-table';
import { layoutWithChoices, readWithLayout } from './layouts/chosen';
import { longTable } from './layouts/long';
import { isAnswerKey, questionList } from './layouts/question-list';
import { addedSectionColumn, withSectionsFrom } from './layouts/section-column';
import { wideLayout, wideTable } from './layouts/wide';
import { withoutNonStudentRows } from './non-student-rows';
import { findTable, hasAnswers, type OpenedTable, openTable, readTable } from './open-table';
import { guessCells, isPlainTable, pointsLayout, pointsReader } from './points';
import { checkQuestionsHeader, isQuestionsHeader } from './questions/questions-file';
import { referenceColumns } from './questions/references';
import type { CellKind, ClassFileOptions, MappableTable, SubmissionOptions, TableLayout } from './types';

const MOODLE_GRADE_COLUMN = /^\p{L}\. ?\d+ ?\/ ?\d/u;
const PREVIEW_ROWS = 4;

/** `columns` are a command's way to give `layout`. */
export type ReadOptions = SubmissionOptions & { columns?: ColumnChoices };

interface TableWithLayout extends OpenedTable {
  /** The columns that the user chose. */
  layout?: TableLayout;
  /** As the user chose it, or else as it is guessed. */
  cells?: CellKind | 'either';
  maxima?: ClassFileOptions['maxima'];
}

export interface OpenedFile extends TableWithLayout {
  /** What reading the first rows showed: how many answers a row holds, or why the file cannot be read. */
  trial: number | Refusal;
}

export interface ReadFile extends FileContents, Pick<AnswerFormat, 'title' | 'traits'> {
  name: string;
  holds: 'answers' | 'students' | 'questions';
  /** As `Table.dayOffset`. */
  dayOffset?: number;
}

export async function openQuestions(path: string): Promise<OpenedTable> {
  const opened = await openTable(path, {}, isQuestionsHeader);
  checkQuestionsHeader(opened.start);
  return { ...opened, format: questionList };
}

async function openFile(path: string, options: SubmissionOptions, isAlone: boolean): Promise<TableWithLayout> {
  const name = basename(path);
  const { encoding = options.encoding, sheet, layout, cells = options.cells, maxima } = options.byFile?.[name] ?? {};
  const tables = await openTables(path, { encoding });
  const found = findTable(tables, name, sheet ?? (isAlone ? options.sheet : undefined));
  // Of several workbooks, the sheet that was chosen for all is read in those that have it.
  const wanted = sheet ?? found.start.sheets.find((each) => each === options.sheet) ?? found.source.sheet;
  const opened = wanted === null || wanted === found.source.sheet ? found : findTable(tables, name, wanted);
  return { ...opened, layout, cells, maxima };
}

export async function openFiles(paths: string[], options: ReadOptions): Promise<OpenedFile[]> {
  const listPath = options.questions === undefined ? undefined : resolve(options.questions);
  const distinct = [...new Set(paths.concat(listPath ?? []).map((path) => resolve(path)))];
  if (distinct.length === 0) throw new Refusal('No file of answers was given.');
  const files: TableWithLayout[] = [];
  for (const path of distinct) {
    const file = path === listPath ? await openQuestions(path) : await openFile(path, options, paths.length === 1);
    const isKey = file.format === longTable && distinct.length > 1 && !listPath && isAnswerKey(file.start);
    files.push(isKey ? { ...file, format: questionList } : file);
  }

  const hasChoices = Object.keys(options.columns ?? {}).length > 0;
  if (hasChoices || options.layout) {
    const tried = withCells(files).map(withTrial);
    const first = files[tried.indexOf(fileToMap(tried))];
    first.layout ??= hasChoices ? layoutWithChoices(first.start, options.columns ?? {}, first.format) : options.layout;
  }
  // The files of several classes have one header, and need their columns chosen only once.
  const headerOf = ({ start }: OpenedTable): string => start.header.cells.join('\n');
  const completed = files.map((file) => {
    const alike = [file, ...files.filter((other) => headerOf(other) === headerOf(file))];
    const { layout } = alike.find((other) => other.layout) ?? file;
    const { cells } = alike.find((other) => other.cells) ?? file;
    return { ...file, layout, cells };
  });
  return withCells(completed).map(withTrial);
}

/** Beside other answers, or references to mark against, even a likely sheet of points may hold answers. */
function withCells(files: TableWithLayout[]): TableWithLayout[] {
  const guesses = files.map((file) => {
    const guess = guessCells(file);
    const isRoster = guess === 'answers' && !file.layout && !hasAnswers(file);
    return !isPlainTable(file) || (isRoster && files.length > 1) ? 'answers' : (file.cells ?? guess);
  });
  const hasCompany = files.some(
    (file, at) =>
      guesses[at] === 'answers' &&
      (file.format === questionList
        ? referenceColumns(file.start.header.cells).length > 0 || isAnswerKey(file.start)
        : hasAnswers(file) && !file.format?.traits?.isList),
  );
  return files.map((file, at) => ({
    ...file,
    cells: guesses[at] === 'points' && hasCompany && !file.cells ? 'either' : guesses[at],
  }));
}

function withTrial(file: TableWithLayout): OpenedFile {
  try {
    return { ...file, trial: answersPerRow(readerOf(file), file.start) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...file, trial: error };
  }
}

/** The file that most needs its columns chosen: one that cannot be read without, or else the likeliest to be misread. */
export function fileToMap(files: OpenedFile[]): OpenedFile {
  const rank = (file: OpenedFile): number => {
    const { format } = file;
    if (file.trial instanceof UnclearColumns) return 0;
    if (format?.traits?.isList) return 4;
    if (format === wideTable) return hasAnswers(file) ? 1 : 3;
    return !format || format === longTable ? 1 : 2;
  };
  const ranks = files.map(rank);
  return files[ranks.indexOf(Math.min(...ranks))];
}

/** Works on a table that cannot be read because no layout fits it, so that one can be chosen. */
export async function describeFile(file: OpenedFile): Promise<MappableTable> {
  const { start, format, source, layout, trial } = file;
  const usual = layout ?? (file.cells === 'points' ? pointsLayout(file) : format?.layout?.(start));
  const guess = guessWideColumns(start);
  return {
    name: start.name,
    header: start.headings ?? start.header.cells,
    firstRows: start.rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    sheets: start.sheets,
    encoding: await source.encoding(),
    layout: usual ?? wideLayout(guess),
    unclear: trial instanceof UnclearColumns ? (usual ? trial.columns : (guess.unclear ?? [])) : [],
    cells: isPlainTable(file) ? (file.cells ?? 'answers') : null,
  };
}

type Reader = Pick<AnswerFormat, 'title' | 'traits' | 'read' | 'ownColumns'>;

function readerOf(file: TableWithLayout): Reader {
  const { start, format, layout, cells } = file;
  if (cells === 'points') return pointsReader(file);
  if (layout) return { title: 'Table with chosen columns', read: (table) => readWithLayout(table, layout, format) };
  if (!format) throw missingColumn(start, 'student or the answer');
  if (format === wideTable && start.header.cells.some((heading) => MOODLE_GRADE_COLUMN.test(heading))) {
    throw new Refusal(
      `${start.name} is Moodle's report of grades, which has no answers. Download Results > Responses.`,
    );
  }
  return format;
}

export const answerCount = ({ attempts }: FileContents): number =>
  sum(attempts.map(({ answers, withoutText }) => answers.size + (withoutText?.size ?? 0)));

/** Going by the first rows. A row that holds less than one answer takes as much memory as one that holds one. */
function answersPerRow(reader: Reader, start: HeadedTable): number {
  return start.rows.length === 0 ? 1 : Math.max(1, answerCount(reader.read(start)) / start.rows.length);
}

const doubtOn = ({ name }: HeadedTable): string => `The numbers in ${name} were not read as points, but could be.`;

/** `answersLeft` is how many answers the import can still take. */
export async function readFile(file: OpenedFile, answersLeft: number): Promise<ReadFile> {
  if (file.trial instanceof Refusal) throw file.trial;
  const reader = readerOf(file);
  const table = await readTable(file, answersLeft / file.trial);
  const contents = withoutNonStudentRows(reader.read(table), table);
  const holds = reader === questionList ? 'questions' : contents.questions.length > 0 ? 'answers' : 'students';
  const title = reader === wideTable && holds === 'students' ? 'Roster' : reader.title;
  const header = table.header.cells;
  const own = reader.ownColumns?.(header);
  const section = own && addedSectionColumn(header, own);
  const known = [
    ...(own ?? []),
    ...positionsIn(findStudentColumns(header)),
    ...(section === undefined ? [] : [section]),
  ];
  const unread = own ? notesOnOtherColumns(table, known) : [];
  return {
    ...withSectionsFrom(contents, table, section),
    name: table.name,
    title,
    traits: file.cells === 'either' ? { ...reader.traits, mayBePoints: true } : reader.traits,
    holds,
    dayOffset: file.source.dayOffset,
    notes: [...table.notes, ...unread, ...contents.notes, ...(file.cells === 'either' ? [doubtOn(table)] : [])],
  };
}
