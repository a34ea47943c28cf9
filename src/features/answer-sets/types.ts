import type { AnswerTableShape, ScoreThresholds } from '../../answers/marked/types';
import type { ClassOrigin } from '../../classroom/privacy/types';
import type { LabelledAnswer, Mark } from '../../grading/types';
import type { Stored } from '../../workspace/stored-folders';

export interface AnswerSetReport {
  counts: Record<'answers' | 'questions' | 'domains' | Mark, number>;
  notes: string[];
  /** Set if the answers were copied from a class. */
  origin?: ClassOrigin;
}

export type AnswerSet = Stored & AnswerSetReport;

export interface LabelChoice {
  value: string;
  /** Null leaves its answers out. Absent if they are kept without one, and like `count` while the files are refused. */
  mark?: Mark | null;
  count?: number;
}

/** Exactly one of `report` and `refusal` is set. `table` describes the first table, if there is one. */
export interface AnswerSetPreview {
  report: AnswerSetReport | null;
  refusal: string | null;
  table: AnswerTableShape | null;
  labels: LabelChoice[];
  /** Null unless labels were read as scores. */
  thresholds: ScoreThresholds | null;
  /** A few answers of each mark, as they would be stored. */
  examples: LabelledAnswer[];
}
