import { messageOf, Refusal } from '../../common/refusal';
import { LONGEST_TEXT, textTooLong } from '../markup';
import { HEAD_ROWS, isEmptyRow, type Row, type Table } from '../table';
import { declaredSizes, totalSizeOf, checkEntries } from '../zip';
import { fillMergedCells } from './merged-cells';
import { type CellText, plainNumber } from './number-cell';
import { readPart, readWorkbook, type Workbook } from './parts';
import { RichText, unescapeText } from './rich-text';
import { SheetPosition } from './sheet-position';

export const LARGEST_WORKBOOK = 500e6;

/** One table per worksheet, with every cell as the spreadsheet shows it. */
export function readXlsx(bytes: Buffer, name: string): Table[] {
  try {
    const sizes = declaredSizes(bytes);
    if (totalSizeOf(sizes) > LARGEST_WORKBOOK) throw new Error(`it unpacks to over ${LARGEST_WORKBOOK / 1e6} MB`);
    checkEntries(bytes, sizes, name, /^/);
    const workbook = readWorkbook(bytes, [...sizes.keys()]);
    if (workbook.sheets.length === 0) throw new Error('it has no worksheet');
    if (new Set(workbook.sheets.map(({ path }) => path)).size < workbook.sheets.length)
      throw new Error('it lists a worksheet twice');
    return workbook.sheets.map(({ name: sheet, path }) => {
      const rows = readRows(bytes, path, workbook, name);
      const { dayOffset } = workbook;
      return { sheet, head: rows.slice(0, HEAD_ROWS), dayOffset, encoding: async () => null, rows: () => [rows] };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${name} cannot be read as an xlsx workbook (${messageOf(error)}). Save it as CSV or, if it is a zip archive, unpack it.`,
    );
  }
}

function readRows(zip: Uint8Array, path: string, { sharedStrings, formats }: Workbook, name: string): Row[] {
  const rows: Row[] = [];
  const position = new SheetPosition(name);
  const richText = new RichText();
  const mergedRanges: string[] = [];
  let cell = { type: '', style: 0, formula: '', hasValue: false };

  const valueOf = (stored: string): string | CellText => {
    if (cell.type === 'n') return stored === '' ? '' : (formats[cell.style] ?? plainNumber)(stored.trim());
    if (cell.type === 'b') return stored === '1' || stored === 'true' ? 'TRUE' : 'FALSE';
    if (cell.type !== 's' || stored === '') return unescapeText(stored);
    if (Number(stored) in sharedStrings) return sharedStrings[Number(stored)];
    throw new Error(`the text of a cell in row ${position.row} is missing`);
  };
  const put = (value: string | CellText): void => {
    const { shown, exact } = typeof value === 'string' ? { shown: value, exact: value } : value;
    if (shown === '') return;
    if (shown.length > LONGEST_TEXT) throw textTooLong(name);
    position.noteValue();
    if (rows.at(-1)?.line !== position.row) rows.push({ line: position.row, cells: [] });
    const row = rows[rows.length - 1];
    row.cells[position.column - 1] = shown;
    if (exact !== shown) (row.exact ??= [])[position.column - 1] = exact;
  };
  readPart(zip, path, {
    open(tag, attributes) {
      const { r: address, t: type = 'n', s: style = '0', ref: range = '' } = attributes;
      if (tag === 'row') position.startRow(address);
      else if (tag === 'mergeCell') mergedRanges.push(range);
      else if (tag === 'c') {
        position.startCell(address);
        cell = { type, style: Number(style), formula: '', hasValue: false };
      } else richText.open(tag, attributes);
    },
    close(tag, text) {
      if (tag === 'v') {
        cell.hasValue = text !== '' || cell.type !== 'n';
        put(valueOf(text));
      } else if (tag === 'is') put(richText.take());
      else if (tag === 'f') cell.formula = text;
      // An export may store a typed "=36/3" as a formula with no value. That answer is not blank.
      else if (tag === 'c' && cell.formula && !cell.hasValue) put(`=${cell.formula}`);
      else richText.close(tag, text);
    },
  });

  for (const row of rows) {
    row.cells = Array.from({ length: position.lastColumn }, (_, column) => row.cells[column] ?? '');
    row.exact &&= row.cells.map((shown, column) => row.exact?.[column] ?? shown);
  }
  const filled = rows.filter(({ cells }) => !isEmptyRow(cells));
  fillMergedCells(filled, mergedRanges);
  return filled;
}
