import type { Detail, Log, LogCounts } from '../log';
import type { TimeUnit } from './units';

export type ContextRole = Detail | 'group';
export type ColumnRole = 'student' | 'skill' | 'item' | 'time' | 'order' | 'correct' | ContextRole;

/** Positions in the header, counted from 0. Null says that the table has no such column. */
export type ColumnChoice = Partial<Record<ColumnRole, number | null>>;

/** The user's corrections to what the importer would choose. */
export interface ImportOptions {
  columns?: ColumnChoice;
  encoding?: string;
  /** The worksheet of an xlsx file, by name. */
  sheet?: string;
  /** Settles dates such as 03/04/2026. */
  dateOrder?: 'day-first' | 'month-first';
  /** Scores of at least this count as right and lower ones as wrong. A column of scores is refused without it. */
  passMark?: number;
  /** What times count, where they are plain numbers. */
  timeUnit?: TimeUnit;
  durationUnit?: TimeUnit;
}

export interface ReadingOptions extends ImportOptions {
  /** Gives the rows without an outcome as `questions`, and accepts a file that has no column of outcomes. */
  keepQuestions?: boolean;
  /** Reads as version 0.1.0 did, to the hashes that its studies record: no details, groups, counted times or units. */
  withoutContext?: boolean;
}

/** All the rows that were treated in one way for one reason. */
export interface RowChange {
  action: 'dropped' | 'merged' | 'reordered' | 'converted';
  reason: string;
  file: string;
  count: number;
  /** Every affected line, as inclusive ranges. The file's first line is 1. */
  lines: [first: number, last: number][];
}

/** What the column mapper needs to know of a table. */
export interface TableShape {
  header: string[];
  firstRows: string[][];
  /** Has a key for each role that can be chosen in this layout. */
  columns: ColumnChoice;
  sheets: string[];
  /** What the text is read in. Null for a workbook. */
  encoding?: string | null;
}

/** By heading. */
export interface ColumnReport {
  kept: { role: string; headings: string[] }[];
  leftOut: string[];
}

export interface ImportReport {
  /** The `name` of the format that was recognised. */
  format: string;
  formatTitle: string;
  rowsRead: number;
  counts: LogCounts;
  /** Missing for a layout without a header, and in what version 0.1.0 stored. */
  columns?: ColumnReport;
  changes: RowChange[];
  /** Rules that were applied, and warnings that concern no particular row. */
  notes: string[];
}

/** A row that has no response yet. */
export interface AskedQuestion {
  /** An index into `Log.students`. A student who has only questions has an empty history. */
  student: number;
  /** How many of the student's responses come before it. */
  step: number;
  skills: string[];
  /** Empty when the row names none. */
  item: string;
  /** As `Log.time`. */
  time: number;
  file: string;
  line: number;
}

export interface ImportedLog {
  log: Log;
  report: ImportReport;
  /** In the order of their files and lines. Only with `keepQuestions`. */
  questions?: AskedQuestion[];
}
