// The forms that a name takes in languages that decline it, or that join "and" and "to" onto it. All are folded.
import { setOf } from '../../text/spellings';

const DECLENSIONS: [script: RegExp, last: RegExp, endings: Set<string>][] = [
  [/\p{sc=Cyrillic}/u, /(?:[аяиь]|ии)$/, setOf('а я у ю е и ы і ои еи ом ем ым им ую ою ого ому ові еві')],
  [/\p{sc=Greek}/u, /[αηοε]ς?$/, setOf('α η ο ε ου ας ης')],
  // Polish, Czech and their neighbours, then Finnish.
  [/\p{sc=Latin}/u, /[aeiy]$/, setOf('a e i o u y ie ej em im om ou ego emu ovi owi n lle lla lta sta')],
];
const PREFIXES: [script: RegExp, prefixes: string[]][] = [
  [/\p{sc=Arabic}/u, ['و', 'ل', 'ول']],
  [/\p{sc=Hebrew}/u, ['ו', 'ל', 'ול']],
];
const SHORTEST_STEM = 3;

export function inflectionsOf(name: string): string[] {
  if (name.length < SHORTEST_STEM) return [];
  const declined = DECLENSIONS.filter(([script]) => script.test(name)).flatMap(([, last, endings]) =>
    [name, name.replace(last, '')]
      .filter((stem) => stem.length >= SHORTEST_STEM)
      .flatMap((stem) => [...endings].map((ending) => stem + ending)),
  );
  const prefixed = PREFIXES.filter(([script]) => script.test(name)).flatMap(([, prefixes]) =>
    prefixes.map((prefix) => prefix + name),
  );
  return [...declined, ...prefixed];
}
