import { basename } from 'node:path';
import { Refusal } from '../common/refusal';
import { readBytes, readStart, readWithin } from './bytes';
import { readCsvHead, readCsvRows } from './read-csv';
import { LARGEST_WORKBOOK, readXlsx } from './read-xlsx';
import type { Table } from './table';
import { checkEncoding, countLineBreaks, decodeStream, decodeStrictUtf8, decodeWhole, ENCODING_ADVICE } from './text';

/** Detecting an encoding costs about 0.4 s per megabyte, so larger files are streamed. */
const LARGEST_READ_WHOLE = 1 << 20;

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

export interface OpenOptions {
  encoding?: string;
  /** Streams the file even if it is small. */
  stream?: boolean;
  /** Reads the file whole up to this size, so that its encoding is detected. */
  largestReadWhole?: number;
  onProgress?: (fraction: number) => void;
}

/** The tables in a file, gzipped or not: one for separated text, or one for each worksheet of an xlsx file. */
export async function openTables(path: string, options: OpenOptions = {}): Promise<Table[]> {
  const name = basename(path);
  if (options.encoding !== undefined) checkEncoding(options.encoding);
  const { bytes, whole } = await readStart(path, options.largestReadWhole ?? LARGEST_READ_WHOLE);
  const signature = bytes.toString('hex', 0, 4);
  if (bytes.length === 0) throw new Refusal(`${name} is empty.`);
  if (signature === ZIP_SIGNATURE) return readXlsx(await readWithin(path, LARGEST_WORKBOOK), name);
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw new Refusal(`${name} is an old or password-protected Excel file. Save it as xlsx or CSV, with no password.`);
  }

  const streamed = options.stream || !whole;
  const start = streamed ? decodeWhole(bytes, options.encoding ?? 'utf-8') : decodeWhole(bytes, options.encoding);
  if (start.includes('\0')) {
    const line = 1 + countLineBreaks(start.slice(0, start.indexOf('\0')));
    throw new Refusal(`Line ${line} of ${name} has a zero byte, which text does not. ${ENCODING_ADVICE}`);
  }
  const { separator, head } = readCsvHead(start, whole, name);

  const stream = (encoding?: string): AsyncIterable<string> => {
    const chunks = readBytes(path, options.onProgress);
    return encoding ? decodeStream(chunks, encoding) : decodeStrictUtf8(chunks, name);
  };
  const rows: Table['rows'] = ({ encoding, looseQuotes = false } = {}) => {
    const text = streamed ? stream(options.encoding ?? encoding) : [start];
    return readCsvRows(text, separator, looseQuotes && separator === '\t', name);
  };
  return [{ sheet: null, head, rows }];
}
