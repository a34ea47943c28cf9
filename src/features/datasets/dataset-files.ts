import type { ImportReport } from '../../tracing/import/types';
import type { Log } from '../../tracing/log';
import { writeLog } from './log-files';
import { writeReport } from './report-files';
import type { ReportSummary } from './types';

export async function writeDataset(folder: string, log: Log, report: ImportReport): Promise<ReportSummary> {
  await writeLog(folder, log);
  return writeReport(folder, report);
}
