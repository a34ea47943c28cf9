import type { AssignmentRecord, Student } from '../types';

/** One assignment with its class, and how to add it up. */
export interface MarkBook {
  className: string;
  students: Student[];
  assignment: AssignmentRecord;
  /** Whether a student who handed in only some of the questions gets a total, with 0 for the others. */
  missedAsZero: boolean;
}

/** Where a student stands on a set of questions. */
export type MarkingStanding = 'marked' | 'unmarked' | 'partly-absent' | 'absent';

export type Rows = (string | number | null)[][];

export interface ExportedFile {
  name: string;
  bytes: Uint8Array;
}

export type MoodleIdentifier = 'email' | 'number' | 'login';

export type FileChoice =
  | { kind: 'students' | 'answers' | 'workbook' }
  | { kind: 'moodle-import'; identifier: MoodleIdentifier }
  | { kind: 'feedback'; references: boolean };

/** The teacher's choices for filling a Canvas gradebook or a Moodle worksheet. */
export interface GradebookOptions {
  /** Canvas: the position of the column to fill, or the title of one to add. */
  column?: number | string;
  /** A question's id, or the total. */
  source?: number | 'total';
  /** Brings the points to the file's maximum. */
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
  | 'excused'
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
  /** Null unless it changes. */
  feedback: CellChange | null;
}

export interface GradebookPreview {
  system: 'Canvas' | 'Moodle';
  /** The Canvas assignments that can be filled. */
  columns: { position: number; title: string }[];
  /** Null until a column is chosen, and there are then no rows. */
  column: number | string | null;
  source: number | 'total';
  ourMaximum: number;
  theirMaximum: number | null;
  /** The words of a Moodle scale, lowest first. */
  scale: string[];
  takesComments: boolean;
  rows: GradebookRow[];
  /** The students of the class who have no row. */
  missing: { id: number; name: string }[];
  notes: string[];
}
