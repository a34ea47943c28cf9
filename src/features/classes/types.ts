import type { Submissions, SubmittedAnswer, SubmittedQuestion } from '../../answers/types';
import type { MergePlan, PlannedQuestion, PlannedQuizQuestion, PlannedStudent } from '../../classroom/merge/types';
import type { Assignment, ClassQuestion, SchoolClass, Student } from '../../classroom/types';
import type { AnswerCounts } from './class-editor';
import type { ImportTarget } from './import-store';
import type { ClassReading } from './tasks';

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

export interface OpenedImport extends Omit<ClassReading, 'submissions'> {
  /** Of no use if the files were refused. */
  importId: string;
}

export interface PreviewedStudent extends Omit<PlannedStudent, 'identity'> {
  name: string;
  /** Empty if the files give only a name. */
  identifier: string;
}

export interface PreviewedQuestion extends Omit<PlannedQuestion, 'sources' | 'notAsked' | 'quiz'> {
  quiz: Omit<PlannedQuizQuestion, 'answers'>;
  /** Null for a stored question of a group that none of the files' students drew. */
  inFiles: SubmittedQuestion | null;
  /** Whether the files give any student's points for it. */
  bringsPoints: boolean;
}

export interface MergePreview
  extends Pick<Submissions, 'files' | 'notes'>, Pick<MergePlan, 'changes' | 'added' | 'unchanged' | 'marksKept'> {
  hasAnswers: boolean;
  students: PreviewedStudent[];
  /** The display names of the class's students, by id. */
  knownNames: Record<number, string>;
  questions: PreviewedQuestion[];
}

export interface ClassPreview extends MergePreview {
  /** The preview's positions mean nothing in another import. */
  importId: string;
  target: ImportTarget;
  /** To offer for a class or an assignment that is new. */
  className: string;
  assignmentName: string;
}

/** A student of the files, with an answer for each of their questions. */
export interface SampleRow {
  name: string;
  identifier: string | undefined;
  answers: Pick<SubmittedAnswer, 'status' | 'text'>[];
}
