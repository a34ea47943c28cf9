// Indexes of known students, for finding those whom an incoming student may be.
import { handlesOf, identifierKey, localPart, withoutZeros } from './identifiers';
import type { Identity } from './identity';
import { isLatin, nameKey, nameRotations, nameWords, nearSpellings } from './names';

/** A key that more students share says little, and comparing them all would take quadratic time. */
const MOST_PER_KEY = 50;

/** The positions of the known students that someone may be. */
export type Lookup = (identity: Identity) => number[];
type Keys = (identity: Identity) => string[];

/** A column headed "student" may hold names that were taken for logins. */
const nameOf = ({ name, login }: Identity): string => name || login;
const tagged = (tag: string, values: string[]): string[] => values.filter(Boolean).map((value) => `${tag}:${value}`);

/** Finds the students for whom one of `storedKeys` equals one of the incoming student's `queryKeys`. */
function lookUpBy(known: readonly Identity[], storedKeys: Keys, queryKeys: Keys = storedKeys): Lookup {
  const index = new Map<string, number[]>();
  for (const [position, identity] of known.entries()) {
    for (const key of new Set(storedKeys(identity).filter(Boolean))) {
      const bucket = index.get(key) ?? [];
      if (bucket.length < MOST_PER_KEY) index.set(key, [...bucket, position]);
    }
  }
  return (identity) => [...new Set(queryKeys(identity).flatMap((key) => index.get(key) ?? []))];
}

/** A login matches the start of an e-mail address, but two addresses must match whole. */
export function byIdentifier(known: readonly Identity[]): Lookup {
  const keys = (identity: Identity, handleTag: string, mailboxTag: string): string[] => [
    ...tagged('canvas', [identifierKey(identity.canvasId)]),
    ...tagged('same', handlesOf(identity)),
    ...tagged(handleTag, handlesOf(identity)),
    ...tagged(mailboxTag, [localPart(identity.email)]),
  ];
  return lookUpBy(
    known,
    (identity) => keys(identity, 'handle', 'mailbox'),
    (identity) => keys(identity, 'mailbox', 'handle'),
  );
}

export function byName(known: readonly Identity[]): Lookup {
  const asWritten = lookUpBy(known, (identity) => [nameKey(nameOf(identity))]);
  const rotated = lookUpBy(known, (identity) => nameRotations(nameOf(identity)));
  return (identity) => (asWritten(identity).length > 0 ? asWritten(identity) : rotated(identity));
}

export function byNumberWithoutZeros(known: readonly Identity[]): Lookup {
  return lookUpBy(known, ({ number }) => [withoutZeros(number)]);
}

/** Finds near spellings, a login made from the name, and a single word that is part of a longer name. */
export function bySimilarName(known: readonly Identity[]): Lookup {
  const keys = ({ name, login, email }: Identity, aloneTag: string, partTag: string): string[] => {
    const words = nameWords(name || login);
    return [
      ...nearSpellings(name),
      ...[login, localPart(email)].map(nameKey),
      ...(/\d/.test(name || login) ? [] : tagged(words.length === 1 ? aloneTag : partTag, words)),
    ];
  };
  return lookUpBy(
    known,
    (identity) => keys(identity, 'alone', 'part'),
    (identity) => keys(identity, 'part', 'alone'),
  );
}

/** Spelling cannot tell that 小雨 王 is Xiaoyu Wang, so any name in the other kind of script might be the one. */
export function byOtherScript(known: readonly Identity[]): Lookup {
  const script = (name: string, latin: boolean): string[] => (/\p{L}/u.test(name) ? [String(latin)] : []);
  return lookUpBy(
    known,
    ({ name }) => script(name, isLatin(name)),
    ({ name }) => script(name, !isLatin(name)),
  );
}
