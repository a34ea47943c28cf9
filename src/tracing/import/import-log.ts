import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import type { Row } from '../../tables/table';
import type { LogFile, LogFormat } from '../formats/format';
import { countLog } from '../log';
import { assemble } from './assemble';
import { chooseColumns } from './choose-columns';
import { Draft } from './draft';
import { findFiles, type FoundFiles, TABLE_FILE } from './find-files';
import { type OpenedFile, openLogFile } from './open-log-file';
import type { ImportedLog, ReadingOptions, RowChange, TableShape } from './types';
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
  const { format, draft } = await readWithOrWithoutTime(found, options, hooks);
  if (draft.rows.length === 0) throw nothingToImport(found, draft);
  const { log, ...asked } = assemble(draft, format);
  if (format.name === 'pykt') log.madeFor = 'pykt';
  hooks.signal?.throwIfAborted();
  hooks.onProgress?.(1);
  const report = {
    format: format.name,
    formatTitle: format.title,
    rowsRead: draft.entriesRead,
    counts: countLog(log),
    columns: draft.columns.report(),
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
  return shapeOf(await openLogFile(logs[0], options), logs[0].name, options);
}

async function shapeOf(opened: OpenedFile, name: string, options: ReadingOptions): Promise<TableShape | null> {
  const { table, format, start, sheets } = opened;
  if (!format.guessColumns) return null;
  const firstRows = table.head.slice(start + 1, start + 1 + PREVIEW_ROWS).map(({ cells }) => cells);
  const { header, columns } = chooseColumns(opened, name, options);
  return { header, firstRows, columns, sheets, encoding: await table.encoding() };
}

/** A column that only may be the time, such as "day", is left out if it turns out to hold something else. */
async function readWithOrWithoutTime(
  found: FoundFiles,
  options: ReadingOptions,
  hooks: ImportHooks,
): Promise<{ format: LogFormat; draft: Draft }> {
  try {
    return await readDraft(found, options, hooks);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { looseTime } = chooseColumns(await openLogFile(found.logs[0], options), found.logs[0].name, options);
    if (looseTime === undefined) throw error;
    const read = await readDraft(
      found,
      { ...options, columns: { ...options.columns, time: null } },
      { signal: hooks.signal },
    );
    hooks.onTable?.(await describeTable([found.logs[0].path], read.draft.options));
    read.draft.notes.add(`"${looseTime.trim()}" was not taken as the time. ${error.message}`);
    return read;
  }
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
  onTable?.(await shapeOf(first, logs[0].name, options));
  const firstChoice = chooseColumns(first, logs[0].name, options);
  const { format } = first;
  const draft = new Draft(options);
  const ignored = Object.keys(options.columns ?? {}).filter((role) => !(role in firstChoice.columns));
  if (ignored.length > 0) {
    draft.notes.add(
      `The choice of columns was ignored for ${someOf(ignored)}: this layout (${format.title}) has none to choose.`,
    );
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
      const { columns } = chooseColumns(opened, name, options, firstChoice);
      const use = format.guessColumns ? draft.columns.addFile(head) : () => undefined;
      yield { path, name, head, columns, use, dayOffset: opened.table.dayOffset ?? 0, rows: rowsBelow(opened, signal) };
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
