import type { MarkingStanding } from '../export/types';

export interface Span {
  text: string;
  look?: 'bold' | 'quiet';
}

export interface SheetParagraph {
  /** What a person wrote is a span by itself, so that it keeps its own direction. */
  spans: Span[];
  isAnswer?: boolean;
}

export interface SheetSection {
  heading: Span[];
  /** Goes beside the heading, as in "partial · 1 / 2". It may be empty. */
  points: string;
  paragraphs: SheetParagraph[];
}

/** All that one student is told, for a PDF and for print alike. */
export interface FeedbackSheet {
  name: string;
  assignment: string;
  /** The assignment, the class and the section. */
  about: Span[];
  /** Or why there is none. */
  total: string;
  sections: SheetSection[];
}

/** Writing of the teacher's that may hold another student's name or words. */
export interface HeldBackText {
  id: string;
  kind: 'reference' | 'key point' | 'comment' | 'overall comment' | 'reason' | 'title';
  text: string;
  /** With its names masked. Null if it is left out. */
  instead: string | null;
  /** How many students' feedback has it. */
  students: number;
}

export interface SheetChoices {
  references: boolean;
  /** The ids of the held-back texts that the teacher wants as they are. */
  released: string[];
}

/** `matches` gives the student's id for a line of the worksheet, or null for nobody in the class. */
export type Naming =
  | { kind: 'names' }
  | { kind: 'moodle'; path: string; matches: Record<number, number | null> }
  | { kind: 'canvas'; path: string };

export interface FeedbackChoices extends SheetChoices {
  /** Whether students who have no total yet get a PDF too. */
  unfinished: boolean;
  naming: Naming;
}

/** A row of a worksheet that may be one of these students. */
export interface DoubtfulRow {
  line: number;
  name: string;
  reason: string;
  candidates: { id: number; name: string }[];
}

export interface PassedOver {
  name: string;
  /** `not-in-lms`: the LMS's file has nothing to name their PDF by. */
  reason: Exclude<MarkingStanding, 'marked' | 'voided'> | 'not-in-lms';
}

/** What a teacher should know of the text of some sheets. */
export interface SheetWarnings {
  heldBack: HeldBackText[];
  /** The characters that no font has, by their codes, and whose PDFs have them. */
  missing: { codes: string[]; students: { name: string }[] };
}

export interface FeedbackPlan extends SheetWarnings {
  fileNames: string[];
  /** How many students have no total yet, whether or not they get a PDF. */
  unfinished: number;
  passedOver: PassedOver[];
  doubtful: DoubtfulRow[];
  hasCanvasIds: boolean;
}
