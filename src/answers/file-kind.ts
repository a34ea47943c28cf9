import { COLUMN_NAMES } from './marked/answer-table';
import { findColumn, findHeader, likelyHeader } from '../tables/header';
import { openTables } from '../tables/open-tables';
import { cellAt, type Row } from '../tables/table';
import { anyTable } from '../tracing/formats/any-table';
import { findFiles } from '../tracing/import/find-files';
import { openLogFile } from '../tracing/import/open-log-file';
import { long } from './layouts/long';
import { questionList } from './layouts/question-list';
import { wide } from './layouts/wide';
import { formatOf } from './open-files';
import { findStudentColumns, positionsIn } from './columns/student-columns';

/** `export` is an LMS's. `class-table` is any other table of answers, students or questions. */
export type FileKind = 'log' | 'export' | 'class-table' | 'unknown';

const TWO_WORDS = /\p{L}\S*\s+\p{L}/u;
const SENTENCE = /(?:\p{L}\S*\s+){5}\p{L}/u;

async function isLog(paths: string[]): Promise<boolean> {
  const { format, table, start } = await openLogFile((await findFiles(paths)).logs[0], {});
  if (format !== anyTable) return true;
  const [header, ...rows] = table.head.slice(start).map(({ cells }) => cells);
  // Students, questions and scores would make a log, were it not for the written answers beside them.
  const answer = findColumn(header, ...COLUMN_NAMES.answer);
  return format.recognises(header, rows) && !rows.some((cells) => TWO_WORDS.test(cellAt(cells, answer)));
}

/** A log comes back to each student many times. */
function hasRowPerStudent(header: Row, rows: Row[]): boolean {
  const columns = positionsIn(findStudentColumns(header.cells));
  const students = new Set(rows.map(({ cells }) => columns.map((column) => cellAt(cells, column)).join('\n')));
  return students.size > rows.length / 2;
}

function kindOfTable(head: Row[]): FileKind {
  const header = findHeader(head, (cells) => formatOf(cells) !== undefined) ?? head[likelyHeader(head)];
  const rows = head.filter(({ line }) => line > header.line);
  const format = formatOf(header.cells);
  if (format === long || format === questionList) return 'class-table';
  if (format && format !== wide) return 'export';
  if (format && hasRowPerStudent(header, rows)) return 'class-table';
  return rows.some(({ cells }) => cells.some((cell) => SENTENCE.test(cell))) ? 'class-table' : 'unknown';
}

/**
 * Which import files belong in, going by their first rows alone, since a log may run to gigabytes.
 * A file that cannot be opened is left for an import to refuse.
 */
export async function kindOfFiles(paths: string[]): Promise<FileKind> {
  if (await isLog(paths).catch(() => false)) return 'log';
  const kinds = new Set<FileKind>();
  for (const path of paths) {
    for (const { head } of await openTables(path).catch(() => [])) if (head.length > 0) kinds.add(kindOfTable(head));
  }
  return (['export', 'class-table'] as const).find((kind) => kinds.has(kind)) ?? 'unknown';
}
