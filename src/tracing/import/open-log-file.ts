import { likelyHeader } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { type OpenOptions, openTables } from '../../tables/open-tables';
import { chooseSheets } from '../../tables/sheets';
import { isEmptyRow, type Table } from '../../tables/table';
import { anyTable } from '../formats/any-table';
import type { LogFormat } from '../formats/format';
import { formats } from '../formats/formats';
import type { LogPath } from './find-files';

/** A file of questions has the format that it would have with one of these columns. */
const OUTCOME_HEADINGS = ['correct', 'Correct First Attempt', 'Outcome', 'user_answer'];

export interface OpenedFile {
  table: Table;
  format: LogFormat;
  /** Where the log starts in `table.head`. The rows above are titles. */
  start: number;
  sheets: string[];
}

export async function openLogFile(
  { path, name }: LogPath,
  options: OpenOptions & { sheet?: string; keepQuestions?: boolean },
): Promise<OpenedFile> {
  return findLog(await openTables(path, options), name, options.sheet, options.keepQuestions);
}

/** Finds the worksheet and the row at which a log starts, and its format. */
export function findLog(tables: Table[], name: string, sheet?: string, mayLackOutcomes = false): OpenedFile {
  const { filled, sheets } = chooseSheets(tables, sheet, name);
  for (const table of filled) {
    const rows = table.head.map(({ cells }) => cells);
    for (const [start, cells] of rows.entries()) {
      const formatOf = (...headers: string[][]): LogFormat | undefined =>
        formats.find((candidate) => headers.some((header) => candidate.recognises(header, rows.slice(start + 1))));
      const format =
        formatOf(cells) ??
        (mayLackOutcomes ? formatOf(...OUTCOME_HEADINGS.map((name) => [...cells, name])) : undefined);
      if (format) return { table, format, start, sheets };
      // Titles are words: a row of numbers is data, and must not be skipped as one.
      if (isEmptyRow(cells.filter((cell) => Number.isNaN(parseNumber(cell.trim()))))) break;
    }
  }
  return { table: filled[0], format: anyTable, start: likelyHeader(filled[0].head), sheets };
}
