import { mkdir } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { type CatalogueEntry, downloadDataset } from '../../tracing/catalogue';
import { importLog } from '../../tracing/import/import-log';
import type { ImportOptions, TableShape } from '../../tracing/import/types';
import type { Log } from '../../tracing/log';
import { writeDataset } from './dataset-files';
import { recordImport } from './recipe-files';
import type { ImportPreview, ReportSummary } from './types';

/** Of the progress bar. The rest is the import. */
const DOWNLOAD_FRACTION = 0.8;

/** Rows without a time stay in the order of their files. */
function notesOnOrder(paths: string[], log: Log): string[] {
  if (paths.length < 2 || log.parts || !log.time.some(Number.isNaN)) return [];
  const names = someOf(paths.map((path) => basename(path)));
  return [
    `The files were read in the order of their names: ${names}. If a student's history runs through them in another order, number them.`,
  ];
}

/** Reads the files once, into `folder`, from where they can be stored without being parsed again. */
export async function previewImport(
  { paths, options, folder }: { paths: string[]; options: ImportOptions; folder: string },
  onProgress: (fraction: number) => void,
): Promise<ImportPreview> {
  let table: TableShape | null = null;
  try {
    const { log, report } = await importLog(paths, options, { onProgress, onTable: (shape) => (table = shape) });
    report.notes.push(...notesOnOrder(paths, log));
    await mkdir(folder, { recursive: true });
    await recordImport(folder, paths, options);
    return { report: await writeDataset(folder, log, report), refusal: null, table };
  } catch (error) {
    if (error instanceof Refusal) return { report: null, refusal: error.message, table };
    throw error;
  }
}

export async function download(
  { entry, cache, mirror, folder }: { entry: CatalogueEntry; cache: string; mirror?: string; folder: string },
  onProgress: (fraction: number) => void,
): Promise<ReportSummary> {
  const paths = await downloadDataset(entry, cache, {
    mirror,
    onProgress: (fraction) => onProgress(fraction * DOWNLOAD_FRACTION),
  });
  const onRead = (fraction: number): void => onProgress(DOWNLOAD_FRACTION + fraction * (1 - DOWNLOAD_FRACTION));
  const { log, report } = await importLog(paths, {}, { onProgress: onRead });
  await recordImport(folder, paths, {});
  return writeDataset(folder, log, report);
}
