import Papa from 'papaparse';
import { whenSaved } from '../connection';

export type CsvRow = (string | number | null)[];

/** Returns the download's address. */
function startDownload(name: string, content: Blob): string {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  // The download reads the blob only after the user has chosen where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  return link.href;
}

export function saveFile(name: string, content: Blob): void {
  startDownload(name, content);
}

/** False if the user cancels, where the shell can tell. */
export const saveUnlessCancelled = (file: File): Promise<boolean> => whenSaved(startDownload(file.name, file));

/** The first row is the header. The byte order mark makes Excel read accents correctly. */
export function saveCsv(name: string, rows: CsvRow[]): void {
  saveFile(`${name}.csv`, new Blob(['\uFEFF', Papa.unparse(rows, { escapeFormulae: true })], { type: 'text/csv' }));
}

/** A header, then a row for each record. A field that is undefined in the first record does not apply, and has no column. */
export function csvRowsOf(records: Record<string, CsvRow[number] | undefined>[]): CsvRow[] {
  const header = Object.keys(records[0] ?? {}).filter((name) => records[0][name] !== undefined);
  return [header, ...records.map((record) => header.map((name) => record[name] ?? null))];
}

export async function savePng(name: string, canvas: HTMLCanvasElement): Promise<void> {
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!image) throw new Error('The chart is too large to save as a picture.');
  saveFile(`${name}.png`, image);
}
