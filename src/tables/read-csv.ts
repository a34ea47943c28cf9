// Reads separated text piece by piece, so that a log of any size fits in memory, and gives each row its line number.
import Papa from 'papaparse';
import { Refusal } from '../common/refusal';
import { HEAD_ROWS, isEmptyRow, type Row } from './table';
import { countLineBreaks } from './text';

const SEPARATORS = [',', '\t', ';', '|'];
const LONGEST_ROW = 16e6;

/** The separator and first rows of a text. `whole` says that `start` is all of it. */
export function readCsvHead(start: string, whole: boolean, name: string): { separator: string; head: Row[] } {
  const lines = start.split(/\r\n?|\n/, 4 * HEAD_ROWS);
  const complete = whole && lines.length < 4 * HEAD_ROWS;
  const text = lines.join('\n');
  const trials = SEPARATORS.map((separator) => {
    const { rows, fault } = new CsvParser(separator, false, name).parse(text, complete);
    return { separator, head: rows.slice(0, HEAD_ROWS), fault, ...commonestWidth(rows) };
  });
  const [{ separator, head, fault }] = trials.sort(mostLinesFirst);
  if (fault && head.length === 0) throw fault;
  return { separator, head };
}

/** How many lines of the text belong to rows with this many cells. */
type WidthTally = { width: number; lines: number };

const mostLinesFirst = (a: WidthTally, b: WidthTally): number => b.lines - a.lines || b.width - a.width;

/**
 * With the right separator, most lines belong to rows of one width. Papa's own guess is misled by titles and decimal
 * commas. Lines are counted and not rows, since the wrong separator cuts a quoted list into many rows.
 */
function commonestWidth(rows: Row[]): WidthTally {
  const linesByWidth = new Map<number, number>();
  for (const { cells } of rows.filter(({ cells }) => cells.length > 1))
    linesByWidth.set(cells.length, (linesByWidth.get(cells.length) ?? 0) + 1 + lineBreaksIn(cells));
  const tallies = [...linesByWidth].map(([width, lines]) => ({ width, lines }));
  return tallies.sort(mostLinesFirst)[0] ?? { width: 1, lines: 0 };
}

export async function* readCsvRows(
  chunks: AsyncIterable<string> | Iterable<string>,
  separator: string,
  looseQuotes: boolean,
  name: string,
): AsyncGenerator<Row[]> {
  const parser = new CsvParser(separator, looseQuotes, name);
  const parse = (text: string, isLast: boolean): Row[] => {
    const { rows, fault } = parser.parse(text, isLast);
    if (fault) throw fault;
    return rows;
  };
  // A CRLF may be split between two chunks.
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const text = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    yield parse(text.replace(/\r\n?/g, '\n'), false);
  }
  yield parse('', true);
}

/**
 * Parses consecutive pieces of a text, and stops at a quote that would swallow cells. Papa's own streaming is not
 * used, because after an unclosed quote it would hold the rest of the file and parse it again for every chunk.
 */
class CsvParser {
  /** The text of the last row so far, which the next piece may continue. */
  private unfinished = '';
  private nextTryAt = 0;
  private line = 1;
  private width = 0;

  constructor(
    private readonly separator: string,
    private readonly looseQuotes: boolean,
    private readonly name: string,
  ) {}

  parse(piece: string, isLast: boolean): { rows: Row[]; fault?: Refusal } {
    this.unfinished += piece;
    // An unfinished row is parsed again from its start, so a long one waits until it has doubled.
    if (!isLast && this.unfinished.length < this.nextTryAt) return { rows: [] };
    // The empty first line keeps Papa from dropping a U+FEFF that happens to start this piece.
    const text = `\n${this.unfinished}`;
    const { data, errors } = parseText(text, this.separator, this.looseQuotes);
    this.unfinished = isLast ? '' : lastLines(text, 1 + lineBreaksIn(data.pop() ?? []));
    this.nextTryAt = Math.min(2 * this.unfinished.length, LONGEST_ROW);

    const hasQuotes = text.includes('"');
    const faults = new Map(errors.map((error) => [error.row, error.code]));
    const rows: Row[] = [];
    for (let index = 1; index < data.length; index++) {
      const cells = data[index];
      const extraLines = hasQuotes ? lineBreaksIn(cells) : 0;
      // Undoubled quotes inside a cell do no harm as long as the row keeps its shape.
      const isHarmless = faults.get(index) === 'InvalidQuotes' && extraLines === 0 && cells.length === this.width;
      if (faults.has(index) && !isHarmless)
        return { rows, fault: this.refusal('opens a quote that never closes. Close it or remove it.') };
      if (text.length > LONGEST_ROW && cells.join().length > LONGEST_ROW) return { rows, fault: this.tooLong() };
      if (!isEmptyRow(cells)) {
        rows.push({ line: this.line, cells: hasQuotes && this.looseQuotes ? cells.map(unquote) : cells });
        this.width = cells.length;
      }
      this.line += 1 + extraLines;
    }
    if (this.unfinished.length <= LONGEST_ROW) return { rows };
    return { rows, fault: this.tooLong(this.unfinished.includes('\n')) };
  }

  private tooLong(inQuotes = false): Refusal {
    const limit = `the limit of ${LONGEST_ROW / 1e6} million characters`;
    const cause = inQuotes ? 'opens a quote that never closes, or is' : 'is';
    return this.refusal(`${cause} longer than ${limit}. Mend it or remove it.`);
  }

  private refusal(fault: string): Refusal {
    return new Refusal(`Line ${this.line} of ${this.name} ${fault}`);
  }
}

/** Moves the rows out of Papa's result. Left there, they survive minor garbage collections, and reading is 60% slower. */
function parseText(text: string, delimiter: string, looseQuotes: boolean): Papa.ParseResult<string[]> {
  const results: Papa.ParseResult<string[]>[] = [];
  const chunk = (result: Papa.ParseResult<string[]>): number =>
    results.push({ ...result, data: result.data.splice(0) });
  const config = { delimiter, newline: '\n', fastMode: looseQuotes || undefined, chunk } as const;
  Papa.parse(text, config);
  return results.splice(0)[0];
}

const lineBreaksIn = (cells: string[]): number => cells.reduce((sum, cell) => sum + countLineBreaks(cell), 0);

function lastLines(text: string, count: number): string {
  let lineBreak = text.length;
  for (let found = 0; found < count; found++) lineBreak = text.lastIndexOf('\n', lineBreak - 1);
  return text.slice(lineBreak + 1);
}

const unquote = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
