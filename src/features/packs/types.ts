import type { PackLabel } from '../../classroom/team/types';

export type { MarkerShare, MaskedName, SharingPlan } from '../../classroom/team/pack-types';

/** A pack in the lead's record. */
export interface HandedOutPack {
  id: string;
  assignmentName: string;
  lead: string;
  marker: string;
  withNames: boolean;
  handedOutAt: number;
  /** When its file was last made. Null if it never was. */
  savedAt: number | null;
  withdrawnAt: number | null;
}

export interface PackStanding extends HandedOutPack {
  answers: number;
  /** A question or an answer has changed since it was last saved. */
  isStale: boolean;
}

export interface HandOutPreview {
  /** Changes with who gets which answer. */
  revision: string;
  /** In the order of the markers. `answers` includes the `shared`, which somebody else marks too. */
  packs: { marker: string; answers: number; shared: number }[];
  /** How many answers would go out, each counted once, and how many of them to two markers. */
  going: number;
  overlap: number;
  /** For each question, the answers that could go out. */
  questions: { id: number; answers: number }[];
  /** The work that stays behind, by the reason. */
  staying: { marked: number; alreadyOut: number; withoutText: number; withoutMarker: number };
}

/** A pack in the marker's workspace. It is stored as a hidden class, whose id is the pack's. */
export interface OpenedPack extends Omit<PackLabel, 'assignmentId'> {
  /** In this workspace. */
  assignmentId: string;
  /** Set if the pack was handed out from this workspace. */
  ownAssignmentId: string | null;
  withNames: boolean;
  /** When the lead saved the file that was opened last. */
  savedAt: number;
  questions: { id: number; label: string; text: string; marked: number; unmarked: number }[];
  marked: number;
  unmarked: number;
  sentAt: number | null;
  /** It has marks, comments or flags that no file sent back has. */
  hasUnsent: boolean;
}

export interface PackOpening {
  packId: string;
  /** `older` is a file from before the one that was last opened, and changes nothing. */
  outcome: 'new' | 'same' | 'updated' | 'older';
  /** What an update did. */
  changedQuestions: number;
  changedAnswers: number;
  /** Marks that went with an answer that was replaced or taken out. */
  marksDropped: number;
  lookAgain: number;
}
