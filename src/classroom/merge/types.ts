import type { AnswerStatus, SubmittedAnswer } from '../../answers/types';
import type { QuestionKind } from '../../questions';
import type { LmsAnswer, QuizQuestion, QuizQuestionDetails } from '../lms-points';
import type { PlannedReuse } from '../reuse/types';
import type { AssignmentRecord, Decision, QuestionDetails, SectionRename, Student } from '../types';

/** The parts of a question that a file can give. */
export type FileField = 'text' | 'points' | 'references' | 'skills';
/** Who last set one. What `nobody` has set is empty, or has its default. What is `inferred` gives way to any file. */
export type FieldSource = 'nobody' | 'inferred' | 'file' | 'teacher';
export type FieldSources = Partial<Record<FileField | 'kind', FieldSource>>;

/** The mark that a file's points make. */
export type FileMark = Decision & { origin: 'lms' | 'paper' };

/** What is already stored where the files are going. A new class has no students, and a new assignment is null. */
export interface Destination {
  students: Student[];
  renamedSections?: SectionRename[];
  assignment: AssignmentRecord | null;
  quiz: QuizQuestion[];
  /** By question id. */
  sources: Record<number, FieldSources>;
  /** By answer id: the mark that a file last gave, even if the teacher has since replaced or cleared it. */
  fileMarks: ReadonlyMap<number, FileMark>;
  /** The ids of the answers that a team has marked. One that is in a conflict, or held back, has no mark of its own yet. */
  markedByTeam: ReadonlySet<number>;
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
  /** By position in the files. */
  kinds?: Record<number, QuestionKind>;
  /** By position in the files: whether their points become marks. They do, unless she has declined the LMS's before. */
  scores?: Record<number, boolean>;
  /** By position in the files: whether a new question takes the set-up that it had before. */
  reuse?: Record<number, boolean>;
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

export interface PlannedMark {
  /** A position in the files. */
  question: number;
  /** A student of the class, or one of the files. */
  student: { id: number } | { position: number };
  /** Null takes away the mark that a file gave. */
  mark: FileMark | null;
}

/** What becomes of the points that files give for a question. The counts leave out answers that the teacher has marked or cleared. */
export interface PlannedScores {
  /** What they are out of, if that is known. */
  outOf: number | null;
  isOnPaper: boolean;
  /** The teacher does not want them as marks. */
  declined: boolean;
  /** Their maximum is not known, and some are above the question's points, so none is taken. */
  isOffScale: boolean;
  /** How many answers have a score, and how many will have it as their mark. */
  offered: number;
  kept: number;
  /** How many marks this import gives or changes, and takes away. */
  changed: number;
  withdrawn: number;
  /** Zeros that may only mean "not marked yet". */
  unmarkedZeros: number;
  /** Of the kept, those below 0 or above the maximum. */
  outOfRange: number;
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
  scores: PlannedScores;
  /** For a new question that the workspace has met before. */
  reuse: PlannedReuse | null;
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
  /** The marks from files that change. */
  marks: PlannedMark[];
  changes: TextChange[];
  added: number;
  unchanged: number;
  /** The teacher's own. */
  marksKept: number;
}
