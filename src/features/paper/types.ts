import type { AnswerStatus } from '../../answers/types';
import type { MarkingStanding } from '../../classroom/export/types';
import type { Adjustment, Assignment } from '../../classroom/types';

export interface GridCell {
  answerId: number;
  status: AnswerStatus;
  /** What its mark earns, even where a policy keeps that out of the total. Null if it has no mark. */
  points: number | null;
}

export interface GridRow {
  studentId: number;
  name: string;
  section?: string;
  /** In the order of the questions. */
  cells: GridCell[];
  standing: MarkingStanding;
  total: number | null;
  maximum: number | null;
  excused: boolean;
  adjustment: Adjustment | null;
}

export interface PointsGrid extends Assignment {
  rows: GridRow[];
  /** The totals include points for questions that are not in the assignment. */
  hasLeftOut: boolean;
}

/** What was typed or pasted into one cell. Null clears its mark. */
export interface GridEntry {
  answerId: number;
  value: number | null | 'absent';
  /** What the question was worth on the screen. */
  outOf: number;
}
