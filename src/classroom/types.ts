import type { Identity } from '../answers/students/identity';
import type { AnswerStatus } from '../answers/types';
import type { Mark } from '../grading/types';
import type { QuestionKind } from '../questions';

export interface StudentSections {
  /** Several are joined by ", ", so no name holds a comma. `sections.ts` reads this. */
  section?: string;
  /** The teacher set `section`, so no import changes it. */
  sectionEdited?: boolean;
  /** Those that the student has left, or that a file has listed them under. They are still recognised there. */
  formerSections?: string[];
  /** The date of the work whose file last moved the student. An older file does not move them back. */
  movedAt?: number;
}

/** Files that say `from` mean `section`, which is empty if the teacher removed it. */
export interface SectionRename {
  from: string;
  section: string;
}

export interface Student extends Identity, StudentSections {
  id: number;
  /** What files have called the student, where the teacher had to say who was meant. */
  aliases?: string[];
}

/** Whether a partial mark counts as a right response when mastery is traced. */
export type PartialCredit = 'wrong' | 'right' | 'half-the-points';

export interface ClassSettings {
  textbookIds: string[];
  partialCredit: PartialCredit;
  /** The class that comes with Tracemark. */
  sample?: boolean;
  /** It holds a marking pack that was opened here, and is in no list of classes. */
  pack?: true;
  renamedSections?: SectionRename[];
}

export interface SchoolClass extends ClassSettings {
  id: string;
  name: string;
  createdAt: number;
}

/** With negative points it is a deduction: its text is a misconception, which an answer "makes" by stating it. */
export interface KeyPoint {
  id: string;
  text: string;
  points: number;
  /** A deduction's own, for the student whose answer has it. */
  comment?: string;
  /** The letter that ticks it in review. */
  key: string;
}

/** Each is off unless it is set. None rewrites a mark, so lifting it restores every total. */
export interface QuestionPolicies {
  /** Anything short of full points earns 0, and is incorrect. */
  rightOrWrong?: boolean;
  /** It adds to the total and not to the maximum. */
  bonus?: boolean;
  /** It leaves the totals and maxima, or earns everyone its points. This is about one sitting, not about the question. */
  voided?: false | 'dropped' | 'full-points';
}

/** Points that are added to one student's total, or taken off it. */
export interface Adjustment {
  points: number;
  reason: string;
}

/** What holds for one student on one assignment. */
export interface StudentPolicy {
  studentId: number;
  excused: boolean;
  adjustment: Adjustment | null;
}

export interface QuestionDetails extends QuestionPolicies {
  /** Finds the question again in a later file: its id there, or else its heading. */
  label: string;
  text: string;
  points: number;
  /** The best first. There may be none yet. */
  references: string[];
  skills: string[];
  rubric: KeyPoint[];
  /** A question that has none is a written one. */
  kind?: QuestionKind;
}

/** The parts of a question that decide what a mark earns. */
export type Scoring = Pick<QuestionDetails, 'points' | 'rubric' | 'rightOrWrong'>;

export interface ClassQuestion extends QuestionDetails {
  id: number;
  assignmentId: string;
}

export interface Assignment {
  id: string;
  classId: string;
  name: string;
  /** When the work was done, which orders the assignments in a timeline. */
  date: number;
  /** Its files gave no times and nobody has set the date, which is only that of the import. */
  dateIsGuessed?: true;
  questions: ClassQuestion[];
}

/**
 * `sample` is a mark given blind, to check the suggestions before the rest are accepted. `rule` is a ruling that the
 * teacher confirmed, `lms` the LMS's own score, and `paper` comes from a sheet of points.
 */
export type MarkOrigin = 'single' | 'group' | 'sample' | 'accepted' | 'rule' | 'lms' | 'paper';

/** The key points that were judged, by their ids. One that joined the rubric later is in neither list. */
export interface Ticks {
  made: string[];
  missing: string[];
}

/** What the teacher decided. `scoreOf` derives the rest, so no edit to the question ever rewrites this. */
export type Decision =
  | { kind: 'verdict'; verdict: Mark }
  | { kind: 'ticks'; ticks: Ticks }
  /**
   * Typed while the question was worth `outOf`, perhaps over ticks. `unscaled` points are from a file that gave no
   * maximum, or one of 0, so they stay as they are when the teacher corrects what the question is worth.
   */
  | { kind: 'points'; points: number; outOf: number; ticks: Ticks | null; unscaled?: true };

/**
 * `marker` names who gave it in a marking pack, and `agreedBy` the other markers who gave the same points. Without a
 * marker it is the mark of whoever keeps this workspace.
 */
export type GivenMark = Decision & { origin: MarkOrigin; markedAt: number; marker?: string; agreedBy?: string[] };

export interface ScoreLine {
  /**
   * The first three are key points, and a deduction has a line only if it was ticked. `limit` keeps the score between
   * nothing and the question's points, or at one of the two, and `adjustment` leads to typed points.
   */
  kind: 'made' | 'missing' | 'unjudged' | 'deduction' | 'limit' | 'adjustment';
  text: string;
  /** What the line adds to the score. The last three kinds can take away. */
  points: number;
  /** A deduction's. */
  comment?: string;
  /** What a key point is worth. Null for the other kinds. */
  outOf: number | null;
}

export interface Score {
  /** Null while there is nothing to record. A blank earns 0. */
  points: number | null;
  /** Null for an answer that has no mark, or whose mark needs another look. */
  verdict: Mark | null;
  /** They sum to `points`. Empty if the rubric was not used, or there are no points yet. */
  lines: ScoreLine[];
  /** The rubric has changed so that the ticks do not settle the points. Until it is marked again, it counts as unmarked. */
  lookAgain: boolean;
}

/** How many marks would earn a larger or a smaller share of the question, and how many would need another look. */
export interface EditEffect {
  raised: number;
  lowered: number;
  lookAgain: number;
}

/** What deleting a question would do to the totals. */
export interface DeletionEffect {
  /** It is part of an LMS's quiz, so the LMS's points for it would take the place of the teacher's marks. */
  staysInTotals: boolean;
  /** The students who would have no total, since those points or what they are out of are not known. */
  withoutTotal: number;
}

export interface ClassAnswer {
  id: number;
  questionId: number;
  studentId: number;
  status: AnswerStatus;
  text: string;
  submittedAt: number | null;
  /** Null until the teacher gives or accepts one. A suggestion is never stored here. */
  given: GivenMark | null;
  commentIds: number[];
  /** Set if its student is excused from the assignment. */
  excused?: true;
}

export interface Comment {
  id: number;
  questionId: number;
  text: string;
}

/** Every student of the class has one answer to every question, if only an absent one. */
export interface AssignmentRecord extends Assignment {
  answers: ClassAnswer[];
  comments: Comment[];
}

export interface ClassRecord extends SchoolClass {
  students: Student[];
  /** By date. */
  assignments: AssignmentRecord[];
}
