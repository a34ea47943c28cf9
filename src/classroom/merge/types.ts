import type { AnswerStatus, SubmittedAnswer } from '../../answers/types';
import type { LmsAnswer, QuizQuestion, QuizQuestionDetails } from '../lms-points';
import type { AssignmentRecord, QuestionDetails, Student } from '../types';

/** The parts of a question that a file can give. */
export type FileField = 'text' | 'points' | 'references' | 'skills';
/** Who last set one. What `nobody` has set is empty, or has its default. */
export type FieldSource = 'nobody' | 'file' | 'teacher';
export type FieldSources = Partial<Record<FileField, FieldSource>>;

/** What is already stored where the files are going. A new class has no students, and a new assignment is null. */
export interface Destination {
  students: Student[];
  assignment: AssignmentRecord | null;
  quiz: QuizQuestion[];
  /** By question id. */
  sources: Record<number, FieldSources>;
}

/** For each of the files' students, their id in the class, or null if they are new to it. */
export type StudentIds = readonly (number | null)[];

/** The id of a stored question, or what to do instead. */
export type QuestionPlace = number | 'new' | 'left-out';

/** The teacher's decisions, which override the plan's own. */
export interface MergeChoices {
  /** By position in the files. */
  students?: Record<number, number | 'new'>;
  questions?: Record<number, QuestionPlace>;
  /** By position in the files: whether their `disputed` values take the place of the stored ones. */
  overwrite?: Record<number, boolean>;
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

/** A question of the files, as the LMS will be known to have it. */
export interface PlannedQuizQuestion extends QuizQuestionDetails {
  /** Null if no earlier file had it. */
  id: number | null;
  /** The stored question that it is, if any. */
  questionId: number | null;
  /** The id of a left-out question that has turned out to be a stored one, and must not count twice. */
  supersedes: number | null;
  /** Those to store. `student` is a position in the files. */
  answers: (LmsAnswer & { student: number })[];
  /** For how many students of the class the points will be known, and will not. */
  known: number;
  unknown: number;
}

export interface PlannedQuestion {
  place: QuestionPlace;
  /** All of a new question, or the question as it will be. */
  details: QuestionDetails;
  /** What the files add to a stored question. */
  change: Partial<QuestionDetails>;
  /** Where the files differ from what the teacher set or marked by. It is in `change` only if she says so. */
  disputed: Partial<QuestionDetails>;
  /** Only those that change. */
  sources: FieldSources;
  quiz: PlannedQuizQuestion;
  /** The ids of students outside the files who sat the quiz, where this question is new and drawn from a group. */
  notAsked: number[];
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
  statuses: { before: AnswerStatus; after: AnswerStatus };
  /** The question that `after` answers, if the student drew it in place of this one. */
  redrawn: number | null;
  /** Why the stored text stays unless the teacher says otherwise. */
  guard: 'marked' | 'commented' | 'newer' | 'emptied' | null;
  replace: boolean;
}

export interface MergePlan {
  /** In the files' order. */
  students: PlannedStudent[];
  /** The files' own come first. Any others are stored questions of a group that none of the files' students drew. */
  questions: PlannedQuestion[];
  /** The answers to store, with a `not-asked` for each of those other questions. */
  writes: SubmittedAnswer[];
  changes: TextChange[];
  added: number;
  unchanged: number;
  marksKept: number;
}
