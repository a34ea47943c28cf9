// English words and people's names, from the lists that ship with Tracemark.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { RESOURCES } from '../common/resources';

export const WORD_LISTS_FILE = join(RESOURCES, 'word-lists.json.gz');

/**
 * Each is words without case or accents, with spaces between. `rare` has words such as "mitochondria", but also "john" and
 * "sally". `properNouns` has places, planets and famous people.
 */
export type WordLists = Record<'common' | 'rare' | 'properNouns' | 'givenNames' | 'familyNames', string>;

export type Lexicon = Record<keyof WordLists, Set<string>>;

let loaded: Lexicon | undefined;

export function lexicon(): Lexicon {
  if (loaded) return loaded;
  const lists: WordLists = JSON.parse(gunzipSync(readFileSync(WORD_LISTS_FILE)).toString());
  const sets = Object.entries(lists).map(([name, words]) => [name, new Set(words.split(' '))]);
  return (loaded = Object.fromEntries(sets) as Lexicon);
}
