// Spellings, as they are looked up in the lists of words and names.
import { nameKey } from '../../answers/students/names';
import { LETTERS } from '../../text/spellings';
import { lexicon } from '../../text/word-lists';

export const isDictionaryWord = (key: string): boolean => lexicon().common.has(key) || lexicon().rare.has(key);

const VOWEL_POINTS = /[\u05b0-\u05bd\u064b-\u0652]/g;

/** Without case or accents, or the vowel points of Hebrew and Arabic. */
export const foldWord = (word: string): string =>
  /^[a-z\d]+$/i.test(word) ? word.toLowerCase() : nameKey(word.replace(VOWEL_POINTS, ''));

/** The spellings with one letter added, dropped, changed, or swapped with the next. */
export function oneSlipFrom(word: string): string[] {
  return Array.from({ length: word.length + 1 }, (_, place) => {
    const before = word.slice(0, place);
    const after = word.slice(place);
    return [
      before + after.slice(1),
      before + after.slice(1, 2) + after.slice(0, 1) + after.slice(2),
      ...LETTERS.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]),
    ];
  }).flat();
}
