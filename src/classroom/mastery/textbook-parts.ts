import { groupBy } from '../../common/group-by';
import { findPassages } from '../review/passages';
import type { Passage } from '../review/types';
import type { MissedQuestion, TextbookPart } from './types';

const PASSAGES_PER_QUERY = 2;
const MAX_PARTS = 3;

/** The parts of the textbooks that bear on the missed questions, or failing that on the skill's name. */
export function textbookPartsFor(
  skill: string,
  questions: Pick<MissedQuestion, 'text' | 'reference'>[],
  paragraphs: readonly Passage[],
): TextbookPart[] {
  const search = (query: string): Passage[] => findPassages(query, paragraphs, PASSAGES_PER_QUERY);
  const byQuestion = questions.map(({ text, reference }) => search(`${text} ${reference}`));
  const bestFirst = [...byQuestion.flatMap((found) => found.slice(0, 1)), ...byQuestion.flat()];
  const passages = bestFirst.length > 0 ? bestFirst : search(skill);
  return [...groupBy(passages, ({ textbook, headings }) => JSON.stringify([textbook, headings])).values()]
    .slice(0, MAX_PARTS)
    .map((found) => ({
      textbook: found[0].textbook,
      headings: found[0].headings,
      pages: [...new Set(found.flatMap(({ page }) => page ?? []))].sort((a, b) => a - b),
    }));
}
