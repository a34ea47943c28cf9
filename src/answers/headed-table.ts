import { basename } from 'node:path';
import { findHeader, likelyHeader } from '../tables/header';
import { type OpenOptions, openTables } from '../tables/open-tables';
import { chooseSheets } from '../tables/sheets';
import { checkRowWidth, type Row } from '../tables/table';
import { textKey } from './cells';
import { notesOnRows } from './notes';

export interface HeadedTable {
  name: string;
  header: Row;
  rows: Row[];
  sheets: string[];
  notes: string[];
}

/** A table read whole, from the first row of any worksheet that `isHeader` accepts, or else from its likeliest header. */
export async function readHeadedTable(
  path: string,
  isHeader: (cells: string[]) => boolean,
  options: OpenOptions & { sheet?: string } = {},
): Promise<HeadedTable> {
  const name = basename(path);
  const { filled, sheets } = chooseSheets(await openTables(path, options), options.sheet, name);
  const table = filled.find(({ head }) => head.some(({ cells }) => isHeader(cells))) ?? filled[0];
  const header = findHeader(table.head, isHeader) ?? table.head[likelyHeader(table.head)];

  const batches: Row[][] = [];
  for await (const batch of table.rows()) batches.push(batch);
  const titles = table.head.filter(({ line }) => line < header.line);
  const body = batches.flat().filter(({ line }) => line > header.line);
  const repeatsHeader = ({ cells }: Row): boolean =>
    header.cells.every((cell, position) => textKey(cell) === textKey(cells[position] ?? ''));
  const rows = body.filter((row) => !repeatsHeader(row));

  const width = header.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  const note = (noted: Row[], what: string): string[] => notesOnRows(name, noted, what);
  const notes = [
    ...(filled.length > 1 ? [onlySheetNote(name, table.sheet)] : []),
    ...note(titles, 'skipped, as a title above the header'),
    ...note(body.filter(repeatsHeader), 'skipped, as a repeat of the header'),
    ...note(
      rows.filter(({ cells }) => cells.length < width),
      'shorter than the header, so the last cells count as empty',
    ),
  ];
  return { name, header, rows, sheets, notes };
}

export function onlySheetNote(file: string, sheet: string | null): string {
  return `Of the worksheets in ${file}, only "${sheet}" was read.`;
}

export function checkWidths({ rows, header, name }: HeadedTable): void {
  for (const row of rows) checkRowWidth(row, header.cells.length, name);
}
