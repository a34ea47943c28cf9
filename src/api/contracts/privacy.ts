import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import { type Trace, TRACE_KINDS } from '../../classroom/privacy/types';
import { id, index } from '../contract-parts';

export type { Trace };

export interface PrivacyOverview {
  className: string;
  students: { id: number; name: string }[];
}

export interface ErasurePlan {
  /** Written answers and marks that would go. */
  answers: number;
  marks: number;
  traces: Trace[];
  /** Other processes that have the workspace open. */
  otherCopies: number;
}

const ofClass = z.strictObject({ classId: id });
/** Without a student, the whole class. */
const subject = ofClass.extend({ studentId: index.optional() });

export const privacyContract = {
  privacy: {
    overview: oc.input(ofClass).output(type<PrivacyOverview>()),
    /** `masked` counts the answers in which a name or an identifier was replaced. */
    forResearch: oc.input(ofClass).output(type<{ file: File; masked: number }>()),
    planErasure: oc.input(subject).output(type<ErasurePlan>()),
    erase: oc
      .input(subject.extend({ also: z.array(z.object({ kind: z.enum(TRACE_KINDS), id: z.string() })).default([]) }))
      .output(z.void()),
  },
};
