import Papa from 'papaparse';
import { Refusal } from '../common/refusal';
import { HEAD_ROWS, isEmptyRow, type Row } from './table';
import { countLineBreaks } from './text';

const SEPARATORS = [',', '\t', ';', '|'];
const LONGEST_ROW = 16e6;

/** The separator and first rows of a text, of which `start` is either all or only the beginning. */
export function readCsvHead(start: string, whole: boolean, name: string): { separator: string; head: Row[] } {
  const lines = start.split(/\r\n?|\n/, 4 * HEAD_ROWS);
  const complete = whole && lines.length < 4 * HEAD_ROWS;
  const text = lines.join('\n');
  const readings = SEPARATORS.map((separator) => {
    const { rows, fault } = new CsvParser(separator, false, name).parse(text, complete);
    const head = rows.slice(0, HEAD_ROWS);
    return { separator, head, fault, ...commonestWidth(rows) };
  });
  const [best] = readings.sort((a, b) => b.count - a.count || b.width - a.width);
  if (best.fault && best.head.length === 0) throw best.fault;
  return { separator: best.separator, head: best.head };
}

/**
 * The right separator gives the most lines to rows of one width. Papa's own guess is misled by titles and decimal
 * commas, and a count of rows by quoted cells that hold lists.
 */
function commonestWidth(rows: Row[]): { width: number; count: number } {
  const linesByWidth = new Map<number, number>();
  for (const { cells } of rows.filter(({ cells }) => cells.length > 1))
    linesByWidth.set(cells.length, (linesByWidth.get(cells.length) ?? 0) + 1 + lineBreaksIn(cells));
  const tallies = [...linesByWidth].map(([width, count]) => ({ width, count }));
  return tallies.sort((a, b) => b.count - a.count || b.width - a.width)[0] ?? { width: 1, count: 0 };
}

const lineBreaksIn = (cells: string[]): number => cells.reduce((sum, cell) => sum + countLineBreaks(cell), 0);

export async function* readCsvRows(
  chunks: AsyncIterable<string> | Iterable<string>,
  separator: string,
  looseQuotes: boolean,
  name: string,
): AsyncGenerator<Row[]> {
  const parser = new CsvParser(separator, looseQuotes, name);
  const parse = (text: string, last: boolean): Row[] => {
    const { rows, fault } = parser.parse(text, last);
    if (fault) throw fault;
    return rows;
  };
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const text = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    yield parse(text.replace(/\r\n?/g, '\n'), false);
  }
  yield parse('', true);
}

/** Numbers the rows that Papa finds in consecutive pieces of text, and stops at a quote that would swallow cells. */
class CsvParser {
  private readonly papa: Papa.Parser;
  private unfinished = '';
  private nextTryAt = 0;
  private line = 1;
  private width = 0;

  constructor(
    separator: string,
    private readonly looseQuotes: boolean,
    private readonly name: string,
  ) {
    this.papa = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: looseQuotes || undefined });
  }

  parse(piece: string, last: boolean): { rows: Row[]; fault?: Refusal } {
    const text = this.unfinished + piece;
    // An unfinished row is parsed again from its start, so a long one waits until it has doubled.
    if (!last && text.length < this.nextTryAt) {
      this.unfinished = text;
      return { rows: [] };
    }
    const { data, errors, meta }: Papa.ParseResult<string[]> = this.papa.parse(text, 0, !last);
    this.unfinished = text.slice(meta.cursor);
    this.nextTryAt = Math.min(2 * this.unfinished.length, LONGEST_ROW);
    const quoted = text.includes('"');
    const faults = new Map(errors.map((error) => [error.row, error.code]));
    const rows: Row[] = [];
    for (const [index, cells] of data.entries()) {
      const extraLines = quoted ? lineBreaksIn(cells) : 0;
      // Undoubled quotes inside a cell do no harm as long as the row keeps its shape.
      const harmless = faults.get(index) === 'InvalidQuotes' && extraLines === 0 && cells.length === this.width;
      if (faults.has(index) && !harmless) return { rows, fault: this.unclosedQuote() };
      if (text.length > LONGEST_ROW && lengthOf(cells) > LONGEST_ROW) return { rows, fault: this.tooLong() };
      if (!isEmptyRow(cells)) {
        rows.push({ line: this.line, cells: quoted && this.looseQuotes ? cells.map(unquote) : cells });
        this.width = cells.length;
      }
      this.line += 1 + extraLines;
    }
    if (this.unfinished.length <= LONGEST_ROW) return { rows };
    return { rows, fault: this.tooLong(this.unfinished.includes('\n')) };
  }

  private tooLong(inQuotes = false): Refusal {
    const cause = inQuotes ? 'opens a quote that never closes, or is' : 'is';
    return new Refusal(
      `Line ${this.line} of ${this.name} ${cause} longer than the limit of ${LONGEST_ROW / 1e6} million characters. Mend it or remove it.`,
    );
  }

  private unclosedQuote(): Refusal {
    return new Refusal(`Line ${this.line} of ${this.name} opens a quote that never closes. Close it or remove it.`);
  }
}

function lengthOf(cells: string[]): number {
  return cells.reduce((sum, cell) => sum + cell.length, cells.length - 1);
}

function unquote(cell: string): string {
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
