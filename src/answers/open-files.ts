import { resolve } from 'node:path';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/words';
import { checkWidths, type HeadedTable, onlySheetNote, readHeadedTable } from './headed-table';
import { checkQuestionsHeader } from './questions/questions-file';
import { inEnglish } from './english-headings';
import type { AnswerFormat, Reading } from './format';
import { FORMATS } from './layouts';
import { canvasGradebook } from './layouts/canvas-gradebook';
import { readChosen } from './layouts/chosen';
import { long } from './layouts/long';
import { isAnswerKey, questionList } from './layouts/question-list';
import { wide } from './layouts/wide';
import { withoutOddRows } from './odd-rows';
import type { SubmissionOptions, TableLayout } from './types';

const MOODLE_GRADE_COLUMN = /^\p{L}\. ?\d+ ?\/ ?\d/u;

export interface OpenedFile {
  /** With its header in English. */
  table: HeadedTable;
  /** As the file words them. */
  headings: string[];
  format?: AnswerFormat;
}

export interface ReadFile extends Reading {
  name: string;
  title: string;
  holds: 'answers' | 'students' | 'questions';
}

export function formatOf(header: string[]): AnswerFormat | undefined {
  const english = inEnglish(header);
  return FORMATS.find((format) => format.recognises(english));
}

async function openSheet(path: string, encoding?: string, sheet?: string): Promise<OpenedFile> {
  const isHeader = (cells: string[]): boolean => formatOf(cells) !== undefined;
  const table = await readHeadedTable(path, isHeader, { encoding, sheet });
  const headings = table.header.cells;
  const header = { ...table.header, cells: inEnglish(headings, table.rows) };
  return { table: { ...table, header }, headings, format: FORMATS.find((format) => format.recognises(header.cells)) };
}

function hasAnswers({ table, format }: OpenedFile): boolean {
  if (!format || format === questionList || table.rows.length === 0) return false;
  return format !== wide || wide.read(table).questions.length > 0;
}

/** A workbook may keep its class list or its questions ahead of its answers. */
async function openAnswersSheet(path: string, encoding?: string): Promise<OpenedFile> {
  const first = await openSheet(path, encoding);
  const { sheets } = first.table;
  if (sheets.length < 2 || hasAnswers(first)) return first;
  for (const sheet of sheets) {
    // An empty worksheet is refused, which here only means that it is not the one.
    const other = await openSheet(path, encoding, sheet).catch(() => undefined);
    if (!other || !hasAnswers(other)) continue;
    other.table.notes.unshift(onlySheetNote(other.table.name, sheet));
    return other;
  }
  return first;
}

export async function openFiles(paths: string[], options: SubmissionOptions): Promise<OpenedFile[]> {
  const { encoding, sheet } = options;
  const listPath = options.questions === undefined ? undefined : resolve(options.questions);
  const distinct = [...new Set(paths.concat(listPath ?? []).map((path) => resolve(path)))];
  if (distinct.length === 0) throw new Refusal('No file of answers was given.');
  const files: OpenedFile[] = [];
  for (const path of distinct) {
    if (path === listPath) {
      const list = await openSheet(path);
      checkQuestionsHeader(list.table);
      files.push({ ...list, format: questionList });
      continue;
    }
    const isAlone = paths.length === 1;
    let file = await (isAlone && sheet !== undefined
      ? openSheet(path, encoding, sheet)
      : openAnswersSheet(path, encoding));
    // Of several workbooks, the chosen sheet is read in those that have it.
    if (!isAlone && sheet !== undefined && file.table.sheets.includes(sheet))
      file = await openSheet(path, encoding, sheet);
    const isKey = file.format === long && distinct.length > 1 && !listPath && isAnswerKey(file.table);
    files.push(isKey ? { ...file, format: questionList } : file);
  }
  return files;
}

/** The file that a choice of columns is for: one that no layout fits, or else the likeliest to need correcting. */
export function fileToMap(files: OpenedFile[]): OpenedFile {
  const rank = ({ table, format }: OpenedFile): number => {
    if (!format) return 0;
    if (format === questionList || format === canvasGradebook) return 4;
    if (format === wide) return wide.read(table).questions.length > 0 ? 1 : 3;
    return format === long ? 1 : 2;
  };
  return files.toSorted((a, b) => rank(a) - rank(b))[0];
}

export function readFile({ table, headings, format }: OpenedFile, layout?: TableLayout): ReadFile {
  const { name, header, rows } = table;
  const reader = layout ? { title: 'Table with chosen columns', read: () => readChosen(table, layout) } : format;
  if (!reader) {
    throw new Refusal(
      `No column of ${name} was recognised as the student or the answer. Its header, on line ${header.line}, has ${someOf(headings, 12)}. Choose the columns, or head one "student".`,
    );
  }
  if (reader === wide && header.cells.some((heading) => MOODLE_GRADE_COLUMN.test(heading))) {
    throw new Refusal(`${name} is Moodle's report of grades, which has no answers. Download Results > Responses.`);
  }
  if (rows.length === 0) throw new Refusal(`${name} has a header but no rows.`);
  checkWidths(table);
  const reading = withoutOddRows(reader.read(table), table);
  const holds = reader === questionList ? 'questions' : reading.questions.length > 0 ? 'answers' : 'students';
  const title = reader === wide && holds === 'students' ? 'Roster' : reader.title;
  return { ...reading, name, title, holds, notes: [...table.notes, ...reading.notes] };
}
