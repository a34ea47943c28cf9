/** Counts of a text's pieces, scaled to length 1. */
export type Profile = Map<string, number>;

export function profileOf(pieces: readonly string[]): Profile {
  const counts = new Map<string, number>();
  for (const piece of pieces) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  const length = Math.sqrt([...counts.values()].reduce((sum, count) => sum + count * count, 0));
  return new Map([...counts].map(([piece, count]) => [piece, count / length]));
}

export function cosine(a: Profile, b: Profile): number {
  if (a.size > b.size) return cosine(b, a);
  let sum = 0;
  for (const [piece, weight] of a) sum += weight * (b.get(piece) ?? 0);
  return sum;
}

/** Runs of three letters, which forgive slips of spelling and endings. */
export function letterProfile(words: readonly string[]): Profile {
  return profileOf(words.flatMap((word) => Array.from(word, (_, start) => ` ${word} `.slice(start, start + 3))));
}

export const wordPairs = (words: readonly string[]): string[] =>
  words.slice(1).map((word, index) => `${words[index]} ${word}`);
