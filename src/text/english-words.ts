// Whether a word is English, spelt rightly or not. Letter statistics cannot say: "fertilisation" looks French to them.
import { expandContractions } from './contractions';
import { LETTERS, VOWELS } from './spellings';
import { lexicon } from './word-lists';

/** Most shorter words of any language are one slip from some English word. */
const SHORTEST_WITH_SLIP = 7;
const SHORTEST_BY_SOUND = 6;
const SHORTEST_IN_USE = 4;

/** Spellings that English writers take for one another. */
const SOUND_ALIKE: [RegExp, string][] = [
  [/ph/g, 'f'],
  [/[st]ion|sh[aeou]n\b/g, 'shn'],
  [/y(?=.)/g, 'i'],
  [/s?c(?=[eiy])/g, 's'],
  [/ck?/g, 'k'],
  [/(.)\1/g, '$1'],
];

export const soundOf = (word: string): string =>
  SOUND_ALIKE.reduce((sound, [spelling, same]) => sound.replace(spelling, same), word);

let sounds: Set<string> | undefined;

function soundsEnglish(word: string): boolean {
  sounds ??= new Set([...lexicon().common, ...lexicon().rare].map(soundOf));
  return sounds.has(soundOf(word));
}

/** A letter added, dropped or swapped with the next, or the wrong vowel. The ending stays, since cognates differ in it. */
function slipsOf(word: string): string[] {
  return [...word.slice(1, -1)].flatMap((letter, place) => {
    const before = word.slice(0, place + 1);
    const after = word.slice(place + 2);
    const added = LETTERS.map((other) => before + other + letter + after);
    const swapped = after.length > 1 ? [before + after[0] + letter + after.slice(1)] : [];
    const otherVowel = VOWELS.includes(letter) ? VOWELS.map((vowel) => before + vowel + after) : [];
    return [before + after, ...added, ...swapped, ...otherVowel];
  });
}

function isListed(word: string): boolean {
  const { common, rare, properNouns } = lexicon();
  // Rare words of two letters, such as "la" and "es", are far commoner in other languages.
  return common.has(word) || (word.length > 2 && (rare.has(word) || properNouns.has(word)));
}

/** Of "doesn't" or "Darwin's", the part that a dictionary lists. */
const headOf = (word: string): string => expandContractions(word).split(/ |['’][sd]$/)[0];

/**
 * The English ones among the lower-case words of a question's answers. Even a short word passes for a misspelling if
 * the right spelling is among them, or among the question's own `terms`.
 */
export function englishAmong(words: readonly string[], terms: Iterable<string>): Set<string> {
  const inUse = new Set([...terms, ...words.filter(isListed)].filter((word) => word.length >= SHORTEST_IN_USE));
  const soundsInUse = new Set([...inUse].map(soundOf));

  function isEnglish(word: string): boolean {
    if (!/^[a-z]{1,30}$/.test(word)) return false;
    if (isListed(word) || soundsInUse.has(soundOf(word))) return true;
    const isMeant = (spelling: string): boolean =>
      inUse.has(spelling) || (word.length >= SHORTEST_WITH_SLIP && isListed(spelling));
    return slipsOf(word).some(isMeant) || (word.length >= SHORTEST_BY_SOUND && soundsEnglish(word));
  }

  return new Set(words.filter((word) => isEnglish(headOf(word))));
}
