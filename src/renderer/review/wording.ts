import type { ActionKind, Mark, MarkOrigin } from '../../api/types';
import { countOf } from '../shared/format';

export const ORIGINS: Record<MarkOrigin, string> = {
  single: 'singly',
  group: 'by group',
  sample: 'blind',
  accepted: 'by acceptance',
};

const ACTIONS: Record<ActionKind, (answers: string) => string> = {
  mark: (answers) => `Marked ${answers}`,
  accept: (answers) => `Accepted the suggestions for ${answers}`,
  clear: (answers) => `Cleared the mark of ${answers}`,
  'pull-out': (answers) => `Pulled ${answers} out of a group`,
  'put-back': (answers) => `Put ${answers} back in a group`,
  'add-comment': (answers) => `Commented on ${answers}`,
  'remove-comment': (answers) => `Took a comment off ${answers}`,
  'edit-comment': () => 'Reworded a comment',
  'delete-comment': () => 'Deleted a comment',
};

export const describeAction = (kind: ActionKind, count: number, mark?: Mark): string =>
  ACTIONS[kind](countOf(count, 'answer')) + (mark ? ` ${mark}` : '');

export const outOf = (earned: number, points: number): string => `${Number(earned.toFixed(2))}/${points}`;
