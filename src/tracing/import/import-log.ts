import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import { findColumn } from '../../tables/header';
import type { Row } from '../../tables/table';
import type { LogFile, LogFormat } from '../formats/format';
import { countLog } from '../log';
import { assemble } from './assemble';
import { Draft } from './draft';
import { findFiles, type FoundFiles, TABLE_FILE } from './find-files';
import { type OpenedFile, openLogFile } from './open-log-file';
import type { ColumnChoice, ImportedLog, ReadingOptions, RowChange, TableShape } from './types';
import { warningsAbout } from './warnings';

const PREVIEW_ROWS = 10;
/** The rest of the time goes on sorting and merging. */
const READING_SHARE = 0.9;

export interface ImportHooks {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** Gets what `describeTable` gives, before any column can be refused. */
  onTable?: (table: TableShape | null) => void;
}

/** Reads files or folders, gzipped or not, as one log. Throws a `Refusal` that names the file, the line and the cause. */
export async function importLog(
  paths: string[],
  options: ReadingOptions = {},
  hooks: ImportHooks = {},
): Promise<ImportedLog> {
  hooks.signal?.throwIfAborted();
  const found = await findFiles(paths);
  if (options.keepQuestions) await adoptQuestionFiles(found, options);
  const { format, draft } = await readDraft(found, options, hooks);
  if (draft.rows.length === 0) throw nothingToImport(found, draft);
  const { log, ...asked } = assemble(draft, format.keepsEveryRow ?? false);
  if (format.name === 'pykt') log.madeFor = 'pykt';
  hooks.signal?.throwIfAborted();
  hooks.onProgress?.(1);
  const report = {
    format: format.name,
    formatTitle: format.title,
    rowsRead: draft.entriesRead,
    counts: countLog(log),
    changes: changesOf(draft),
    notes: [...found.notes, ...draft.notes, ...warningsAbout(log, draft)],
  };
  return { log, report, ...asked };
}

/** A file called questions.csv is EdNet's key only beside EdNet's logs. Beside any other, it holds the questions. */
async function adoptQuestionFiles(found: FoundFiles, options: ReadingOptions): Promise<void> {
  const tables = found.companions.filter((path) => TABLE_FILE.test(path));
  if (tables.length === 0) return;
  const { format } = await openLogFile(found.logs[0], options);
  if (TABLE_FILE.test(format.companion ?? '')) return;
  found.logs.push(...tables.map((path) => ({ path, name: basename(path) })));
  found.companions = found.companions.filter((path) => !tables.includes(path));
}

/** The first file's columns, even if one that a log needs is missing. Null for a layout with no columns to choose. */
export async function describeTable(paths: string[], options: ReadingOptions = {}): Promise<TableShape | null> {
  const { logs } = await findFiles(paths);
  return shapeOf(await openLogFile(logs[0], options), options);
}

async function shapeOf(
  { table, format, start, sheets }: OpenedFile,
  options: ReadingOptions,
): Promise<TableShape | null> {
  if (!format.guessColumns) return null;
  const [header, ...firstRows] = table.head.slice(start, start + 1 + PREVIEW_ROWS).map(({ cells }) => cells);
  const columns = chooseColumns(format.guessColumns(header), options.columns);
  return { header, firstRows, columns, sheets, encoding: await table.encoding() };
}

async function readDraft(
  found: FoundFiles,
  options: ReadingOptions,
  { signal, onProgress, onTable }: ImportHooks,
): Promise<{ format: LogFormat; draft: Draft }> {
  const { logs, companions } = found;
  const report = (index: number, fraction: number): void =>
    onProgress?.((READING_SHARE * (index + fraction)) / logs.length);
  const open = (index: number, encoding?: string): Promise<OpenedFile> =>
    openLogFile(logs[index], {
      ...options,
      encoding: options.encoding ?? encoding,
      onProgress: (fraction) => report(index, fraction),
    });
  const first = await open(0);
  onTable?.(await shapeOf(first, options));
  const { format } = first;
  const draft = new Draft(options);
  if (!format.guessColumns && Object.keys(options.columns ?? {}).length > 0) {
    draft.notes.add(`The choice of columns was ignored: this layout (${format.title}) has none to choose.`);
  }

  async function* files(): AsyncGenerator<LogFile> {
    for (const [index, { path, name, part }] of logs.entries()) {
      const opened = index === 0 ? first : await open(index, format.encoding);
      if (opened.format !== format) {
        throw new Refusal(
          `${name} (${opened.format.title}) is not laid out like ${logs[0].name} (${format.title}). Import them separately.`,
        );
      }
      draft.startFile(name, part);
      for (const note of notesOnOpening(name, opened)) draft.notes.add(note);
      const head = opened.table.head.slice(opened.start);
      const chosen = carryOver(options, first.table.head[first.start].cells, head[0].cells, name);
      const columns = chooseColumns(format.guessColumns?.(head[0].cells), chosen);
      yield { path, name, head, columns, dayOffset: opened.table.dayOffset ?? 0, rows: rowsBelow(opened, signal) };
      if (!options.encoding && (await opened.table.encoding()) === 'windows-1252') draft.hasLegacyText = true;
      report(index, 1);
    }
  }
  const used = await format.read(files(), draft, companions);
  const unused = companions.filter((path) => !used.includes(path));
  if (unused.length > 0) draft.notes.add(`Left unread, as not part of this layout: ${someOf(unused)}.`);

  draft.results.settle();
  const dates = draft.times.dates.settle();
  const read = dates?.misread
    ? await readDraft(found, { ...options, dateOrder: dates.order }, { signal })
    : { format, draft };
  if (dates) read.draft.notes.add(`Dates were read ${dates.order}, going by ${dates.example}.`);
  return read;
}

async function* rowsBelow({ table, format, start }: OpenedFile, signal?: AbortSignal): AsyncGenerator<Row[]> {
  const headerLine = table.head[start].line;
  for await (const batch of table.rows(format.dialect)) {
    signal?.throwIfAborted();
    yield batch[0]?.line > headerLine ? batch : batch.filter(({ line }) => line > headerLine);
  }
}

function chooseColumns(guessed: ColumnChoice = {}, chosen: ColumnChoice = {}): ColumnChoice {
  return { ...guessed, ...Object.fromEntries(Object.entries(chosen).filter(([, column]) => column !== undefined)) };
}

/** The user chose by position in the first file. Another file may have the same columns in another order. */
function carryOver(
  { columns: chosen = {}, keepQuestions }: ReadingOptions,
  firstHeader: string[],
  header: string[],
  name: string,
): ColumnChoice {
  const moved = Object.entries(chosen).map(([role, position]) => {
    if (position === null || position === undefined) return [role, position];
    const title = firstHeader[position];
    const column = title === header[position] ? position : findColumn(header, title ?? '');
    if (title !== undefined && (column !== null || (keepQuestions && role === 'correct'))) return [role, column];
    throw new Refusal(`${name} has no column ${title === undefined ? position + 1 : `"${title}"`} for the ${role}.`);
  });
  return Object.fromEntries(moved);
}

function notesOnOpening(name: string, { table, start, sheets }: OpenedFile): string[] {
  const notes: string[] = [];
  if (sheets.length > 1) notes.push(`Of the ${sheets.length} sheets in ${name}, only "${table.sheet}" was read.`);
  if (start > 0) {
    notes.push(`${name} starts on line ${table.head[start].line}, below ${countOf(start, 'row')} taken as a title.`);
  }
  return notes;
}

function changesOf(draft: Draft): RowChange[] {
  return draft.files.flatMap(({ changes }) => changes.list());
}

function nothingToImport({ logs }: FoundFiles, draft: Draft): Refusal {
  const [commonest] = changesOf(draft).sort((a, b) => b.count - a.count);
  if (!commonest) return new Refusal(`${logs[0].name} has a header but no rows below it.`);
  const { file, count, lines, reason } = commonest;
  return new Refusal(`No row of ${file} can be used. ${reason}: ${countOf(count, 'row')}, from line ${lines[0][0]}.`);
}
