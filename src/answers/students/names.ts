// Compares students' names, allowing for word order, accents, initials and typos.
import { withPlainLetters } from '../../common/searchable';
import { shorterFirst } from '../cells';

const SUFFIX = /^(?:[js]r|i{2,3}|iv)\.?$/i;
const SHORTEST_MISTYPED = 5;
const SHORTEST_WORD_MISTYPED = 3;
const LONGEST_COMPARED = 80;

/** "Muñoz, José" is "José Muñoz". */
export function givenNameFirst(name: string): string {
  const parts = name.split(',').map((part) => part.trim());
  return parts.length === 2 && !SUFFIX.test(parts[1]) ? `${parts[1]} ${parts[0]}`.trim() : name;
}

/** The words of a name, the given name first, without case, accents or punctuation. */
export function nameWords(name: string): string[] {
  const plain = givenNameFirst(name.slice(0, LONGEST_COMPARED))
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’ʼ`\p{Cf}]/gu, '');
  return withPlainLetters(plain).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export const nameKey = (name: string): string => nameWords(name).join('');

/** The name's key, starting from each of its words in turn, since the family name may come first or last. */
export function nameRotations(name: string): string[] {
  const words = nameWords(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(''));
}

const withLetterDropped = (word: string): string[] =>
  Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));

const consonantsOf = (word: string): string =>
  (word[0] + word.slice(1).replace(/[aeiouyhw]/g, '')).replace(/(.)\1/g, '$1');

/** Keys of which two names share one if they differ by a typo, by vowels, by a middle name or by an initial. */
export function nearSpellings(name: string): string[] {
  const words = nameWords(name);
  const whole = words.join('');
  // "Student 1" is no typo for "Student 2".
  if (whole.length < SHORTEST_MISTYPED || /\d/.test(whole)) return [whole];
  const typos = nameRotations(name).flatMap((rotation) => [rotation, ...withLetterDropped(rotation)]);
  if (words.length === 1) return typos;
  const first = words[0];
  const last = words[words.length - 1];
  const consonants = words.map(consonantsOf);
  return [...typos, consonants.join(' '), first + last, first + words[1], first[0] + last, first + last[0]];
}

export const isLatin = (name: string): boolean => /\p{Script=Latin}/u.test(name);

/**
 * For "Ann Marie Lee", "Ann" and "Ann L" are `abbreviated`, and "Ann Lee" is `shortened`. `similar` may be a typo or a
 * twin. `unknown` says that a name is missing.
 */
export type NameAgreement = 'same' | 'abbreviated' | 'shortened' | 'similar' | 'other-script' | 'different' | 'unknown';

/** One letter was added, dropped, changed or moved. */
function isTypo(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < SHORTEST_WORD_MISTYPED) return false;
  const spellings = new Set([a, ...withLetterDropped(a)]);
  return [b, ...withLetterDropped(b)].some((spelling) => spellings.has(spelling));
}

function couldBeOneWord(a: string, b: string): boolean {
  if (/\d/.test(a + b)) return a === b;
  return (
    a.startsWith(b) ||
    b.startsWith(a) ||
    isTypo(a, b) ||
    (consonantsOf(a).length > 2 && consonantsOf(a) === consonantsOf(b))
  );
}

/** Whether the words are only the first or last word of `whole`, or its first word with initials. */
function abbreviates([first, ...initials]: string[], whole: string[]): boolean {
  if (initials.length === 0) return first === whole[0] || first === whole.at(-1);
  const others = whole.slice(1).filter((word) => word.length > 1);
  return (
    first === whole[0] &&
    initials.every((initial) => /^\p{L}$/u.test(initial) && others.some((word) => word.startsWith(initial)))
  );
}

export function compareNames(a: string, b: string): NameAgreement {
  const [fewer, more] = shorterFirst(nameWords(a), nameWords(b));
  if (fewer.length === 0) return 'unknown';
  if (nameRotations(a).includes(nameKey(b)) || nameRotations(b).includes(nameKey(a))) return 'same';
  if (fewer.toSorted().join() === more.toSorted().join()) return 'same';
  if (isLatin(a) !== isLatin(b)) return 'other-script';
  if (abbreviates(fewer, more) || abbreviates(more, fewer)) return 'abbreviated';
  // "Maria Silva" may be the sister of "Ana Maria Silva".
  if (fewer[0] === more[0] && fewer.length < more.length && fewer.every((word) => more.includes(word)))
    return 'shortened';
  const isNumbered = /\d/.test(a + b);
  const isSimilar =
    fewer.every((word) => more.some((other) => couldBeOneWord(word, other))) ||
    (!isNumbered && isTypo(nameKey(a), nameKey(b)));
  return isSimilar ? 'similar' : 'different';
}

export const shareAWord = (a: string, b: string): boolean => nameWords(a).some((word) => nameWords(b).includes(word));

/** The name with each of its letters left out in turn. None for a name too short or numbered to be mistyped. */
export function withOneLetterLess(name: string): string[] {
  const whole = nameKey(name);
  return whole.length <= SHORTEST_MISTYPED || /\d/.test(whole) ? [] : withLetterDropped(whole);
}
