import type { LabelledAnswer, Mark, MarkedAnswer } from '../../grading/types';
import type { AnswerRole } from '../columns/chosen-columns';
import type { FileOptions } from '../types';

export type { AnswerRole };

/** Scores between the two are partial. */
export interface ScoreThresholds {
  correctFrom: number;
  incorrectUpTo: number;
}

/** The user's corrections to what the reader would choose. */
export interface MarkedAnswerOptions extends Omit<FileOptions, 'layout'>, Partial<ScoreThresholds> {
  /** A column's name, or its position counted from 0. Null says that the table has no such column. */
  columns?: Partial<Record<AnswerRole, string | number | null>>;
  /** The path of a table of questions and their references. */
  questions?: string;
  /** The mark for a label or a score. Null leaves its answers out. */
  labels?: Record<string, Mark | null>;
  /** Keeps the answers whose label has no mark, which are otherwise refused. */
  keepLabels?: boolean;
}

export interface LabelMapping {
  value: string;
  /** Null if the answers with this value were left out, and absent if they were kept without a mark. */
  mark?: Mark | null;
  count: number;
}

export interface MarkedAnswers<Given extends LabelledAnswer = MarkedAnswer> {
  answers: Given[];
  mapping: LabelMapping[];
  /** Null if no label was read as a score. */
  thresholds: ScoreThresholds | null;
  notes: string[];
}

/** What a column mapper needs to know of a table of marked answers. */
export interface AnswerTableShape {
  header: string[];
  firstRows: string[][];
  /** Positions in the header, counted from 0. */
  columns: Record<AnswerRole, number | null>;
  sheets: string[];
  /** Null for a workbook. */
  encoding: string | null;
  /** The distinct values in the mark column. */
  labels: string[];
}
