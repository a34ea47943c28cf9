import { stemOf } from '../../text/stem';
import { contentWords } from '../../text/words';
import type { Passage } from './types';

/** BM25's usual constants. */
const SATURATION = 1.2;
const LENGTH_DISCOUNT = 0.75;
/** A paragraph bears on a query if it has this share of the query's words, rare ones counting for more. */
const LEAST_COVERED = 0.25;

const termsOf = (text: string): string[] => contentWords(text).map(stemOf);

const known = new WeakMap<Passage, string[]>();

function termsIn(passage: Passage): string[] {
  if (!known.has(passage)) known.set(passage, termsOf(`${passage.heading} ${passage.text}`));
  return known.get(passage) as string[];
}

/** At most `count` paragraphs that bear on the query, the best first. Asking again of the same paragraphs is quick. */
export function findPassages(query: string, paragraphs: readonly Passage[], count: number): Passage[] {
  const wanted = [...new Set(termsOf(query))];
  const places = new Map(wanted.map((term, place) => [term, place]));
  const counted = paragraphs.map((passage) => {
    const terms = termsIn(passage);
    const counts = wanted.map(() => 0);
    for (const term of terms) if (places.has(term)) counts[places.get(term) as number]++;
    return { passage, counts, length: terms.length };
  });
  const usualLength = counted.reduce((sum, { length }) => sum + length, 0) / counted.length;
  const rarity = wanted.map((_, place) => {
    const holders = counted.filter(({ counts }) => counts[place] > 0).length;
    return Math.log((counted.length + 1) / (Math.max(holders, 1) - 0.5));
  });
  const weighed = (values: number[]): number => values.reduce((sum, value, place) => sum + value * rarity[place], 0);
  const needed = LEAST_COVERED * weighed(wanted.map(() => 1));

  return counted
    .filter(({ counts }) => counts.filter(Boolean).length >= (wanted.length === 1 ? 1 : 2))
    .filter(({ counts }) => weighed(counts.map(Math.sign)) >= needed)
    .map(({ passage, counts, length }) => {
      const damping = SATURATION * (1 - LENGTH_DISCOUNT + (LENGTH_DISCOUNT * length) / usualLength);
      return { passage, score: weighed(counts.map((times) => times / (times + damping))) };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ passage }) => passage);
}
