import type { ActionKind, AnswerStatus, GivenMark, Mark, MarkOrigin } from '../../api/types';
import { markersOf } from '../../classroom/markers';
import { countOf } from '../../common/wording';
import { MARKS } from '../../grading/types';
import { listOf, whole } from '../shared/format';
import { STATUS_WORDS } from '../shared/status-words';

export const ORIGIN_WORDS: Record<MarkOrigin, string> = {
  single: 'singly',
  group: 'by group',
  sample: 'blind',
  accepted: 'by acceptance',
  rule: 'by rule',
  lms: 'by the LMS',
  paper: 'on paper',
};

/** For the marks that came with a file. */
export const SOURCE_WORDS: Partial<Record<MarkOrigin, string>> = { lms: 'Scored by the LMS', paper: 'Marked on paper' };

/** "Ann, Bob and you". Empty unless a marker gave one of the marks. */
export function whoGave(marks: readonly (GivenMark | null)[]): string {
  const markers = [...new Set(marks.flatMap((given) => markersOf(given)))];
  const hasOwn = markers.length > 0 && marks.some((given) => given && given.marker === undefined);
  return listOf(hasOwn ? [...markers, 'you'] : markers);
}

export const NOTHING_TO_MARK: Partial<Record<AnswerStatus, string>> = {
  absent: 'An absent student has no answer to mark.',
  'not-asked': 'This student was not asked this question.',
};

/** For an answer that the grader cannot read: in the list, and beside the answer. */
export const UNREAD_WORDS = {
  attachment: {
    label: STATUS_WORDS.attachment.label,
    reason: 'Tracemark cannot see a picture or a file, so this one is for you to mark.',
  },
  language: {
    label: 'Grader cannot read this',
    reason: 'This does not look like a language that the grader knows, so it is for you to mark.',
  },
  length: {
    label: 'Too long for the grader',
    reason: 'This answer is too long for the grader, which did not read all of it.',
  },
};

const ACTIONS: Record<ActionKind, (answers: string) => string> = {
  mark: (answers) => `Marked ${answers}`,
  accept: (answers) => `Accepted the suggestions for ${answers}`,
  confirm: (answers) => `Confirmed the rulings on ${answers}`,
  clear: (answers) => `Cleared the mark of ${answers}`,
  'enter-points': (answers) => `Entered the points of ${answers}`,
  'pull-out': (answers) => `Pulled ${answers} out of a group`,
  'put-back': (answers) => `Put ${answers} back in a group`,
  flag: (answers) => `Flagged ${answers}`,
  unflag: (answers) => `Took the flag off ${answers}`,
  'merge-groups': (answers) => `Merged ${answers} into one group`,
  'unmerge-groups': (answers) => `Unmerged a group of ${answers}`,
  'add-comment': (answers) => `Commented on ${answers}`,
  'remove-comment': (answers) => `Took a comment off ${answers}`,
  'edit-comment': () => 'Reworded a comment',
  'delete-comment': () => 'Deleted a comment',
};

export const describeAction = (kind: ActionKind, count: number, mark?: Mark | null): string =>
  ACTIONS[kind](countOf(count, 'answer')) + (mark ? ` ${mark}` : '');

export const outOf = (earned: number, points: number): string => `${Number(earned.toFixed(2))}/${points}`;

/** "3 correct, 0 partial, 1 incorrect". */
export const tallyOf = (verdicts: readonly (Mark | null)[]): string =>
  MARKS.map((mark) => `${whole(verdicts.filter((verdict) => verdict === mark).length)} ${mark}`).join(', ');
