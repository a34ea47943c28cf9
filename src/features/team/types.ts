import type { MarkEntry } from '../../classroom/decide';
import type { Doubt } from '../../classroom/team/check-returned';
import type { PairAgreement } from '../../classroom/team/pair-agreement';
import type { PackLabel } from '../../classroom/team/types';
import type { ClassAnswer, GivenMark } from '../../classroom/types';

export type { Doubt } from '../../classroom/team/check-returned';
export type { AgreementFigures, PairAgreement } from '../../classroom/team/pair-agreement';

/** What a merge, or undoing one, does. Each is a number of answers. */
export interface MergeEffect {
  marksAdded: number;
  marksChanged: number;
  marksRemoved: number;
  /** They keep their points, which one more person has now given. */
  marksConfirmed: number;
  conflictsOpened: number;
  conflictsClosed: number;
  commentsAdded: number;
  commentsRemoved: number;
  flagsAdded: number;
  flagsRemoved: number;
}

/** A file's marks on one question that are held back for the same reasons. */
export interface HeldCount {
  questionId: number;
  doubts: Doubt[];
  count: number;
}

type FileLabel = Pick<PackLabel, 'marker' | 'assignmentId' | 'assignmentName' | 'className'> & { sentAt: number };

export type FileReport = { name: string } & (
  | { outcome: 'unreadable'; reason: string }
  | ({ outcome: 'other-assignment'; isHere: boolean } & FileLabel)
  | ({ outcome: 'merged-before' | 'older' } & FileLabel)
  | ({
      outcome: 'new' | 'newer';
      answers: number;
      marks: number;
      held: HeldCount[];
      withoutQuestion: number;
      withoutStudent: number;
    } & FileLabel)
);

export interface MergePreview {
  /** In the order in which they were given. */
  files: FileReport[];
  effect: MergeEffect;
  /** Changes with anything that the preview says. */
  revision: string;
}

export interface Merge {
  id: number;
  marker: string;
  sentAt: number;
  mergedAt: number;
  marks: number;
  /** `replaced` counts again if the later file from its pack is undone. */
  state: 'counts' | 'replaced' | 'undone';
}

export interface PackReturn {
  packId: string;
  marker: string;
  state: 'out' | 'partly-back' | 'back';
  answers: number;
  marks: number;
  sentAt: number | null;
}

export interface ConflictSide {
  /** `earlier` is a marker's mark that the lead took, and that the marker has since changed. */
  role: 'marker' | 'lead' | 'earlier';
  /** Null where the lead cleared the mark. */
  given: GivenMark | null;
  comments: string[];
  /** It is the answer's mark at present. */
  stands: boolean;
}

/** Answers that say the same, and have the same marks against them, are one conflict. */
export interface Conflict extends Pick<ClassAnswer, 'questionId' | 'status' | 'text'> {
  /** Changes with anything that is shown of it. */
  key: string;
  answerIds: number[];
  standing: 'conflict' | 'reopened' | 'settled';
  sides: ConflictSide[];
}

/** One of the conflict's sides by its place, a mark of her own, or to take back how it was settled. */
export type ConflictChoice = { side: number } | { entry: MarkEntry } | 'take-back';

export interface ConflictDecision extends Pick<Conflict, 'key' | 'answerIds'> {
  choice: ConflictChoice;
}

export interface HeldMark extends Pick<ClassAnswer, 'questionId' | 'status' | 'text'> {
  /** Changes with the answer, and with what the mark would earn. */
  key: string;
  fileId: number;
  answerId: number;
  marker: string;
  given: GivenMark | null;
  comments: string[];
  doubts: Doubt[];
  canBeTaken: boolean;
  choice: 'taken' | 'left' | null;
}

export interface TeamOverview {
  packs: PackReturn[];
  /** Newest first. */
  merges: Merge[];
  /** Those that wait and those that are settled, by question. */
  conflicts: Conflict[];
  held: HeldMark[];
  agreement: PairAgreement[];
}

/** What waits for the lead, for the screens that give or show marks. */
export interface TeamWaiting {
  conflicts: { answerId: number; questionId: number; marks: GivenMark[] }[];
  held: number;
}
