// What stands in a text where a name or an identifier was.
import { lexicon } from '../../text/word-lists';
import { useOf } from './word-use';
import { wordsIn } from './words';

export const NAME = '[name]';
export const ID = '[id]';
/** In the place of a reference or a comment that was a deleted student's own answer. */
export const REMOVED = '[removed]';

export interface Span {
  start: number;
  end: number;
  mask: typeof NAME | typeof ID;
}

const MASK = /\[(?:name|id)\]/;
const LONGEST_MASKED = 100;

/** Whether a mask may have replaced this span: "rose" in "I asked rose", but not "the teacher". */
function couldBeName(text: string, start: number, end: number): boolean {
  const { common, givenNames, familyNames } = lexicon();
  if (end - start > LONGEST_MASKED) return false;
  const all = wordsIn(text);
  const words = all.filter((word) => word.end > start && word.start < end);
  if (words.length === 1 && useOf(all, all.indexOf(words[0]), false) === 'person') return true;
  if (words.length === 2 && givenNames.has(words[0].key) && !words[1].opensClause) return true;
  const isListed = (key: string): boolean => givenNames.has(key) || familyNames.has(key);
  const plain = words.filter(
    ({ key, isCapitalised, opensSentence }, place) =>
      (!isCapitalised || (opensSentence && place > 0)) &&
      common.has(key) &&
      !isListed(key.replace(/s$/, '')) &&
      !isListed(key),
  );
  return words.length <= 6 && plain.length * 2 < words.length;
}

/** Whether this part of a text is the word in a mask that is already there. */
export const isInMask = (text: string, { start, end }: Pick<Span, 'start' | 'end'>): boolean =>
  [NAME, ID, REMOVED].includes(text.slice(start - 1, end + 1));

export const withoutMasks = (text: string): string => text.split(MASK).join('');

/** The spans are in order, and do not overlap. */
export function withMasks(text: string, spans: readonly Span[]): string {
  const pieces = spans.map(({ start, mask }, place) => text.slice(spans[place - 1]?.end ?? 0, start) + mask);
  return pieces.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

/**
 * Whether `stored` is `original` with a name masked, as deleting a student leaves it. An import must take the two for
 * the same text, or it would bring the name back and cost the answer its mark.
 */
export function isMaskedCopy(stored: string, original: string): boolean {
  const [first, ...rest] = stored.split(MASK);
  if (rest.length === 0 || !original.startsWith(first)) return false;
  let from = first.length;
  return rest.every((piece, place) => {
    const at = place === rest.length - 1 ? original.length - piece.length : original.indexOf(piece, from + 1);
    const start = from;
    from = at + piece.length;
    return at > start && couldBeName(original, start, at) && original.startsWith(piece, at);
  });
}

/** In the text's order. Those that overlap become one, which keeps the other fields of the first. */
export function withOverlapsJoined<Span extends { start: number; end: number }>(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push({ ...span });
  }
  return joined;
}
