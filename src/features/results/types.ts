import type { MarkingStanding } from '../../classroom/export/types';
import type { MeanPoints } from '../../classroom/results/types';
import type { Adjustment, QuestionPolicies } from '../../classroom/types';
import type { Mark } from '../../grading/types';

/** `not-sat` is said where nobody in the student's section, or in the class, has handed it in. That is not an absence. */
export type ResultStanding = MarkingStanding | 'not-sat';

export interface StudentHeading {
  studentId: number;
  /** Their place in the class, which stands in for a hidden name. */
  index: number;
  /** Unique in the class. */
  name: string;
  number: string;
  login: string;
  email: string;
  section?: string;
}

export interface ListedTotal {
  standing: ResultStanding;
  /** Null where there is none. The standing says why. */
  total: number | null;
  maximum: number | null;
}

export interface QuestionColumn extends QuestionPolicies {
  /** Null for a question that counts towards the total, but was left out of the assignment. */
  id: number | null;
  title: string;
  text: string;
  outOf: number | null;
  mean: MeanPoints;
}

export interface PointsCell {
  /** What it adds to the total. */
  points: number | null;
  state: Mark | Exclude<MarkingStanding, 'partly-absent'> | 'blank' | 'not-tried';
}

export interface ResultsRow extends StudentHeading, ListedTotal {
  adjustment: Adjustment | null;
  /** One for each of the grid's questions. */
  cells: PointsCell[];
}

interface OfClass {
  classId: string;
  className: string;
  /** Of the whole class, for choosing a section. The rows and means are the chosen one's. */
  students: { section?: string }[];
  section?: string;
}

export interface AssignmentColumn {
  id: string;
  name: string;
  date: number;
  /** The highest that anyone has. Students who drew other questions may have less. */
  maximum: number | null;
  /** Of the totals, out of `maximum`. */
  mean: MeanPoints;
}

export interface ResultsGrid extends OfClass, AssignmentColumn {
  /** Their students have rows only when their section is chosen. */
  sectionsNotSitting: string[];
  questions: QuestionColumn[];
  rows: ResultsRow[];
}

export interface OverallResult {
  /** Both are null until an assignment counts. */
  points: number | null;
  outOf: number | null;
  /** How many assignments are in these. */
  counted: number;
  /** How many others the student was due to have a total for. */
  lacking: number;
}

export interface ClassGradebookRow extends StudentHeading {
  /** One for each of the gradebook's assignments. */
  totals: ListedTotal[];
  overall: OverallResult;
}

export interface ClassGradebook extends OfClass {
  absentAsZero: boolean;
  /** By date. */
  assignments: AssignmentColumn[];
  rows: ClassGradebookRow[];
  /** The mean of the students' overall shares, from 0 to 1. */
  meanShare: number | null;
}
