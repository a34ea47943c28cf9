// CSV for tests, read and written by Papa alone so that a fault in our own reader cannot hide.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

/** Every row, the header included. */
export const csvRows = (csv: string) => Papa.parse<string[]>(csv, { skipEmptyLines: true }).data;

/** The rows below the header, by heading. */
export const csvRecords = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

export const csvRowsIn = (path: string) => csvRows(readFileSync(path, 'utf8'));

export const csvText = (rows: string[][], delimiter = ',') => Papa.unparse(rows, { delimiter });
