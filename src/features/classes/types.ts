import type { Assignment, ClassQuestion, SchoolClass, Student } from '../../classroom/types';
import type { AnswerCounts } from './class-editor';

export type { KindInfo } from './question-kinds';

export interface QuestionOverview extends ClassQuestion {
  /** It has no answers to read. */
  isOnPaper: boolean;
  counts: AnswerCounts;
}

export interface AssignmentOverview extends Assignment {
  className: string;
  /** Set if it is a marking pack's. */
  packId?: string;
  questions: QuestionOverview[];
  /** Their students are not in the counts. */
  sectionsNotSitting: string[];
  /** The teacher has given, accepted or confirmed a mark. Those that came with a file do not count. */
  isBegun: boolean;
  counts: AnswerCounts;
}

export interface ClassSummary extends SchoolClass {
  studentCount: number;
  /** By date. */
  assignments: AssignmentOverview[];
  counts: AnswerCounts;
}

export interface ClassOverview extends ClassSummary {
  /** No two display names are the same. */
  students: (Student & { displayName: string })[];
}
