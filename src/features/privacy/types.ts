import type { Mention, Trace } from '../../classroom/privacy/types';
import type { HandedOutPack } from '../packs/types';

export interface ErasurePlan {
  /** A hash of the answers, marks, mentions, traces and packs below. */
  revision: string;
  /** Written answers and marks that would go. */
  answers: number;
  marks: number;
  mentions: Mention[];
  traces: Trace[];
  /** Those that were saved with their work, and so are out of reach. */
  packs: HandedOutPack[];
  /** How many backups they would be taken out of. */
  backups: number;
  /** Other processes that have the workspace open. */
  otherCopies: number;
}

/** `changed` means that they have not been deleted, because the plan that was confirmed no longer holds. */
export type ErasureOutcome = 'deleted' | 'changed';
