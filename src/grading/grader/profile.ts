import { countsOf } from '../../text/counts';

/** Counts of a text's n-grams, scaled to length 1. */
export type Profile = Map<string, number>;

export function profileOf(ngrams: readonly string[]): Profile {
  const counts = countsOf(ngrams);
  const length = Math.sqrt([...counts.values()].reduce((sum, count) => sum + count * count, 0));
  return new Map([...counts].map(([ngram, count]) => [ngram, count / length]));
}

export function cosine(a: Profile, b: Profile): number {
  if (a.size > b.size) return cosine(b, a);
  let sum = 0;
  for (const [ngram, weight] of a) sum += weight * (b.get(ngram) ?? 0);
  return sum;
}

/** Letter trigrams, which forgive slips of spelling and endings. */
export function letterProfile(words: readonly string[]): Profile {
  return profileOf(words.flatMap((word) => Array.from(word, (_, start) => ` ${word} `.slice(start, start + 3))));
}

export const wordPairs = (words: readonly string[]): string[] =>
  words.slice(1).map((word, index) => `${words[index]} ${word}`);
