import type { Identity } from './students/identity';

/**
 * A blank was handed in with nothing written. An absent student handed in nothing. An attachment is a picture or a file
 * that the export leaves out, so it waits for the teacher. `not-asked` is a question that the student did not draw.
 */
export type AnswerStatus = 'answered' | 'blank' | 'absent' | 'attachment' | 'not-asked';

export type IdentityRole = keyof Identity;

/** Where things are in a table that no LMS layout fits. Positions count from 0. */
export type TableLayout = Partial<Record<IdentityRole | 'time', number>> &
  ({ shape: 'wide'; questions: number[] } | { shape: 'long'; question?: number; answer: number; reference?: number });

/** The user's corrections to what the reader would choose. */
export interface SubmissionOptions {
  layout?: TableLayout;
  encoding?: string;
  sheet?: string;
  /** The path of one more file, to be read as a table of questions whatever its header suggests. */
  questions?: string;
}

export interface SubmittedQuestion {
  /** Unique among the questions, and the same when the file is exported again. */
  label: string;
  /** Its id in the table of questions, if one came with it. */
  listedId?: string;
  text: string;
  points: number | null;
  references: string[];
  skills: string[];
}

export interface SubmittedAnswer {
  /** Positions in `students` and `questions`. */
  student: number;
  question: number;
  status: AnswerStatus;
  text: string;
  submittedAt: number | null;
  /** The points that the LMS holds for this answer, where the file gives them. */
  lmsPoints?: number;
}

/** What a column mapper needs to know of a table. */
export interface MappableTable {
  /** The file that `layout` and `sheet` apply to. */
  name?: string;
  header: string[];
  firstRows: string[][];
  sheets: string[];
  /** The layout that was used, or the best guess. */
  layout: TableLayout | null;
}

/** What a set of files holds. A roster alone has no questions, and a table of questions alone has no students. */
export interface Submissions {
  files: { name: string; format: string }[];
  students: Identity[];
  questions: SubmittedQuestion[];
  /** One for each student and question: the latest attempt. */
  answers: SubmittedAnswer[];
  /** Everything that was left out, merged or changed, and why. */
  notes: string[];
  /** Students who were kept apart from those of an earlier file, but may be one of them. `note` is among the notes. */
  doubts?: { student: number; candidates: number[]; reason: string; note: string }[];
}

/** `candidates` and `student` are positions among the known students. */
export type StudentMatch =
  { kind: 'same'; student: number } | { kind: 'new' } | { kind: 'doubtful'; candidates: number[]; reason: string };
