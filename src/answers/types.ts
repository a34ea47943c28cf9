import type { KindName } from '../questions';
import type { Identity } from './students/identity';

/**
 * A blank was handed in with nothing written. An absent student handed in nothing. An attachment is a picture or a file
 * that the export leaves out, so it waits for the teacher. `not-asked` is a question that the student did not draw.
 * `paper` is work that was done on paper, so it has no text.
 */
export type AnswerStatus = 'answered' | 'blank' | 'absent' | 'attachment' | 'not-asked' | 'paper';

export type IdentityRole = keyof Identity;

/** A name may be kept in two columns. */
export type StudentColumnRole = IdentityRole | 'first' | 'last';

/** Where things are in a table that no LMS layout fits. Positions count from 0. */
export type TableLayout = Partial<Record<StudentColumnRole | 'section' | 'time' | 'attempt', number>> &
  (
    | { shape: 'wide'; questions: number[] }
    | { shape: 'long'; question?: number; questionId?: number; answer: number; reference?: number }
  );

/** What the cells of a plain table hold: what students wrote, or the points that they were given. */
export type CellKind = 'answers' | 'points';

/** The user's corrections to how a file is read. */
export interface FileOptions {
  layout?: TableLayout;
  encoding?: string;
  /** The worksheet of an xlsx file, by name. */
  sheet?: string;
}

/** Those to a file of a class's work, which may be a sheet of points. */
export interface ClassFileOptions extends FileOptions {
  cells?: CellKind;
  /** What the sheet's questions are out of, by label. These come before the sheet's own. */
  maxima?: Record<string, number>;
}

/** For each student who is in doubt, by position: which of the candidates they are. */
export type Sameness = Record<number, number | 'new'>;

/** `layout` is for the file that most needs one, and for any other with the same header. */
export interface SubmissionOptions extends ClassFileOptions {
  /** By the file's name. These come before the options for all the files. */
  byFile?: Record<string, ClassFileOptions>;
  /** The path of one more file, to be read as a table of questions whatever its header suggests. */
  questions?: string;
  sameness?: Sameness;
}

/** Who says that a student is in a section: an LMS, a table that the teacher keeps, or the student on a form. */
export type SectionSource = 'lms' | 'table' | 'typed';

export interface SubmittedStudent extends Identity {
  /** Several are joined by ", ". */
  section?: string;
  sectionSource?: SectionSource;
}

/** The kinds of question that an export can name. */
export type StatedKind = 'choice' | 'choices' | 'number' | 'written';

export interface SubmittedQuestion {
  /** Unique among the questions, and the same when the file is exported again. */
  label: string;
  /** Its id in the table of questions, if one came with it. */
  listedId?: string;
  text: string;
  points: number | null;
  references: string[];
  skills: string[];
  statedKind?: StatedKind;
  /** From the teacher's own `kind` column. It comes before any that is stated or inferred. */
  listedKind?: KindName;
}

export interface SubmittedAnswer {
  /** Positions in `students` and `questions`. */
  student: number;
  question: number;
  status: AnswerStatus;
  text: string;
  submittedAt: number | null;
  /** The points that the LMS holds for this answer, or that were given on paper, where the file gives them. */
  lmsPoints?: number;
}

/** What a column mapper needs to know of a table. */
export interface MappableTable {
  /** The file's. */
  name: string;
  header: string[];
  firstRows: string[][];
  sheets: string[];
  /** What the text was read in. A workbook has none. */
  encoding: string | null;
  /** The layout that was used, or the best guess. */
  layout: TableLayout;
  /** The columns that keep the table from being read, because nothing tells what they hold. */
  unclear: number[];
  /** `either` is read as answers, and the app asks. Null for an LMS's export. */
  cells: CellKind | 'either' | null;
}

/** A student who may be another in the same files. Positions are those of the students before any doubt is settled. */
export interface FileDoubt {
  position: number;
  name: string;
  candidates: { position: number; name: string }[];
  reason: string;
  /** Until it is settled, they count as the first candidate, and not as someone else. */
  presumed: boolean;
  /** Among the notes, for a command, which cannot ask. */
  note: string;
}

/** What a layout says of its files, beyond their rows. */
export interface FormatTraits {
  /** Its questions make one total in the LMS's gradebook. */
  isLmsQuiz?: boolean;
  /** Its question has a grade to itself in the LMS. */
  isWorksheet?: boolean;
  /** Its labels are its questions' ids, which no other quiz has, not even a copy. */
  hasLastingIds?: boolean;
  /** It lists students or questions, and never has answers. */
  isList?: boolean;
  /** It has the points that were given on paper, and no answers. */
  isPointsSheet?: boolean;
  /** It was read as answers, but could be such a sheet. */
  mayBePoints?: boolean;
}

/** What a set of files holds. A roster alone has no questions, and a table of questions alone has no students. */
export interface Submissions {
  files: { name: string; format: string }[];
  /** Those that any of the files has. */
  traits: FormatTraits;
  students: SubmittedStudent[];
  questions: SubmittedQuestion[];
  /**
   * For each question, what the files of answers say that it is out of. Its `points` may be those of a table of questions
   * instead. By default the two are the same.
   */
  maxima?: (number | null)[];
  /** One for each student and question: the latest attempt. */
  answers: SubmittedAnswer[];
  /** Everything that was left out, merged or changed, and why. */
  notes: string[];
  doubts?: FileDoubt[];
}

/** `candidates` and `student` are positions among the known students. */
export type StudentMatch =
  { kind: 'same'; student: number } | { kind: 'new' } | { kind: 'doubtful'; candidates: number[]; reason: string };
