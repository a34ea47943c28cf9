import type { MergePlan } from '../../classroom/merge/types';
import type { Assignment, ClassQuestion, SchoolClass, Student } from '../../classroom/types';
import type { AnswerCounts } from './class-editor';
import type { ImportTarget } from './import-store';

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

export interface ClassPreview extends MergePlan {
  target: ImportTarget;
  /** To offer for a class or an assignment that is new. */
  className: string;
  assignmentName: string;
  /** Display names: of the files' students by position, and of the class's by id. */
  incomingNames: string[];
  knownNames: Record<number, string>;
}
