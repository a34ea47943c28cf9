import { resolve } from 'node:path';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/words';
import { checkWidths, type HeadedTable, readHeadedTable } from '../../grading/answers/headed-table';
import type { AnswerFormat, Reading } from './format';
import { blackboard } from './layouts/blackboard';
import { canvasClassic } from './layouts/canvas-classic';
import { canvasGradebook } from './layouts/canvas-gradebook';
import { canvasNewQuizzes } from './layouts/canvas-new-quizzes';
import { readChosen } from './layouts/chosen';
import { googleForms } from './layouts/google-forms';
import { long } from './layouts/long';
import { microsoftForms } from './layouts/microsoft-forms';
import { moodleResponses } from './layouts/moodle-responses';
import { moodleWorksheet } from './layouts/moodle-worksheet';
import { isAnswerKey, questionList } from './layouts/question-list';
import { wide } from './layouts/wide';
import type { SubmissionOptions, TableLayout } from './types';

/** Blackboard's UTF-16 passes a megabyte with one large class. */
const LARGEST_READ_WHOLE = 1 << 26;
const MOODLE_GRADE_COLUMN = /^Q\. ?\d+ ?\/ ?\d/;

/** The first that recognises a header reads the file, so the more particular come first. */
const FORMATS = [
  ...[canvasClassic, canvasNewQuizzes, canvasGradebook, moodleResponses, moodleWorksheet, blackboard],
  ...[long, microsoftForms, googleForms, questionList, wide],
];

export interface OpenedFile {
  table: HeadedTable;
  format?: AnswerFormat;
}

export interface ReadFile extends Reading {
  name: string;
  title: string;
  holds: 'answers' | 'students' | 'questions';
}

export const formatOf = (header: string[]): AnswerFormat | undefined =>
  FORMATS.find((format) => format.recognises(header));

export async function openFiles(paths: string[], { encoding, sheet }: SubmissionOptions): Promise<OpenedFile[]> {
  const distinct = [...new Set(paths.map((path) => resolve(path)))];
  if (distinct.length === 0) throw new Refusal('No file of answers was given.');
  const open = (path: string, wanted?: string): Promise<HeadedTable> =>
    readHeadedTable(path, (cells) => formatOf(cells) !== undefined, {
      encoding,
      sheet: wanted,
      largestReadWhole: LARGEST_READ_WHOLE,
    });
  const files: OpenedFile[] = [];
  for (const path of distinct) {
    let table = await open(path, distinct.length === 1 ? sheet : undefined);
    // Of several workbooks, the chosen sheet is read in those that have it.
    if (distinct.length > 1 && sheet !== undefined && table.sheets.includes(sheet)) table = await open(path, sheet);
    const format = formatOf(table.header.cells);
    files.push({ table, format: format === long && distinct.length > 1 && isAnswerKey(table) ? questionList : format });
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

export function readFile({ table, format }: OpenedFile, layout?: TableLayout): ReadFile {
  const { name, header, rows } = table;
  const reader = layout ? { title: 'Table with chosen columns', read: () => readChosen(table, layout) } : format;
  if (!reader) {
    throw new Refusal(
      `No column of ${name} was recognised as the student or the answer. Its header, on line ${header.line}, has ${someOf(header.cells, 12)}. Choose the columns, or head one "student".`,
    );
  }
  if (reader === wide && header.cells.some((heading) => MOODLE_GRADE_COLUMN.test(heading))) {
    throw new Refusal(`${name} is Moodle's report of grades, which has no answers. Download Results > Responses.`);
  }
  if (rows.length === 0) throw new Refusal(`${name} has a header but no rows.`);
  checkWidths(table);
  const reading = reader.read(table);
  const holds = reader === questionList ? 'questions' : reading.questions.length > 0 ? 'answers' : 'students';
  const title = reader === wide && holds === 'students' ? 'Roster' : reader.title;
  return { ...reading, name, title, holds, notes: [...table.notes, ...reading.notes] };
}
