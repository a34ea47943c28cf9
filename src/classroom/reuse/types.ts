import type { EditEffect } from '../types';
import type { Setup, SetupField } from './setup';

/** A set-up in words, with nothing for what it lacks. */
export type SetupWords = Partial<Record<SetupField | 'comments', string[]>>;

export interface SchemeQuestion extends Setup {
  label: string;
  text: string;
  comments: string[];
}

/** Something that a mark scheme could hold. */
export interface SchemePart {
  /** Changes with its words. */
  id: string;
  /** Without its wording, nothing of a question is saved. */
  kind: 'wording' | 'reference' | 'rubric' | 'deduction-comment' | 'skill' | 'comment';
  texts: string[];
  /** Why it is left out unless the teacher says otherwise. */
  concern: 'answer' | 'name' | null;
}

export interface SchemeContents {
  /** The kind, points and policies, which nobody wrote. */
  settings: SetupWords;
  parts: SchemePart[];
}

/** By position in the scheme. */
export interface SchemeChoices {
  /** The id of the question that gets it, or null for none. */
  places?: Record<number, number | null>;
  /** Whether it takes the place of what the teacher has set. */
  overwrite?: Record<number, boolean>;
}

export interface PlannedSchemeQuestion {
  title: string;
  offered: SetupWords;
  questionId: number | null;
  /** What the question has now, where the scheme differs. */
  kept: SetupWords;
  /** The two mark by other things, so nothing is taken unless all is. */
  clashes: boolean;
  change: Partial<Setup>;
  /** Those that the question lacks. */
  comments: string[];
  effect: EditEffect | null;
}

/** What a new question is offered from an earlier sitting. */
export interface PlannedReuse {
  className: string;
  assignmentName: string;
  offered: SetupWords;
  /** What the files give otherwise. */
  fromFiles: SetupWords;
  /** Why it is not taken unless the teacher says so. */
  doubt: 'clash' | 'unseen' | null;
  isTaken: boolean;
  /** These two are empty unless it is taken. */
  comments: string[];
  markCount: number;
}
