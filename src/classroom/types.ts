import type { Identity } from '../answers/students/identity';
import type { AnswerStatus } from '../answers/types';
import type { Mark } from '../grading/types';

export interface Student extends Identity {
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
}

export interface SchoolClass extends ClassSettings {
  id: string;
  name: string;
  createdAt: number;
}

export interface KeyPoint {
  id: string;
  text: string;
  points: number;
  /** The letter that ticks it in review. */
  key: string;
}

export interface QuestionDetails {
  /** Finds the question again in a later file: its id there, or else its heading. */
  label: string;
  text: string;
  points: number;
  /** The best first. There may be none yet. */
  references: string[];
  skills: string[];
  rubric: KeyPoint[];
}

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
  questions: ClassQuestion[];
}

/** `sample` is a mark given blind, to check the suggestions before the rest are accepted. */
export type MarkOrigin = 'single' | 'group' | 'sample' | 'accepted';

export interface GivenMark {
  mark: Mark;
  /** The teacher's override. */
  points: number | null;
  /** The ids of the key points that were ticked. Null if the rubric was not used. */
  keyPoints: string[] | null;
  origin: MarkOrigin;
  markedAt: number;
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
