import type { AnswerStatus } from '../../answers/types';
import type { AssignmentRecord, QuestionDetails, Student } from '../types';

/** What is already stored where the files are going. A new class has no students, and a new assignment is null. */
export interface Destination {
  students: Student[];
  assignment: AssignmentRecord | null;
}

/** The id of a stored question, or what to do instead. */
export type QuestionPlace = number | 'new' | 'left-out';

/** The teacher's decisions, which override the plan's own. */
export interface MergeChoices {
  /** By position in the files. */
  students?: Record<number, number | 'new'>;
  questions?: Record<number, QuestionPlace>;
  /** By the id of a stored answer whose text differs: whether the files' text takes its place. */
  replace?: Record<number, boolean>;
}

export interface PlannedStudent {
  /** Null for a student who is new to the class. */
  id: number | null;
  identity: Omit<Student, 'id'>;
  /** Why the match is in doubt, and the ids of those it might be. It stays after the teacher has decided. */
  doubt: { reason: string; candidates: number[]; decided: boolean } | null;
}

export interface PlannedQuestion {
  place: QuestionPlace;
  /** All of a new question, or the question as it will be. */
  details: QuestionDetails;
  /** What the files add to a stored question. */
  change: Partial<QuestionDetails>;
  /** Of the whole class, once the files are in. */
  counts: Record<AnswerStatus, number>;
}

/** `student` and `question` are positions in the files. */
export interface TextChange {
  answerId: number;
  student: number;
  question: number;
  before: string;
  after: string;
  /** Why the stored text stays unless the teacher says otherwise. */
  guard: 'marked' | 'commented' | 'newer' | 'emptied' | null;
  replace: boolean;
}

export interface MergePlan {
  /** In the files' order, as are the questions. */
  students: PlannedStudent[];
  questions: PlannedQuestion[];
  /** The positions of the files' answers that will be stored. */
  writes: number[];
  changes: TextChange[];
  added: number;
  unchanged: number;
  marksKept: number;
}
