import type { Dialect, Row } from '../../tables/table';
import type { Draft } from '../import/draft';
import type { ColumnChoice } from '../import/types';
import type { TimeUnit } from '../import/units';

export interface LogFile {
  path: string;
  /** What messages call the file. */
  name: string;
  /** The first rows, starting with the header. */
  head: Row[];
  /** The format's guess, with the user's corrections. */
  columns: ColumnChoice;
  /** Tells the report that a column was read, and for what. */
  use(role: string, column: number | null | undefined): void;
  /** As `Table.dayOffset`. */
  dayOffset: number;
  /** Everything below the header, in batches. */
  rows: AsyncIterable<Row[]>;
}

export interface LogFormat {
  name: string;
  title: string;
  dialect?: Dialect;
  /** A benchmark's rows are neither merged nor sorted by time, so that results compare with published ones. */
  keepsEveryRow?: boolean;
  /** What times count in this layout, where they are plain numbers. */
  timeUnit?: TimeUnit;
  /** For files that scripts write by the thousand, where detecting each one's would take longer than reading it. */
  encoding?: string;
  /** The name, in lower case, of a file that explains such a log, and is not itself read as one. */
  companion?: string;
  recognises(header: string[], following: string[][]): boolean;
  /**
   * Has a key for each role that can be chosen. The details and the group always can, and are guessed by their headings
   * unless they are given here. Absent when the layout has no header.
   */
  guessColumns?(header: string[]): ColumnChoice;
  /** Adds the files' entries to the draft. Returns those of the companion files that it made use of. */
  read(files: AsyncIterable<LogFile>, draft: Draft, companions: string[]): Promise<string[]>;
}
