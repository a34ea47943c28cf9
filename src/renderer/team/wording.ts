import type { Assignment, Doubt, MergeEffect } from '../../api/types';
import { countOf } from '../../common/wording';
import { listOf } from '../shared/format';

export const questionTitle = ({ questions }: Assignment, questionId: number): string =>
  `Question ${questions.findIndex(({ id }) => id === questionId) + 1}`;

const CHANGED_PARTS: Partial<Record<Doubt, string>> = {
  text: 'the wording',
  points: 'the points',
  references: 'the references',
  rubric: 'the rubric',
  kind: 'the kind of question',
  rightOrWrong: 'the right-or-wrong rule',
};

const OTHER_DOUBTS: Partial<Record<Doubt, string>> = {
  answer: 'The answer has been replaced since the pack was made, or a name in it was masked.',
  'other-maximum': 'The points were given out of another maximum.',
  'unknown-key-point': 'A key point is ticked that the rubric does not have.',
  impossible: 'The mark is impossible: it is above its maximum, or has a key point both made and missing.',
};

export function explainDoubts(doubts: readonly Doubt[]): string {
  const parts = doubts.flatMap((doubt) => CHANGED_PARTS[doubt] ?? []);
  const changed = parts.length > 0 ? [`Since the pack was made, ${listOf(parts)} changed.`] : [];
  return [...changed, ...doubts.flatMap((doubt) => OTHER_DOUBTS[doubt] ?? [])].join(' ');
}

const answers = (count: number): string => countOf(count, 'answer');

const EFFECTS: Record<keyof MergeEffect, (count: number) => string> = {
  marksAdded: (count) => `${answers(count)} will get a mark.`,
  marksChanged: (count) => `${countOf(count, 'mark')} will change.`,
  marksRemoved: (count) => `${answers(count)} will no longer have a mark.`,
  marksConfirmed: (count) => `${countOf(count, 'mark')} will stay, with one more marker who agrees.`,
  conflictsOpened: (count) => `${answers(count)} will be in conflict, for you to settle.`,
  conflictsClosed: (count) => `${answers(count)} will no longer be in conflict.`,
  commentsAdded: (count) => `${answers(count)} will get a comment.`,
  commentsRemoved: (count) => `${answers(count)} will lose a marker’s comment.`,
  flagsAdded: (count) => `${answers(count)} will be flagged.`,
  flagsRemoved: (count) => `${answers(count)} will lose a marker’s flag.`,
};

export function describeEffect(effect: MergeEffect): string[] {
  const parts = Object.keys(EFFECTS) as (keyof MergeEffect)[];
  const lines = parts.filter((part) => effect[part] > 0).map((part) => EFFECTS[part](effect[part]));
  return lines.length > 0 ? lines : ['No mark, comment or flag will change.'];
}
