import type { CsvRow } from '../shared/save';

/** A header, then a row for each record. A field that is undefined in the first record does not apply, and has no column. */
export function csvRowsOf(records: Record<string, CsvRow[number] | undefined>[]): CsvRow[] {
  const header = Object.keys(records[0] ?? {}).filter((name) => records[0][name] !== undefined);
  return [header, ...records.map((record) => header.map((name) => record[name] ?? null))];
}
