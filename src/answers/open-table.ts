// Opens a table of answers, students or questions: finds its worksheet, header and layout, then reads its rows.
import { basename } from 'node:path';
import { Refusal } from '../common/refusal';
import { filledCellCount, findHeader, likelyHeader } from '../tables/header';
import { openTables } from '../tables/open-tables';
import { chooseSheets } from '../tables/sheets';
import { checkRowWidth, type Row, type Table } from '../tables/table';
import { textKey } from './cells';
import { findStudentColumns } from './columns/student-columns';
import { guessWideColumns } from './columns/wide-columns';
import { englishHeaderOf } from './english-headings';
import type { AnswerFormat } from './format';
import type { HeadedTable } from './headed-table';
import { FORMATS } from './layouts';
import { questionList } from './layouts/question-list';
import { wideTable } from './layouts/wide';
import { notesOnRows } from './notes';
import type { FileOptions } from './types';

export const MOST_ANSWERS = 2_000_000;
/** A longer table is counted before more of it is kept, so that too large a file is refused before it fills the memory. */
const MOST_UNCOUNTED_ROWS = 100_000;
/** As in "Class, 9B, Date, 3 March". */
const MOST_TITLE_CELLS = 4;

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
  if (format !== wideTable) return true;
  const { questions, unclear = [] } = guessWideColumns(start);
  return questions.length + unclear.length > 0;
}

type HeaderTest = (header: string[]) => boolean;

/** `isWanted` is for a caller who knows what the header must have, and such a header comes before any other. */
export async function openTable(
  path: string,
  { encoding, sheet }: FileOptions = {},
  isWanted?: HeaderTest,
): Promise<OpenedTable> {
  return findTable(await openTables(path, { encoding }), basename(path), sheet, isWanted);
}

/** Of several worksheets, the first with answers is taken, unless `sheet` names one. */
export function findTable(
  tables: Table[],
  name: string,
  sheet?: string,
  isWanted: HeaderTest = () => false,
): OpenedTable {
  const { filled, sheets } = chooseSheets(tables, sheet, name);
  const opened = filled.map((source) => openSheet(source, { name, sheets }, isWanted));
  const best =
    opened.find(({ start }) => isWanted(start.header.cells) || isWanted(start.headings ?? [])) ??
    (opened.length > 1 ? opened.find(hasAnswers) : undefined) ??
    opened.find(({ format }) => format) ??
    opened[0];
  if (opened.length > 1) {
    best.start.notes.unshift(`Of the worksheets in ${name}, only "${best.source.sheet}" was read.`);
  }
  return best;
}

function openSheet(source: Table, file: Pick<HeadedTable, 'name' | 'sheets'>, isWanted: HeaderTest): OpenedTable {
  const { head } = source;
  const likeliest = likelyHeader(head);
  const candidates = new Map(
    head.map((row, position) => {
      const english = englishHeaderOf(row.cells, head.slice(position + 1));
      const format = FORMATS.find((candidate) => candidate.recognises(english));
      const isData = position > likeliest && format === wideTable && isDataRow(english, head[likeliest]);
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
    rows: head.filter((row) => row.line > header.line && !repeatsHeader(header.cells, row)),
    notes: notesOnRows(file.name, titles, 'skipped, as a title above the header'),
  };
  return { start, format, source };
}

/** Under a header that is not recognised, an answer of "No" or "student" must not make its row the header. */
function isDataRow(cells: string[], above: Row): boolean {
  const isVague = Object.keys(findStudentColumns(cells)).every((role) => ['serial', 'first', 'last'].includes(role));
  return isVague || filledCellCount(above) >= Math.max(filledCellCount({ cells }), MOST_TITLE_CELLS + 1);
}

const repeatsHeader = (headings: string[], { cells }: Row): boolean =>
  headings.every((heading, position) => textKey(heading) === textKey(cells[position] ?? ''));

async function checkLength({ start, source }: OpenedTable, mostRows: number): Promise<void> {
  let count = 0;
  for await (const batch of source.rows()) {
    count += batch.filter(({ line }) => line > start.header.line).length;
    if (count > mostRows) throw tooManyAnswers(`${start.name} has`);
  }
}

async function rowsBelowHeader(opened: OpenedTable, mostRows: number): Promise<Row[]> {
  const rows: Row[] = [];
  let isCounted = false;
  for await (const batch of opened.source.rows()) {
    for (const row of batch) if (row.line > opened.start.header.line) rows.push(row);
    if (isCounted || rows.length <= Math.min(mostRows, MOST_UNCOUNTED_ROWS)) continue;
    await checkLength(opened, mostRows);
    isCounted = true;
  }
  return rows;
}

/** The whole table. `mostRows` is how many would reach the limit on answers. */
export async function readTable(opened: OpenedTable, mostRows = MOST_ANSWERS): Promise<HeadedTable> {
  const { name, header, headings = header.cells, notes } = opened.start;
  const rows: Row[] = [];
  const repeated: Row[] = [];
  for (const row of await rowsBelowHeader(opened, mostRows)) {
    checkRowWidth(row, headings.length, name);
    (repeatsHeader(headings, row) ? repeated : rows).push(row);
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
