// English words and people's names, from the lists that ship with Tracemark.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { nameKey } from '../../answers/students/names';
import { RESOURCES } from '../../common/resources';

export const WORD_LISTS_FILE = join(RESOURCES, 'word-lists.json.gz');

/** Each is folded words with spaces between. `rare` has words such as "mitochondria", but also "john" and "sally". */
export type WordLists = Record<'common' | 'rare' | 'givenNames' | 'familyNames', string>;

export type Lexicon = Record<keyof WordLists, Set<string>>;

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Without case or accents. */
export const foldWord = (word: string): string => (/^[a-z]+$/i.test(word) ? word.toLowerCase() : nameKey(word));

let loaded: Lexicon | undefined;

export function lexicon(): Lexicon {
  if (loaded) return loaded;
  const lists: WordLists = JSON.parse(gunzipSync(readFileSync(WORD_LISTS_FILE)).toString());
  const sets = Object.entries(lists).map(([name, words]) => [name, new Set(words.split(' '))]);
  return (loaded = Object.fromEntries(sets) as Lexicon);
}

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
