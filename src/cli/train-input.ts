import { areDistinct } from '../common/group-by';
import { sum } from '../statistics/summary';
import type { RecipeFile } from '../studies/recipe';
import type { ImportedLog, ImportOptions } from '../tracing/import/types';
import { joinLogs } from '../tracing/join-logs';
import { countLog, type Log } from '../tracing/log';
import { defaultProtocol, protocols } from '../tracing/protocols';
import type { RunRequest } from '../tracing/run-types';
import { type ImportFlags, type LogAsRead, readLogToTrainOn } from './import-flags';

export interface SplitFlags extends ImportFlags {
  test?: string[];
  valid?: string[];
  protocol?: RunRequest['protocol'];
  seededFolds?: boolean;
}

export interface TrainingInput extends ImportedLog, Pick<RunRequest, 'protocol'> {
  /** What it was read from, and how. */
  files: RecipeFile[];
  options: ImportOptions;
}

type Part = 'train' | 'valid' | 'test';

/** Whether these are pyKT's file of folds and its test file, whose own split says more than their roles do. */
function arePyktFiles(logs: Log[]): boolean {
  const has = ({ parts, madeFor }: Log, part: string): boolean =>
    madeFor === 'pykt' && parts !== null && parts.every((own) => own.startsWith(part));
  return (
    has(logs[0], 'fold') &&
    has(logs[1], 'test') &&
    logs.length === 2 &&
    areDistinct(logs.flatMap(({ students }) => students))
  );
}

async function readGivenSplit(parts: [Part, string[]][], flags: SplitFlags): Promise<TrainingInput> {
  const imports: (LogAsRead & { part: Part })[] = [];
  for (const [part, paths] of parts) imports.push({ part, ...(await readLogToTrainOn(paths, flags)) });
  const keepsParts = arePyktFiles(imports.map(({ log }) => log));
  const log = joinLogs(imports.map(({ part, log }) => [keepsParts ? undefined : part, log]));
  const reports = imports.map(({ report }) => report);
  const { format, formatTitle, columns } = reports[0];
  const report = {
    format,
    formatTitle,
    columns,
    counts: countLog(log),
    rowsRead: sum(reports.map(({ rowsRead }) => rowsRead)),
    changes: reports.flatMap(({ changes }) => changes),
    notes: [...new Set(reports.flatMap(({ notes }) => notes))],
  };
  // A benchmark's format and its protocol have the same name.
  const protocol = flags.protocol ?? protocols.find(({ name }) => name === format)?.name ?? 'strict';
  const files = imports.flatMap(({ part: role, paths }) =>
    paths.map((path) => (keepsParts ? { path } : { path, role })),
  );
  return { log, report, files, options: imports[0].options, protocol };
}

/** The log that `train` was given, and the protocol that goes with it. */
export async function readTrainingInput(paths: string[], flags: SplitFlags): Promise<TrainingInput> {
  const { valid, test } = flags;
  if (test) {
    const validation: [Part, string[]][] = valid ? [['valid', valid]] : [];
    return readGivenSplit([['train', paths], ...validation, ['test', test]], flags);
  }
  const read = await readLogToTrainOn(paths, flags);
  const imported = { ...read, files: read.paths.map((path) => ({ path })) };
  const suited = defaultProtocol(imported.log);
  if (flags.protocol || suited !== 'gervet') return { ...imported, protocol: flags.protocol ?? suited };
  if (!flags.seededFolds)
    console.error(
      "Keeping the files' own split. To score every row as given, as Gervet et al. do, add --protocol gervet.",
    );
  return { ...imported, protocol: 'strict' };
}
