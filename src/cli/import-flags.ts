import { type Command, Option } from 'commander';
import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import { sum } from '../statistics/summary';
import { namedColumn } from '../tables/header';
import { COLUMN_ROLES } from '../tracing/formats/read-columns';
import { readInSettledOrder } from '../tracing/import/file-order';
import { describeTable, importLog } from '../tracing/import/import-log';
import type {
  ColumnChoice,
  ColumnReport,
  ColumnRole,
  ImportedLog,
  ImportOptions,
  ImportReport,
  ReadingOptions,
  RowChange,
} from '../tracing/import/types';
import { TIME_UNITS } from '../tracing/import/units';
import { addTableFlags, parseScore } from './table-flags';

const CHANGES_SHOWN = 30;
const RANGES_SHOWN = 20;

export interface ImportFlags extends Omit<ReadingOptions, 'columns'> {
  column?: Partial<Record<ColumnRole, string>>;
  allLines?: boolean;
}

export function addImportFlags(command: Command, otherRoles: string[] = []): Command {
  return addTableFlags(command, [...COLUMN_ROLES, ...otherRoles])
    .addOption(new Option('--date-order <order>', 'how to read 03/04/2026').choices(['day-first', 'month-first']))
    .option('--pass-mark <score>', 'count scores of at least this as right, and lower ones as wrong', parseScore)
    .addOption(new Option('--time-unit <unit>', 'what times count, if they are plain numbers').choices(TIME_UNITS))
    .addOption(new Option('--duration-unit <unit>', 'what durations count').choices(TIME_UNITS))
    .option('--all-lines', 'list every line that the import drops or changes');
}

export interface LogAsRead extends ImportedLog {
  options: ImportOptions;
  /** In the order in which they were read. */
  paths: string[];
}

async function importWithFlags(paths: string[], flags: ImportFlags): Promise<LogAsRead> {
  const { encoding, sheet, dateOrder, passMark, timeUnit, durationUnit } = flags;
  const options: ImportOptions = { encoding, sheet, dateOrder, passMark, timeUnit, durationUnit };
  if (flags.column) options.columns = await findNamedColumns(paths, options, flags.column);
  return { ...(await importLog(paths, { ...options, keepQuestions: flags.keepQuestions })), options, paths };
}

function printReport(read: LogAsRead, { allLines = false }: ImportFlags): LogAsRead {
  process.stderr.write(`${describeReport(read.report, allLines).join('\n')}\n`);
  return read;
}

/** Imports a log as the flags say, and tells the user on standard error what was read and what was changed. */
export async function readLog(paths: string[], flags: ImportFlags): Promise<LogAsRead> {
  return printReport(await importWithFlags(paths, flags), flags);
}

/** As `readLog`, but the same files give the same log however they are listed. */
export async function readLogToTrainOn(paths: string[], flags: ImportFlags): Promise<LogAsRead> {
  return printReport(await readInSettledOrder(paths, (order) => importWithFlags(order, flags)), flags);
}

async function findNamedColumns(
  paths: string[],
  options: ImportOptions,
  names: NonNullable<ImportFlags['column']>,
): Promise<ColumnChoice> {
  const table = await describeTable(paths, options);
  if (!table) throw new Refusal('The layout of this log has no columns to choose. Leave out --column.');
  const fixed = Object.keys(names).find((role) => !(role in table.columns));
  if (fixed)
    throw new Refusal(`The layout of this log has no column to choose for the ${fixed}. Leave out --column ${fixed}.`);
  const positionOf = (name: string): number | null => (name === '' ? null : namedColumn(table.header, name));
  return Object.fromEntries(Object.entries(names).map(([role, name]) => [role, positionOf(name)]));
}

function describeReport(report: ImportReport, allLines: boolean): string[] {
  const { formatTitle, rowsRead, counts, columns, changes, notes } = report;
  const kept = [
    countOf(counts.interactions, 'interaction'),
    countOf(counts.students, 'student'),
    countOf(counts.skills, 'skill'),
    ...(counts.items > 0 ? [countOf(counts.items, 'item')] : []),
  ];
  const shown = allLines ? changes : changes.slice(0, CHANGES_SHOWN);
  const hidden = sum(changes.slice(shown.length).map(({ count }) => count));
  const abridged = !allLines && (hidden > 0 || shown.some(({ lines }) => lines.length > RANGES_SHOWN));
  return [
    `${formatTitle}: read ${countOf(rowsRead, 'row')}, giving ${kept.join(', ')}.`,
    ...shown.map((change) => describeChange(change, allLines ? Infinity : RANGES_SHOWN)),
    ...(hidden > 0 ? [`Another ${countOf(hidden, 'row was', 'rows were')} dropped or changed.`] : []),
    ...(abridged ? ['Add --all-lines to list every line.'] : []),
    ...(columns ? describeColumns(columns) : []),
    ...notes,
  ];
}

function describeColumns({ kept, leftOut }: ColumnReport): string[] {
  const uses = kept.map(
    ({ role, headings }) => `${role} from ${headings.map((heading) => `"${heading}"`).join(' and ')}`,
  );
  return [`Columns: ${uses.join(', ')}.`, ...(leftOut.length > 0 ? [`Left out: ${someOf(leftOut, Infinity)}.`] : [])];
}

function describeChange({ action, reason, file, count, lines }: RowChange, rangesShown: number): string {
  const ranges = lines
    .slice(0, rangesShown)
    .map(([first, last]) => (first === last ? first : `${first}${last === first + 1 ? ', ' : '-'}${last}`));
  const noun = lines.length === 1 && lines[0][0] === lines[0][1] ? 'line' : 'lines';
  const more = lines.length > rangesShown ? ', …' : '';
  return `${countOf(count, 'row')} ${action} in ${file} (${noun} ${ranges.join(', ')}${more}). ${reason}.`;
}
