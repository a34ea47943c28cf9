// Adds one student's questions and adjustment up to a total, or says why there is none.
import type { AnswerStatus } from '../../answers/types';
import { adjustedTotal, sumPoints } from '../points';
import { isOptional } from '../policies';
import type { Adjustment, QuestionPolicies, StudentPolicy } from '../types';
import type { MarkingStanding } from './types';

/** What one question adds to a student's total, whether it was marked here or in the LMS. */
export interface Part extends Pick<QuestionPolicies, 'bonus' | 'voided'> {
  status: AnswerStatus;
  points: number | null;
  outOf: number | null;
  isUnmarked?: boolean;
}

export interface AppliedAdjustment extends Adjustment {
  /** What it adds to the total: less than `points` takes off, if that would leave less than 0. Null without a total. */
  applied: number | null;
}

export interface Total {
  standing: MarkingStanding;
  /** The total before its adjustment. */
  earned: number | null;
  adjustment: AppliedAdjustment | null;
  /** Null unless the standing is `marked`. A bonus or an adjustment can take it above the maximum. */
  total: number | null;
  /** Of the questions that the student was asked. Null if it is not known what one of them is worth. */
  maximum: number | null;
  /** What their bonus questions are worth, which is no part of `maximum`. */
  bonusMaximum: number;
}

interface Rules extends Omit<StudentPolicy, 'studentId'> {
  missedAsZero: boolean;
}

const isCounted = ({ voided }: Part): boolean => voided !== 'dropped';

const worthOf = (parts: Part[]): number => sumPoints(parts.map(({ outOf }) => outOf ?? 0));

function standingOf(asked: Part[], { excused, missedAsZero }: Rules): MarkingStanding {
  if (excused) return 'excused';
  if (asked.some(({ isUnmarked }) => isUnmarked)) return 'unmarked';
  if (asked.length === 0) return 'not-asked';
  const isHandedIn = ({ status }: Part): boolean => status !== 'absent';
  if (!asked.some(isHandedIn)) return 'absent';
  const counted = asked.filter(isCounted);
  if (counted.length === 0) return 'voided';
  if (counted.some((part) => part.outOf === null || (isHandedIn(part) && part.points === null)))
    return 'points-unknown';
  return missedAsZero || counted.every((part) => isHandedIn(part) || isOptional(part)) ? 'marked' : 'partly-absent';
}

export function addUp(parts: Part[], rules: Rules): Total {
  const { adjustment } = rules;
  const asked = parts.filter(({ status }) => status !== 'not-asked');
  const counted = asked.filter(isCounted);
  const standing = standingOf(asked, rules);
  const earned = standing === 'marked' ? sumPoints(counted.map(({ points }) => points ?? 0)) : null;
  const total = earned === null ? null : adjustedTotal(earned, adjustment?.points ?? 0);
  const applied = earned === null || total === null ? null : sumPoints([total, -earned]);
  return {
    standing,
    earned,
    adjustment: adjustment && { ...adjustment, applied },
    total,
    maximum: counted.some(({ outOf }) => outOf === null) ? null : worthOf(counted.filter(({ bonus }) => !bonus)),
    bonusMaximum: worthOf(counted.filter(({ bonus }) => bonus)),
  };
}
