import type { ImportedLog } from '../tracing/import/types';
import { joinLogs } from '../tracing/join-logs';
import { countLog, type Part } from '../tracing/log';
import { defaultProtocol } from '../tracing/protocols';
import type { RunRequest } from '../tracing/run-types';
import { type ImportFlags, readLog } from './import-flags';

export interface SplitFlags extends ImportFlags {
  test?: string[];
  valid?: string[];
  protocol?: RunRequest['protocol'];
}

export type TrainingInput = ImportedLog & Pick<RunRequest, 'protocol' | 'useGivenSplit'>;

async function readGivenSplit(files: [Part, string[]][], flags: SplitFlags): Promise<TrainingInput> {
  const imports: (ImportedLog & { part: Part })[] = [];
  for (const [part, paths] of files) imports.push({ part, ...(await readLog(paths, flags)) });
  const log = joinLogs(imports.map(({ part, log }) => [part, log]));
  const reports = imports.map(({ report }) => report);
  const { format, formatTitle } = reports[0];
  const report = {
    format,
    formatTitle,
    counts: countLog(log),
    rowsRead: reports.reduce((rows, { rowsRead }) => rows + rowsRead, 0),
    changes: reports.flatMap(({ changes }) => changes),
    notes: [...new Set(reports.flatMap(({ notes }) => notes))],
  };
  const protocol = flags.protocol ?? (format === 'ghosh' || format === 'gervet' ? format : 'strict');
  return { log, report, protocol, useGivenSplit: true };
}

/** The log that `train` was given, and the protocol that goes with it. */
export async function readTrainingInput(paths: string[], flags: SplitFlags): Promise<TrainingInput> {
  const { valid, test } = flags;
  if (test) {
    const validation: [Part, string[]][] = valid ? [['valid', valid]] : [];
    return readGivenSplit([['train', paths], ...validation, ['test', test]], flags);
  }
  const imported = await readLog(paths, flags);
  const suited = defaultProtocol(imported.log);
  if (flags.protocol || suited !== 'gervet') return { ...imported, protocol: flags.protocol ?? suited };
  console.error('Cross-validating over all the files. To keep their own split, add --protocol gervet.');
  return { ...imported, protocol: 'strict' };
}
