import type { LeftOutSummary, MarkingStanding, MoodleIdentifier } from '../../classroom/export/types';
import type { Assignment, StudentPolicy } from '../../classroom/types';

export interface StudentTotal extends StudentPolicy {
  name: string;
  standing: MarkingStanding;
  /** The total before any adjustment. Both are null unless the standing is `marked`. */
  earned: number | null;
  total: number | null;
  maximum: number | null;
}

export interface ExportSummary {
  assignment: Assignment;
  className: string;
  standings: Record<MarkingStanding, number>;
  withoutTotal: { name: string; standing: MarkingStanding }[];
  /** The students who handed in only some questions, whether or not the others count as 0. */
  partlyAbsent: number;
  /** What the totals are out of, the highest first. Empty while a left-out question's worth is not known. */
  maxima: number[];
  leftOut: LeftOutSummary[];
  /** How many totals each identifier would bring into Moodle's gradebook. */
  foundInMoodle: Record<MoodleIdentifier, number>;
  /** In the whole class. */
  ownMarks: number;
}
