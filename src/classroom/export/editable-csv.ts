import iconv from 'iconv-lite';
import { Refusal } from '../../common/refusal';
import { readCsvHead } from '../../tables/read-csv';
import { isEmptyRow, type Row } from '../../tables/table';
import { detectEncoding } from '../../tables/text';

/** Each cell exactly as in the file, quotes included, and the line break that ends the row. */
interface RawRow {
  cells: string[];
  ending: string;
}

function encodingToKeep(bytes: Buffer): string {
  const encoding = detectEncoding(bytes);
  if (encoding !== 'utf-16') return encoding;
  return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
}

/** A CSV file in which cells can be set while every other byte stays as it was. Papa would lose quotes and line ends. */
export class EditableCsv {
  /** As they were read. Empty rows are left out. */
  readonly rows: Row[] = [];
  readonly encoding: string;
  private readonly raw = new Map<number, RawRow>();
  private readonly separator: string;
  private readonly byteOrderMark: string;
  /** The encoding that raw cells are held in. It keeps every byte, even one that the file's encoding leaves undefined. */
  private readonly rawEncoding: string;

  constructor(
    bytes: Buffer,
    readonly name: string,
  ) {
    this.encoding = encodingToKeep(bytes);
    this.rawEncoding = this.encoding.startsWith('utf-16') ? this.encoding : 'latin1';
    const text = iconv.decode(bytes, this.rawEncoding, { stripBOM: false });
    this.byteOrderMark = /^(?:\uFEFF|\xEF\xBB\xBF)?/.exec(text)?.[0] ?? '';
    const body = text.slice(this.byteOrderMark.length);
    if (body.includes('\0')) throw new Refusal(`${name} is not a CSV file. Choose the file as it was downloaded.`);
    this.separator = readCsvHead(body, true, name).separator;
    this.parse(body);
  }

  set({ line }: Row, column: number, value: string): void {
    const encoded = iconv.encode(value, this.encoding);
    if (iconv.decode(encoded, this.encoding) !== value) {
      throw new Refusal(
        `${this.name} is in ${this.encoding}, which cannot hold "${value}". Download it again, and do not save it from a spreadsheet.`,
      );
    }
    const { cells } = this.raw.get(line) as RawRow;
    while (cells.length <= column) cells.push('');
    const text = iconv.decode(encoded, this.rawEncoding);
    const quoted = cells[column].startsWith('"') || text.includes(this.separator) || /["\r\n]/.test(text);
    cells[column] = quoted ? `"${text.replaceAll('"', '""')}"` : text;
  }

  bytes(): Buffer {
    const rows = [...this.raw.values()].map(({ cells, ending }) => cells.join(this.separator) + ending);
    return iconv.encode(this.byteOrderMark + rows.join(''), this.rawEncoding);
  }

  private parse(body: string): void {
    const { separator } = this;
    const cell = new RegExp(`("[^"]*(?:""[^"]*)*"|(?!")[^${separator}\\r\\n]*)([${separator}]|\\r\\n?|\\n|$)`, 'y');
    for (let line = 1; cell.lastIndex < body.length;) {
      const row: RawRow = { cells: [], ending: separator };
      while (row.ending === separator) {
        const found = cell.exec(body);
        if (!found)
          throw new Refusal(`Line ${line} of ${this.name} has a quote out of place. Download the file again.`);
        row.cells.push(found[1]);
        row.ending = found[2];
      }
      this.raw.set(line, row);
      const cells = row.cells.map((raw) => this.decodeCell(raw));
      if (!isEmptyRow(cells)) this.rows.push({ line, cells });
      line += row.cells.join().split(/\r\n?|\n/).length;
    }
  }

  private decodeCell(raw: string): string {
    const text = raw.startsWith('"') ? raw.slice(1, -1).replaceAll('""', '"') : raw;
    return iconv.decode(iconv.encode(text, this.rawEncoding), this.encoding);
  }
}
