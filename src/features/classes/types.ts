import type { Assignment, ClassQuestion, SchoolClass, Student } from '../../classroom/types';
import type { AnswerCounts } from './class-editor';

export interface QuestionOverview extends ClassQuestion {
  counts: AnswerCounts;
}

export interface AssignmentOverview extends Assignment {
  className: string;
  questions: QuestionOverview[];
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
