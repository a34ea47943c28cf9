import readWorkbook, { type CellValue } from 'read-excel-file/node';
import { messageOf, Refusal } from '../common/refusal';
import { watchSheetArea } from './sheet-area';
import { HEAD_ROWS, isEmptyRow, type Table } from './table';
import { declaredSizes, totalOf, vetEntries } from './zip';

export const LARGEST_WORKBOOK = 500e6;

/** One table per worksheet, with every cell as the text that a CSV file would hold. */
export async function readXlsx(bytes: Buffer, name: string): Promise<Table[]> {
  try {
    const sizes = declaredSizes(bytes);
    if (totalOf(sizes) > LARGEST_WORKBOOK) throw new Error(`it unpacks to over ${LARGEST_WORKBOOK / 1e6} MB`);
    vetEntries(bytes, sizes, name, /^/, (entry) => (entry.includes('worksheets/') ? watchSheetArea(name) : undefined));
    const sheets = await readWorkbook(bytes, { trim: false, parseNumber: numberText });
    return sheets.map(({ sheet, data }) => {
      const rows = data
        .flatMap((cells, index) =>
          cells.every((cell) => cell === null) ? [] : { line: index + 1, cells: cells.map(cellText) },
        )
        .filter(({ cells }) => !isEmptyRow(cells));
      return { sheet, head: rows.slice(0, HEAD_ROWS), encoding: async () => null, rows: () => [rows] };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${name} cannot be read as an xlsx workbook (${messageOf(error)}). Save it as CSV or, if it is a zip archive, unpack it.`,
    );
  }
}

/** Excel stores 1.1 as 1.1000000000000001. Whole numbers keep every digit, since they may be long ids. */
function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(stored));
}

function cellText(cell: CellValue<string> | null): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  // Times are stored as fractions of a day, which can fall a millisecond short of the second that was typed.
  const second = Math.round(cell.getTime() / 1000) * 1000;
  const text = new Date(Math.abs(second - cell.getTime()) <= 1 ? second : cell).toISOString();
  const isTimeOfDay = cell.getUTCFullYear() < 1900;
  return isTimeOfDay ? text.slice(11, 19) : text.replace('T00:00:00.000Z', '');
}
