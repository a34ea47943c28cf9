export const TRACE_KINDS = ['job', 'grader', 'run', 'study', 'answer-set', 'dataset', 'backup'] as const;

/** Who is being deleted. */
export interface ErasureTarget {
  classId: string;
  /** Without it, the whole class. */
  studentId?: number;
}

/** Whose answers were copied out of a class. */
export interface ClassOrigin {
  classId: string;
  studentIds: number[];
}

/** Something that holds a student's data, and can only be deleted whole. */
export interface Trace {
  kind: (typeof TRACE_KINDS)[number];
  id: string;
  name: string;
  /** What was found there, or why it could not be checked. */
  reason: string;
}

export const TEXT_KINDS = [
  'class',
  'section',
  'assignment',
  'question',
  'reference',
  'key-point',
  'answer',
  'comment',
  'title',
] as const;

/** A piece of writing in the workspace. A `title` is the name of a textbook, a grader or the like. */
export interface StoredText {
  kind: (typeof TEXT_KINDS)[number];
  text: string;
  /** Null for a title. */
  classId: string | null;
  /** Whom it was written to or about, where it is for one student alone. */
  studentId?: number | null;
  /** Such as "Quiz 1, Q2". */
  where: string;
}

/** A wording that names a student who is to be deleted, and what it becomes. */
export interface Mention {
  id: string;
  kind: StoredText['kind'];
  /** Each place that has this wording. */
  places: string[];
  before: string;
  after: string;
  /** Whether it is masked unless the teacher says otherwise. "Newton's law" is not. */
  isLikely: boolean;
}

/** One use of a word that might be a name, with the text around it. */
export interface NameUse {
  id: number;
  /** Such as "Quiz 1, Q2, an answer". */
  where: string;
  before: string;
  written: string;
  after: string;
  mask: string;
}

/** The uses of one word that read alike. */
export interface PossibleName {
  word: string;
  isOnRoster: boolean;
  /** Whether they are masked unless the teacher says otherwise. */
  isLikely: boolean;
  uses: NameUse[];
}

export interface NameReview {
  /** Changes with the texts, so that choices about one state of the class are never applied to another. */
  revision: string;
  names: PossibleName[];
}

/** The uses to mask, of those that a review showed. */
export interface NameChoices {
  revision: string;
  masked: number[];
}
