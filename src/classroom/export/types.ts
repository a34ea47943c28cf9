import type { QuizQuestion } from '../lms-points';
import type { AssignmentRecord, Student, StudentPolicy } from '../types';

/** One assignment with its class, and how to add it up. */
export interface MarkBook {
  className: string;
  students: Student[];
  assignment: AssignmentRecord;
  /** The quiz's questions that are not in the assignment. */
  leftOut: QuizQuestion[];
  /** Of the students who are excused, or whose total is adjusted. */
  policies?: StudentPolicy[];
  /** What the teacher says of the whole assignment, by the student's id. */
  overallComments?: Record<number, string>;
  /** The name of whoever keeps the workspace, if she has given it. */
  lead?: string;
  /** Whether a student who handed in only some of the questions gets a total, with 0 for the others. */
  missedAsZero: boolean;
  /** Only this section's students are exported. `students` is still the whole class, so that no name or total changes. */
  section?: string;
  /** Likewise, only these students are exported. */
  studentIds?: number[];
}

/**
 * Where a student stands on a set of questions. `points-unknown` is said of a question that was left out, and `voided`
 * where every question that they were asked was dropped.
 */
export type MarkingStanding =
  'marked' | 'unmarked' | 'points-unknown' | 'partly-absent' | 'absent' | 'not-asked' | 'excused' | 'voided';

/** A question's id, or the total. */
export type PointsSource = number | 'total';

export interface StudentTotal extends StudentPolicy {
  name: string;
  section?: string;
  standing: MarkingStanding;
  /** The total before any adjustment. Both are null unless the standing is `marked`. */
  earned: number | null;
  total: number | null;
  maximum: number | null;
}

export interface LeftOutSummary {
  id: number;
  title: string;
  /** What it is worth, if that is known. */
  points: number | null;
  counted: boolean;
  /** For how many students the file settles the points. */
  fromLms: number;
  /** The others, whose points the teacher must give. */
  open: { studentId: number; name: string; isZeroInLms: boolean; typed: number | null }[];
}

export type Rows = (string | number | null)[][];

export interface ExportedFile {
  name: string;
  bytes: Uint8Array;
}

export type MoodleIdentifier = 'email' | 'number' | 'login';

export interface MoodleImportChoice {
  kind: 'moodle-import';
  identifier: MoodleIdentifier;
  /** The maximum of the item in Moodle's gradebook. */
  outOf?: number;
  /** Whether to bring the totals to it. Must be given if it is not theirs. */
  rescale?: boolean;
}

export type FileChoice = { kind: 'students' | 'answers' | 'workbook' } | MoodleImportChoice;

/** The teacher's choices for filling a Canvas gradebook or a Moodle worksheet. */
export interface GradebookOptions {
  /** Canvas: the position of the column to fill, or the title of one to add. */
  column?: number | string;
  source?: PointsSource;
  /** What the marks are out of in the LMS. Must be given if the file does not say. */
  outOf?: number;
  /** Whether to bring the points to the file's maximum. Must be given if the maxima differ. */
  rescale?: boolean;
  /** Moodle: the fewest points that earn each word of the scale. */
  scaleFrom?: Record<string, number>;
  keepExisting?: boolean;
  /** Moodle: ours go below the feedback that is there, unless they are to replace it or not to be sent. */
  comments?: 'add' | 'replace' | 'none';
  /** The student's id for a line of the file. Null says that the line is nobody in the class. */
  matches?: Record<number, number | null>;
}

/** `filled` and `same` have our mark. The others say why the mark's cell stays as it was. */
export type RowOutcome =
  | 'filled'
  | 'same'
  | Exclude<MarkingStanding, 'marked'>
  | 'kept'
  | 'other-section'
  | 'not-chosen'
  | 'not-assigned'
  | 'locked'
  | 'out-of-range'
  | 'no-scale-word'
  | 'doubtful'
  | 'unknown';

export interface CellChange {
  before: string;
  after: string;
}

export interface GradebookRow {
  line: number;
  /** As the file has it, with an identifier that tells namesakes apart. */
  name: string;
  identifier: string;
  student: { id: number; name: string } | null;
  /** Set unless the file itself says who this is. */
  doubt: { reason: string; candidates: number[] } | null;
  outcome: RowOutcome;
  mark: CellChange;
  /** The student's points, where Moodle's maximum is sent in their place. */
  cappedFrom?: number;
  /** Null unless it changes. */
  feedback: CellChange | null;
}

export interface GradebookPreview {
  system: 'Canvas' | 'Moodle';
  /** The Canvas assignments that can be filled. */
  columns: { position: number; title: string }[];
  /** What the teacher has yet to say. Until she has, there are no rows and no file. */
  waitsFor: 'column' | 'left-out' | 'maximum' | 'maxima' | null;
  column: number | string | null;
  source: PointsSource;
  /** The highest first. There are several if students drew questions that are worth more or less. */
  ourMaxima: number[];
  /** The most that bonus questions can add. If every question is one, scaling starts from this. */
  bonusMaximum: number;
  theirMaximum: number | null;
  /** Whether the file leaves `theirMaximum` for the teacher to give. */
  lacksMaximum: boolean;
  maximaDiffer: boolean;
  /** The words of a Moodle scale, lowest first. */
  scale: string[];
  takesComments: boolean;
  rows: GradebookRow[];
  /** The students of the class who have no row, apart from those of a section that is left out or has not sat it. */
  missing: { id: number; name: string }[];
  notes: string[];
  /** What must be done in the LMS, beyond uploading the file, for the marks to arrive. */
  uploadNote: string | null;
}
