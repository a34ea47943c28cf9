import { eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import {
  type Mention,
  type NameReview,
  type NameUse,
  type PossibleName,
  type Trace,
  TRACE_KINDS,
} from '../../classroom/privacy/types';
import { index, ofClass } from '../contract-parts';

export type { Mention, NameReview, NameUse, PossibleName, Trace };

export interface PrivacyOverview {
  className: string;
  students: { id: number; name: string }[];
}

export interface ErasurePlan {
  /** Changes with anything below but the last two. */
  revision: string;
  /** Written answers and marks that would go. */
  answers: number;
  marks: number;
  mentions: Mention[];
  traces: Trace[];
  /** How many backups they would be taken out of. */
  backups: number;
  /** Other processes that have the workspace open. */
  otherCopies: number;
}

/** `changed` means that they have not been deleted, because the plan that was confirmed no longer holds. */
export type ErasureOutcome = 'deleted' | 'changed';

/** Without a student, the whole class. */
const subject = ofClass.extend({ studentId: index.optional() });

export const privacyContract = {
  privacy: {
    overview: oc.input(ofClass).output(type<PrivacyOverview>()),
    /** Every word of the export under pseudonyms that might be a name. */
    reviewNames: oc.input(ofClass).output(type<NameReview>()),
    /** Without choices, every likely name is masked. Choices are refused if the class has changed since its review. */
    forResearch: oc
      .input(ofClass.extend({ choices: z.strictObject({ revision: z.string(), masked: z.array(index) }).optional() }))
      .output(type<File>()),
    planErasure: oc.input(subject).output(type<ErasurePlan>()),
    /** Yields the share of the backups that is done, and last the outcome. */
    erase: oc
      .input(
        subject.extend({
          revision: z.string(),
          /** The traces to delete. */
          also: z.array(z.object({ kind: z.enum(TRACE_KINDS), id: z.string() })).default([]),
          /** The mentions to mask. Without it, the likely ones. */
          masked: z.array(z.string()).optional(),
        }),
      )
      .output(eventIterator(type<number | ErasureOutcome>())),
  },
};
