// Decides whether files are a log or a class's work. It goes by first rows, since a log may run to gigabytes.
import { stat } from 'node:fs/promises';
import { ignoreRefusal } from '../common/refusal';
import { findColumn, hasAnyColumn } from '../tables/header';
import { openTables } from '../tables/open-tables';
import { cellAt } from '../tables/table';
import { anyTable } from '../tracing/formats/any-table';
import { correctnessReader } from '../tracing/import/correctness';
import { findFiles, type LogPath } from '../tracing/import/find-files';
import { findLog } from '../tracing/import/open-log-file';
import { areEmailAddresses, areProse, valuesIn } from './columns/cell-shapes';
import { isQuestionLike, isSentence } from './columns/heading-words';
import { COLUMN_NAMES } from './columns/long-columns';
import { identityIn } from './columns/student-columns';
import { guessWideColumns } from './columns/wide-columns';
import type { HeadedTable } from './headed-table';
import { googleForms } from './layouts/forms/google';
import { longTable } from './layouts/long';
import { questionList } from './layouts/question-list';
import { wideTable } from './layouts/wide';
import { findTable } from './open-table';
import { guessCells } from './points';
import { findLongColumns } from './points/long-sheet';
import { longSheetChance } from './points/points-or-log';
import { referenceColumns } from './questions/references';
import type { FileOptions } from './types';

/**
 * `export` is an LMS's, `points` a sheet of points, and `class-table` any other table of answers, students or questions. `unknown` may be a log
 * whose columns have to be chosen, or a file that its import will refuse. `points-or-log` is a sheet of points that has a log's columns.
 */
export type FileKind = 'log' | 'export' | 'points' | 'points-or-log' | 'class-table' | 'unknown';

const OUTCOME_NAMES = ['correct', 'is correct', 'correctness', 'answered correctly'];
const TWO_WORDS = /\p{L}{2}\s+\p{L}{2}/u;

export const holdsClassWork = (kind: FileKind): boolean => kind !== 'log' && kind !== 'unknown';

/** A log, an export or a sheet of points decides for the files that come with it, such as a roster. */
export async function kindOfFiles(paths: string[], options: FileOptions = {}): Promise<FileKind> {
  for (const path of paths) if ((await stat(path).catch(() => null))?.isDirectory()) return 'log';
  let kind: FileKind = 'unknown';
  for (const file of (await findFiles(paths).catch(ignoreRefusal))?.logs ?? []) {
    const own = await kindOfFile(file, options).catch(ignoreRefusal);
    if (own === 'class-table') kind = own;
    else if (own && own !== 'unknown') return own;
  }
  return kind;
}

/** Refusals are ignored here: the full import hits the same one and reports it. */
async function kindOfFile({ path, name }: LogPath, { encoding, sheet }: FileOptions): Promise<FileKind> {
  const tables = await openTables(path, { encoding });
  const log = findLog(tables, name, sheet);
  if (log.format !== anyTable) return 'log';
  const hasLogColumns = anyTable.recognises(log.table.head[log.start].cells, []);
  const logSheet = hasLogColumns ? (log.table.sheet ?? undefined) : sheet;
  const opened = findTable(tables, name, logSheet);
  const { start, format } = opened;
  const headings = start.headings ?? start.header.cells;

  // Any table that starts with a timestamp passes for a form, and a form may ask for a topic and show a score.
  if (format === googleForms) {
    const isLog = hasLogColumns && (hasOutcome(headings) || (isScored(start, 1) && !headings.some(isSentence)));
    return isLog ? 'log' : 'export';
  }
  if (format && ![longTable, wideTable, questionList].includes(format)) return 'export';
  if (referenceColumns(start.header.cells).length > 0) return 'class-table';
  const chance = hasOutcome(headings) ? 'none' : longSheetChance(start);
  if (chance !== 'none' && (format === longTable || !hasLogColumns)) return 'points';
  if (chance !== 'none') return chance === 'likely' ? 'points-or-log' : 'unknown';
  if (format === longTable) return hasLogColumns && isLogWithAnswers(start) ? 'log' : 'class-table';
  if (hasLogColumns) return 'log';
  if (!findLongColumns(start) && guessCells(opened) === 'points') return 'points';
  return format !== questionList && mayBeLog(start, format === wideTable) ? 'unknown' : 'class-table';
}

const hasOutcome = (headings: string[]): boolean => hasAnyColumn(headings, ...OUTCOME_NAMES);
const logColumns = ({ header, headings = header.cells }: HeadedTable): Partial<Record<string, number | null>> =>
  anyTable.guessColumns?.(headings) ?? {};

/** Whether nearly every row has what a log would take for a result. Without a pass mark, that is right or wrong. */
function isScored(table: HeadedTable, passMark?: number, column = logColumns(table).correct): boolean {
  const verdictOn = correctnessReader(passMark);
  return (
    table.rows.filter(({ cells }) => verdictOn(cellAt(cells, column)).correct !== null).length >=
    table.rows.length * 0.8
  );
}

/** A log may keep what was typed beside each result, and answers may come with marks. */
function isLogWithAnswers(table: HeadedTable): boolean {
  if (hasOutcome(table.header.cells)) return true;
  const { skill, correct } = logColumns(table);
  const answer = findColumn(table.header.cells, ...COLUMN_NAMES.answer);
  const isInWords = table.rows.some(({ cells }) => TWO_WORDS.test(cellAt(cells, answer)));
  return isScored(table, correct === answer ? undefined : 1) && (skill !== null || !isInWords);
}

/** For a table that lacks some of a log's headings. A log has results, and comes back to each student many times. */
function mayBeLog(table: HeadedTable, namesStudents: boolean): boolean {
  const { header, rows } = table;
  const { students, questions } = guessWideColumns(table);
  if (questions.length > 0 && questions.every((column) => isQuestionLike(header.cells[column]))) return false;
  const { skill, item } = logColumns(table);
  const hasLogHeading = (skill ?? item ?? null) !== null || hasOutcome(header.cells);
  const hasResults = rows.length > 0 && header.cells.some((_, column) => isScored(table, 1, column));
  const distinct = new Set(rows.map(({ cells }) => JSON.stringify(identityIn(cells, students))));
  if (namesStudents && distinct.size <= rows.length * 0.7 && (hasResults || hasLogHeading)) return true;
  const columns = header.cells.map((_, column) => valuesIn(rows, column));
  if (columns.some((values) => areProse(values) || (!namesStudents && areEmailAddresses(values)))) return false;
  return hasLogHeading || (hasResults && !namesStudents);
}
