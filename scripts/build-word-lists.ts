// Rebuilds resources/word-lists.json.gz, which tells names from other words, and English from other languages.
// See docs/privacy.md. Usage: npx tsx scripts/build-word-lists.ts SCOWL_LISTS_FOLDER FAKER_PACKAGE_FOLDER
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { foldWord } from '../src/classroom/privacy/lexicon';
import { WORD_LISTS_FILE, type WordLists } from '../src/text/word-lists';

type Names = Record<string, string[]> | null | undefined;

const [scowl, faker] = process.argv.slice(2);

const joined = (words: string[]): string => [...new Set(words.map(foldWord))].sort().join(' ');

/** SCOWL's sizes run from 10, the commonest words, to 95. Its `upper` lists have the proper nouns of a dictionary. */
function english(list: 'words' | 'upper', from: number, to: number): string {
  const words = readdirSync(scowl).flatMap((file) => {
    const size = Number(file.match(`^(?:english|british|american)-${list}\\.(\\d+)$`)?.[1]);
    return size >= from && size <= to ? readFileSync(resolve(scowl, file), 'latin1').split('\n') : [];
  });
  return joined(words.filter((word) => (list === 'upper' ? /^\p{L}+$/u : /^\p{Ll}+$/u).test(word)));
}

const { allLocales } = await import(pathToFileURL(resolve(faker, 'dist/index.js')).href);

function names(part: 'first_name' | 'last_name'): string {
  const all = Object.values<{ person?: Record<typeof part, Names> }>(allLocales).flatMap(({ person }) =>
    Object.values(person?.[part] ?? {}).flat(),
  );
  return joined(all.filter((name) => /^\p{Lu}[\p{Ll}\p{M}]{2,}$/u.test(name)));
}

const lists: WordLists = {
  common: english('words', 10, 35),
  rare: english('words', 40, 70),
  properNouns: english('upper', 10, 50),
  givenNames: names('first_name'),
  familyNames: names('last_name'),
};
writeFileSync(WORD_LISTS_FILE, gzipSync(JSON.stringify(lists), { level: 9 }));
