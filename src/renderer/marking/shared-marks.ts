// The mark that several answers have in common.
import type { MarkOrigin } from '../../api/types';
import { decisionIn } from '../../classroom/markers';
import { type Row, targetsOf } from './rows';
import type { Answer } from './sheet.svelte';

const decisionOf = ({ marking }: Answer): string => JSON.stringify(marking.given && decisionIn(marking.given));

/** Case and punctuation can be ignored: where they matter, the answers are in different groups. */
const wordsOf = ({ text }: Answer): string => text.toLowerCase().replace(/[\p{P}\s]/gu, '');

function firstIfSameDecision([first, ...others]: readonly Answer[]): Answer | undefined {
  const decision = first && decisionOf(first);
  return others.every((other) => decisionOf(other) === decision) ? first : undefined;
}

/** An answer with the mark that a key on the row would replace, if all the marks that it reaches are the same. */
export const commonMarkIn = (row: Row): Answer | undefined =>
  firstIfSameDecision(targetsOf(row).filter(({ marking }) => marking.given));

export const withoutMark = (answers: Answer[]): Answer[] => answers.filter(({ marking }) => !marking.given);

/**
 * The member whose mark the row's unmarked answers should get: one marked with the group, or else one with the same
 * words that was marked alone, or else one that was accepted.
 */
export function precedentOf(row: Row): Answer | undefined {
  const { fullGroup, isDistinct } = row;
  // A distinct answer's proposal says this.
  if (isDistinct) return undefined;
  const unmarked = withoutMark(targetsOf(row));
  if (unmarked.length === 0 || unmarked.some(({ marking }) => marking.pulledOut)) return undefined;
  const marked = fullGroup.filter(({ marking }) => marking.score.verdict && !marking.pulledOut);
  const withOrigin = (...origins: MarkOrigin[]): Answer[] =>
    marked.filter(({ marking: { given } }) => given && origins.includes(given.origin));
  const words = new Set(unmarked.map(wordsOf));
  const alone = withOrigin('single', 'sample').filter((answer) => words.size === 1 && words.has(wordsOf(answer)));
  return firstIfSameDecision(
    [withOrigin('group'), alone, withOrigin('accepted')].find((some) => some.length > 0) ?? [],
  );
}
