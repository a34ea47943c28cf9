// What a layout in layouts/ implements, and what it returns.
import type { WideColumns } from './columns/wide-columns';
import type { HeadedTable } from './headed-table';
import type { ColumnShapes } from './layouts/column-shapes';
import type { Identity } from './students/identity';
import type { FormatTraits, SectionSource, SubmittedQuestion, TableLayout } from './types';

/** One row of a file: a student's attempt at some or all of its questions. */
export interface Attempt {
  line: number;
  identity: Identity;
  /** By the question's position. An absent student has none, and an empty text is a blank. */
  answers: Map<number, string>;
  /** By the question's position: why there is no text. Such a question is not among `answers`. */
  withoutText?: Map<number, 'attachment' | 'not-asked' | 'paper'>;
  /** By the question's position: the points that the LMS holds. */
  lmsPoints?: Map<number, number>;
  /** The section or sections. A layout gives the cell, and `withTidySections` then its names and their source. */
  section?: string;
  sectionSource?: SectionSource;
  /** How many sections the cell lists, where the file says. */
  sectionCount?: number;
  number?: number;
  /** As the file writes it. */
  time?: string;
  /** Begun but never handed in, so it counts only if there is no other. */
  unfinished?: boolean;
}

/** What one file holds, before students are matched and the latest attempts are chosen. */
export interface FileContents {
  questions: SubmittedQuestion[];
  attempts: Attempt[];
  notes: string[];
}

export interface AnswerFormat {
  title: string;
  traits?: FormatTraits;
  /** The header has been translated into English. */
  recognises(header: string[]): boolean;
  /** The system's English headings by position, for a table that has the shape of its export in any language. */
  englishHeadings?(columns: ColumnShapes): Map<number, string> | undefined;
  /** `chosen` is the user's correction of a form's columns, which keeps its points and scores. */
  read(table: HeadedTable, chosen?: WideColumns): FileContents;
  /** The columns that an LMS writes, apart from the student's. The teacher is told of any other. */
  ownColumns?(header: string[]): number[];
  /** The columns for the column mapper to start from. Only forms and plain tables have this. */
  layout?(table: HeadedTable): TableLayout;
}

export function newQuestion(label: string, details: Partial<SubmittedQuestion> = {}): SubmittedQuestion {
  return { label, text: '', points: null, references: [], skills: [], ...details };
}
