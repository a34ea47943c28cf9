import { stat } from 'node:fs/promises';
import { Refusal } from '../common/refusal';
import { COLUMN_NAMES } from './marked/answer-table';
import type { HeadedTable } from './headed-table';
import { referenceColumns } from './questions/references';
import { findColumn, findHeader } from '../tables/header';
import { cellAt, type Row } from '../tables/table';
import { anyTable } from '../tracing/formats/any-table';
import { correctnessReader } from '../tracing/import/correctness';
import { findFiles, type LogPath } from '../tracing/import/find-files';
import { openLogFile } from '../tracing/import/open-log-file';
import { inEnglish } from './english-headings';
import { googleForms } from './layouts/google-forms';
import { long } from './layouts/long';
import { questionList } from './layouts/question-list';
import { wide } from './layouts/wide';
import { formatOf, openFiles } from './open-files';
import type { SubmissionOptions } from './types';

const OUTCOME_NAMES = ['correct', 'is correct', 'correctness', 'answered correctly'];
/** Fewer rows than this may well be one student's attempts. */
const FEWEST_TO_COUNT = 6;

/** Whether the files are a class's answers, and not a log. The first rows of the first file that tells decide it. */
export async function holdsAnswers(paths: string[], options: SubmissionOptions = {}): Promise<boolean> {
  for (const path of paths) if ((await stat(path).catch(() => null))?.isDirectory()) return false;
  for (const file of (await findFiles(paths)).logs) {
    const verdict = await judge(file, options);
    if (verdict !== undefined) return verdict;
  }
  return false;
}

async function judge(file: LogPath, { encoding, sheet }: SubmissionOptions): Promise<boolean | undefined> {
  const opened = await openLogFile(file, { encoding, sheet }).catch((error) =>
    error instanceof Refusal ? undefined : Promise.reject(error),
  );
  // Whichever reader gets this file will say what is wrong with it.
  if (!opened) return undefined;
  if (opened.format !== anyTable) return false;
  const { head } = opened.table;
  const mayBeOnAnotherSheet = opened.sheets.length > 1 && !anyTable.recognises(head[opened.start].cells, []);
  const table = mayBeOnAnotherSheet ? (await openFiles([file.path], { sheet }))[0].table : tableOf(head, file.name);
  if (!table) return undefined;
  const { header } = table;
  const format = formatOf(header.cells);
  if (!format || format === questionList) return undefined;
  if (format === long) return !isLogWithAnswers(table);
  const { skill, item } = anyTable.guessColumns?.(header.cells) ?? {};
  const hasOutcome = findColumn(header.cells, ...OUTCOME_NAMES) !== null;
  if (format === wide) return (skill ?? item) === null && !hasOutcome && !repeats(table);
  // Any table that starts with a timestamp passes for a form, and a form may ask for a topic and show a score.
  return !(format === googleForms && anyTable.recognises(header.cells, []) && (isScored(table, 1) || hasOutcome));
}

function tableOf(head: Row[], name: string): HeadedTable | undefined {
  const found = findHeader(head, (cells) => formatOf(cells) !== undefined);
  if (!found) return undefined;
  const rows = head.filter(({ line }) => line > found.line);
  return { name, header: { ...found, cells: inEnglish(found.cells) }, rows, sheets: [], notes: [] };
}

/** Whether nearly every row has what a log would take for a result. Without a pass mark, that is right or wrong. */
function isScored({ header, rows }: HeadedTable, passMark?: number): boolean {
  const [column, verdictOn] = [anyTable.guessColumns?.(header.cells).correct, correctnessReader(passMark)];
  return rows.filter(({ cells }) => verdictOn(cellAt(cells, column)).correct !== null).length >= rows.length * 0.8;
}

/** A log may keep what was typed beside each result, and answers may come with marks. */
function isLogWithAnswers(table: HeadedTable): boolean {
  const header = table.header.cells;
  if (!anyTable.recognises(header, []) || referenceColumns(header).length > 0) return false;
  if (findColumn(header, ...OUTCOME_NAMES) !== null) return true;
  const { skill, correct } = anyTable.guessColumns?.(header) ?? {};
  const answer = findColumn(header, ...COLUMN_NAMES.answer);
  const isProse = table.rows.some(({ cells }) => /\p{L}{2}\s+\p{L}{2}/u.test(cellAt(cells, answer)));
  return isScored(table, correct === answer ? undefined : 1) && (skill !== null || !isProse);
}

/** Most rows are from students who have another, as in a log whose other columns have unusual names. */
function repeats(table: HeadedTable): boolean {
  const { attempts } = wide.read(table);
  const students = new Set(attempts.map(({ identity }) => JSON.stringify(identity)));
  return attempts.length >= FEWEST_TO_COUNT && students.size <= attempts.length / 2;
}
