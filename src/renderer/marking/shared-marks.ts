// The mark that several answers have in common.
import type { MarkOrigin } from '../../api/types';
import { type Row, targetsOf } from './rows';
import type { Answer } from './sheet.svelte';

const decisionOf = ({ marking }: Answer): string => JSON.stringify({ ...marking.given, origin: null, markedAt: null });

/** Case or a sign that matters has already kept answers out of one group. */
const wordsOf = ({ text }: Answer): string => text.toLowerCase().replace(/[\p{P}\s]/gu, '');

/** The first, if all have the same decision. */
function ifAlike([first, ...others]: readonly Answer[]): Answer | undefined {
  const decision = first && decisionOf(first);
  return others.every((other) => decisionOf(other) === decision) ? first : undefined;
}

/** An answer with the mark that a key on the row would replace, if all the marks that it reaches are the same. */
export const markedIn = (row: Row): Answer | undefined =>
  ifAlike(targetsOf(row).filter(({ marking }) => marking.given));

/**
 * The member whose mark the `newcomers` of a group are due: the group's own, or else one that was given alone to the
 * same words, or else one that was accepted.
 */
function precedentFor(newcomers: readonly Answer[], family: readonly Answer[]): Answer | undefined {
  if (newcomers.length === 0 || newcomers.some(({ marking }) => marking.pulledOut)) return undefined;
  const marked = family.filter(({ marking }) => marking.score.verdict && !marking.pulledOut);
  const by = (...origins: MarkOrigin[]): Answer[] =>
    marked.filter(({ marking: { given } }) => given && origins.includes(given.origin));
  const words = new Set(newcomers.map(wordsOf));
  const alone = by('single', 'sample').filter((answer) => words.size === 1 && words.has(wordsOf(answer)));
  return ifAlike([by('group'), alone, by('accepted')].find((some) => some.length > 0) ?? []);
}

export const newcomersIn = ({ answers }: Pick<Row, 'answers'>): Answer[] =>
  answers.filter(({ marking }) => !marking.given);

export const precedentOf = (row: Row): Answer | undefined => precedentFor(newcomersIn(row), row.family);
