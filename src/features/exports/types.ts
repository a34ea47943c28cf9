import type { LeftOutSummary, MarkingStanding, MoodleIdentifier, StudentTotal } from '../../classroom/export/types';
import type { Assignment } from '../../classroom/types';

/** Which assignment to export, for whom, and how to add it up. See `MarkBook`. */
export interface MarkBookChoice {
  assignmentId: string;
  missedAsZero?: boolean;
  section?: string;
  studentIds?: number[];
}

export interface ExportSummary {
  assignment: Assignment;
  className: string;
  /** Of the whole class, for choosing a section. The figures are for the chosen one. */
  students: { section?: string }[];
  /** Their students are not in the figures. */
  sectionsNotSitting: string[];
  standings: Record<MarkingStanding, number>;
  withoutTotal: { name: string; standing: MarkingStanding }[];
  /** The students who handed in only some questions, whether or not the others count as 0. */
  partlyAbsent: number;
  /** What the totals are out of, the highest first. Empty while a left-out question's worth is not known. */
  maxima: number[];
  /** The most that bonus questions can add. */
  bonusMaximum: number;
  /** How many totals a bonus or an adjustment has taken above their maximum. */
  aboveMaximum: number;
  /** The students who are excused, or whose total is adjusted. */
  policies: StudentTotal[];
  leftOut: LeftOutSummary[];
  /** How many totals each identifier would bring into Moodle's gradebook. */
  foundInMoodle: Record<MoodleIdentifier, number>;
  /** In the whole class. */
  ownMarks: number;
}
