import { basename } from 'node:path';
import { Refusal } from '../common/refusal';
import { readBytes, readStart, readWithin } from './bytes';
import { readCsvHead, readCsvRows } from './read-csv';
import type { Dialect, Row, Table } from './table';
import {
  checkEncoding,
  countLineBreaks,
  decodeStream,
  decodeWhole,
  detectEncoding,
  detectStreamEncoding,
  ENCODING_ADVICE,
} from './text';
import { LARGEST_WORKBOOK, readXlsx } from './xlsx/read-xlsx';

/** Larger files are streamed. */
const LARGEST_READ_WHOLE = 1 << 20;

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

export interface OpenOptions {
  /** By default it is detected. */
  encoding?: string;
  onProgress?: (fraction: number) => void;
}

/** The tables in a file, gzipped or not: one for separated text, or one for each worksheet of an xlsx file. */
export async function openTables(path: string, options: OpenOptions = {}): Promise<Table[]> {
  const name = basename(path);
  if (options.encoding !== undefined) checkEncoding(options.encoding);
  const { bytes, whole } = await readStart(path, LARGEST_READ_WHOLE);
  const signature = bytes.toString('hex', 0, 4);
  if (bytes.length === 0) throw new Refusal(`${name} is empty.`);
  if (signature === ZIP_SIGNATURE) return readXlsx(await readWithin(path, LARGEST_WORKBOOK), name);
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw new Refusal(`${name} is an old or password-protected Excel file. Save it as xlsx or CSV, with no password.`);
  }

  const startEncoding = options.encoding ?? detectEncoding(bytes);
  const start = decodeWhole(bytes, startEncoding);
  if (start.includes('\0')) {
    const line = 1 + countLineBreaks(start.slice(0, start.indexOf('\0')));
    throw new Refusal(`Line ${line} of ${name} has a zero byte, which text does not. ${ENCODING_ADVICE}`);
  }
  const { separator, head } = readCsvHead(start, whole, name);

  // A large file's first accent may be anywhere, so detection is put off: many callers want only the head.
  let detected: Promise<string> | undefined;
  const encoding = async (): Promise<string> =>
    whole || options.encoding ? startEncoding : (detected ??= detectStreamEncoding(readBytes(path)));
  async function* rows({ looseQuotes = false }: Dialect = {}): AsyncGenerator<Row[]> {
    const text = whole ? [start] : decodeStream(readBytes(path, options.onProgress), await encoding());
    yield* readCsvRows(text, separator, looseQuotes && separator === '\t', name);
  }
  return [{ sheet: null, head, encoding, rows }];
}
