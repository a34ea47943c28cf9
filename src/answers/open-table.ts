/** The one way into a table of answers, students or questions: find its worksheet, header and layout, then read its rows. */
import { basename } from 'node:path';
import { Refusal } from '../common/refusal';
import { filledCells, findHeader, likelyHeader } from '../tables/header';
import { openTables } from '../tables/open-tables';
import { chooseSheets } from '../tables/sheets';
import { checkRowWidth, type Row, type Table } from '../tables/table';
import { textKey } from './cells';
import { findStudentColumns } from './columns/student-columns';
import { guessWideColumns } from './columns/wide-columns';
import { inEnglish } from './english-headings';
import type { AnswerFormat } from './format';
import type { HeadedTable } from './headed-table';
import { FORMATS } from './layouts';
import { questionList } from './layouts/question-list';
import { wide } from './layouts/wide';
import { notesOnRows } from './notes';
import type { FileOptions } from './types';

export const MOST_ANSWERS = 2_000_000;
/** In cells, as in "Class, 9B, Date, 3 March". */
const FULLEST_TITLE = 4;

export interface OpenedTable {
  /** With only its first rows, since the file may be too large to hold. */
  start: HeadedTable;
  /** Undefined if no layout fits. */
  format?: AnswerFormat;
  source: Table;
}

export function tooManyAnswers(what: string): Refusal {
  return new Refusal(
    `${what} more than the limit of ${MOST_ANSWERS / 1e6} million answers in one import. Check the columns, or import one class or assignment at a time.`,
  );
}

/** Whether the table is more than a list of students or of questions. */
export function hasAnswers({ start, format }: OpenedTable): boolean {
  if (!format || format === questionList || start.rows.length === 0) return false;
  if (format !== wide) return true;
  const { questions, unclear = [] } = guessWideColumns(start);
  return questions.length + unclear.length > 0;
}

/**
 * Of several worksheets, the first with answers is opened. `isWanted` is for a caller who knows what the header must
 * have, and such a header comes before any other.
 */
export async function openTable(
  path: string,
  { encoding, sheet }: FileOptions = {},
  isWanted: (header: string[]) => boolean = () => false,
): Promise<OpenedTable> {
  const name = basename(path);
  const { filled, sheets } = chooseSheets(await openTables(path, { encoding }), sheet, name);
  const opened = filled.map((source) => openSheet(source, { name, sheets }, isWanted));
  const best =
    opened.find(({ start }) => isWanted(start.header.cells) || isWanted(start.headings ?? [])) ??
    (opened.length > 1 ? opened.find(hasAnswers) : undefined) ??
    opened.find(({ format }) => format) ??
    opened[0];
  if (opened.length > 1)
    best.start.notes.unshift(`Of the worksheets in ${name}, only "${best.source.sheet}" was read.`);
  return best;
}

function openSheet(
  source: Table,
  file: Pick<HeadedTable, 'name' | 'sheets'>,
  isWanted: (header: string[]) => boolean,
): OpenedTable {
  const { head } = source;
  const likeliest = likelyHeader(head);
  const candidates = new Map(
    head.map((row, at) => {
      const english = inEnglish(row.cells, head.slice(at + 1));
      const format = FORMATS.find((candidate) => candidate.recognises(english));
      const isData = at > likeliest && format === wide && isStudentsRow(english, head[likeliest]);
      return [row.cells, { english, format: isData ? undefined : format }];
    }),
  );
  const header =
    findHeader(head, (cells) => isWanted(cells) || isWanted(candidates.get(cells)?.english ?? [])) ??
    findHeader(head, (cells) => candidates.get(cells)?.format !== undefined) ??
    head[likeliest];
  const { english = header.cells, format } = candidates.get(header.cells) ?? {};
  const titles = head.filter(({ line }) => line < header.line);
  const start: HeadedTable = {
    ...file,
    header: { line: header.line, cells: english },
    headings: header.cells,
    rows: head.filter((row) => row.line > header.line && !repeats(header.cells, row)),
    notes: notesOnRows(file.name, titles, 'skipped, as a title above the header'),
  };
  return { start, format, source };
}

/** Under a header that we do not know, an answer of "No" or "student" must not make its row the header. */
function isStudentsRow(cells: string[], above: Row): boolean {
  const isVague = Object.keys(findStudentColumns(cells)).every((role) => ['serial', 'first', 'last'].includes(role));
  return isVague || filledCells(above) >= Math.max(filledCells({ cells }), FULLEST_TITLE + 1);
}

const repeats = (headings: string[], { cells }: Row): boolean =>
  headings.every((heading, position) => textKey(heading) === textKey(cells[position] ?? ''));

/** Counts the rows without keeping them, so that too large a file is refused before it fills the memory. */
async function checkLength({ start, source }: OpenedTable, mostRows: number): Promise<void> {
  let count = 0;
  for await (const batch of source.rows()) {
    count += batch.filter(({ line }) => line > start.header.line).length;
    if (count > mostRows) throw tooManyAnswers(`${start.name} has`);
  }
}

/** The whole table. `mostRows` is how many would reach the limit on answers. */
export async function readTable(opened: OpenedTable, mostRows = MOST_ANSWERS): Promise<HeadedTable> {
  await checkLength(opened, mostRows);
  const { name, header, headings = header.cells, notes } = opened.start;
  const rows: Row[] = [];
  const repeated: Row[] = [];
  for await (const batch of opened.source.rows()) {
    for (const row of batch.filter(({ line }) => line > header.line)) {
      checkRowWidth(row, headings.length, name);
      (repeats(headings, row) ? repeated : rows).push(row);
    }
  }
  if (rows.length === 0) throw new Refusal(`${name} has a header but no rows.`);
  const width = headings.findLastIndex((heading) => heading.trim() !== '') + 1;
  const short = rows.filter(({ cells }) => cells.length < width);
  return {
    ...opened.start,
    rows,
    notes: [
      ...notes,
      ...notesOnRows(name, repeated, 'skipped, as a repeat of the header'),
      ...notesOnRows(name, short, 'shorter than the header, so the last cells count as empty'),
    ],
  };
}
