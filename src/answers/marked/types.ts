import type { Answer, Mark, MarkedAnswer } from '../../grading/types';
import type { AnswerStatus } from '../types';

export type AnswerRole = 'student' | 'question' | 'questionId' | 'reference' | 'answer' | 'mark' | 'domain';

/** The user's corrections to what the reader would choose. */
export interface AnswerSheetOptions {
  /** A column's name, or its position counted from 0. Null says that the table has no such column. */
  columns?: Partial<Record<AnswerRole, string | number | null>>;
  encoding?: string;
  /** The worksheet of an xlsx file, by name. */
  sheet?: string;
  /** The path of a table of questions and their references. */
  questions?: string;
}

export interface GradingSheetOptions extends AnswerSheetOptions {
  /** Leaves out an unmarked row if an attempt column shows a later one by the same student. */
  latestOnly?: boolean;
}

/** Scores between the two are partial. */
export interface ScoreThresholds {
  correctFrom: number;
  incorrectUpTo: number;
}

export interface MarkedAnswerOptions extends AnswerSheetOptions, Partial<ScoreThresholds> {
  /** The mark for a label or a score. Null leaves its answers out. */
  labels?: Record<string, Mark | null>;
}

export interface LabelMapping {
  value: string;
  /** Null if the answers with this value were left out. */
  mark: Mark | null;
  count: number;
}

export interface MarkedAnswers {
  answers: MarkedAnswer[];
  mapping: LabelMapping[];
  /** Null if no label was read as a score. */
  thresholds: ScoreThresholds | null;
  notes: string[];
}

export interface SheetRow extends Answer {
  /** Empty when the table has no such column. */
  student: string;
  /** The question as the table names it: by its id if there is one, else by its text. */
  questionLabel: string;
  status: AnswerStatus;
}

export interface AnswerSheet {
  rows: SheetRow[];
  notes: string[];
}

/** What a column mapper needs to know of a table of marked answers. */
export interface AnswerTableShape {
  header: string[];
  firstRows: string[][];
  /** Positions in the header, counted from 0. */
  columns: Record<AnswerRole, number | null>;
  sheets: string[];
  /** The distinct values in the mark column. */
  labels: string[];
}
