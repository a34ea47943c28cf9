// The words for what has changed since an export.
import type {
  ChangeCause,
  Channel,
  Difference,
  PointsChange,
  QuestionChange,
  StudentChange,
  TotalAtATime,
} from '../../api/types';
import { countOf, signed } from '../../common/wording';
import { OUTCOME_LOOKS } from './wording';

/** Each completes "Send again:" and "Saved". */
export const CHANNEL_WORDS: Record<Channel, string> = {
  lms: 'marks for the LMS',
  'lms-comments': 'comments for Moodle',
  feedback: 'feedback',
  spreadsheet: 'a spreadsheet',
};

const CAUSE_WORDS: Record<ChangeCause, string> = {
  marked: 'marked again',
  cleared: 'mark cleared, or in conflict',
  merged: 'merged from a pack',
  imported: 'imported from a file',
  rubric: 'its rubric or points were edited',
  policy: 'its policy changed',
  late: 'late work',
  'new-answer': 'a new answer',
  absent: 'now absent',
  'question-added': 'a new question',
  'question-deleted': 'no longer in the assignment',
};

const roundOff = (points: number): number => Number(points.toFixed(2));

export const describeTotal = ({ standing, total, maximum }: TotalAtATime): string =>
  standing === 'marked' ? `${total}/${maximum}` : OUTCOME_LOOKS[standing].label;

export function describePoints({ before, after }: Pick<PointsChange, 'before' | 'after'>): string {
  const word = (points: number | null): string => (points === null ? 'no points' : String(roundOff(points)));
  return before === after ? `still ${word(after)}` : `${word(before)} → ${word(after)}`;
}

function describeQuestion(change: QuestionChange): string {
  const { title, before, after, outOfBefore, outOfAfter, cause, marker, addedComments, removedComments } = change;
  const isRescaled = before !== null && after !== null && outOfBefore !== outOfAfter;
  const points = isRescaled
    ? `${roundOff(before)}/${outOfBefore} → ${roundOff(after)}/${outOfAfter}`
    : describePoints(change);
  const why = cause === 'marked' && before === null ? 'marked since' : cause && CAUSE_WORDS[cause];
  const parts = [
    ...(why ? [`${points}, ${why}${marker ? `, marked by \u2068${marker}\u2069` : ''}`] : []),
    ...addedComments.map((text) => `new comment “\u2068${text}\u2069”`),
    ...(removedComments > 0 ? [`${countOf(removedComments, 'earlier comment')} taken off`] : []),
  ];
  return `${title ?? 'A deleted question'}: ${parts.join('; ')}`;
}

function describeAdjustment({ before, after, reason }: NonNullable<Difference['adjustment']>): string {
  const amount = before === after ? `still ${signed(after)}` : `${signed(before)} → ${signed(after)}`;
  return `Adjustment: ${amount}${reason && `, “\u2068${reason}\u2069”`}`;
}

export function describeTotals({ questionTitle, before, after }: Difference): string {
  const was = describeTotal(before);
  const is = describeTotal(after);
  return `${questionTitle ? `${questionTitle} by itself` : 'Total'}: ${was === is ? `still ${is}` : `${was} → ${is}`}`;
}

/** A line for each thing that differs, but the total. An absent student had nothing to compare with. */
export function describeDetails(difference: Difference): string[] {
  const { isNew, before, questions, adjustment, leftOutPoints, overallCommentChanged } = difference;
  if (isNew && before.standing === 'absent') return [];
  return [
    ...questions.map(describeQuestion),
    ...(leftOutPoints ? [`Questions that were left out: ${describePoints(leftOutPoints)}`] : []),
    ...(adjustment ? [describeAdjustment(adjustment)] : []),
    ...(overallCommentChanged ? ['The overall comment has changed'] : []),
  ];
}

/** What is out of date for any of the students. */
export const channelsIn = (changes: StudentChange[]): Channel[] => [
  ...new Set(
    changes.flatMap(({ differences }) =>
      differences.flatMap(({ outOfDate }) => outOfDate.map(({ channel }) => channel)),
    ),
  ),
];
