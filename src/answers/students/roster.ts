// Matches incoming students to known ones, and names students so that no two look alike.
import { groupBy } from '../../common/group-by';
import type { StudentMatch } from '../types';
import {
  bestIdentifier,
  conflictBetween,
  IDENTIFIER_WORDS,
  identifierKey,
  IDENTIFIERS,
  identifiersInCommon,
  isRollNumber,
  NOBODY,
} from './identifiers';
import type { Identity } from './identity';
import { byIdentifier, byName, byNumberWithoutZeros, byOtherScript, bySimilarName, type Lookup } from './lookups';
import { compareNames, nameKey, shareAWord } from './names';

/** A pass sees only the known students whom no earlier pass matched. Null leaves a student to the next pass. */
type Pass = (known: readonly Identity[], narrowed: Narrowing) => (identity: Identity) => StudentMatch | null;
/** Leaves out of a lookup's results those whom the student cannot be. */
type Narrowing = (lookUp: Lookup) => Lookup;

const same = (student: number): StudentMatch => ({ kind: 'same', student });
const doubtful = (candidates: number[], reason: string): StudentMatch => ({ kind: 'doubtful', candidates, reason });

/** A shared identifier is not enough: siblings may share an address, and two classes the same roll numbers. */
function namesAllow(known: Identity, identity: Identity): boolean {
  const agreement = compareNames(known.name, identity.name);
  if (agreement === 'other-script') return !sharesOnlyRollNumber(known, identity);
  if (agreement === 'similar') return identifiersInCommon(identity, known).includes('canvasId');
  return agreement !== 'different';
}

const sharesOnlyRollNumber = (known: Identity, identity: Identity): boolean =>
  identifiersInCommon(identity, known).every((kind) => kind !== 'canvasId' && isRollNumber(identity[kind]));

const isClearlyAnother = (known: Identity, identity: Identity): boolean =>
  sharesOnlyRollNumber(known, identity) &&
  compareNames(known.name, identity.name) === 'different' &&
  !shareAWord(known.name, identity.name);

const matchIdentifiersAndNames: Pass = (known, narrowed) => {
  const sharing = narrowed(byIdentifier(known));
  return (identity) => {
    const found = sharing(identity).filter(
      (student) =>
        compareNames(known[student].name, identity.name) === 'same' && !conflictBetween(known[student], identity),
    );
    return found.length === 1 ? same(found[0]) : null;
  };
};

const matchIdentifiers: Pass = (known, narrowed) => {
  const sharing = narrowed(byIdentifier(known));
  const named = narrowed(byName(known));
  return (identity) => {
    const found = sharing(identity).filter((student) => !isClearlyAnother(known[student], identity));
    if (found.length === 0) return null;
    const namesakes = identity.name ? named(identity) : [];
    const others = namesakes.filter(
      (student) => !found.includes(student) && !conflictBetween({ ...known[student], number: '' }, identity),
    );
    const allowed = found.filter((student) => namesAllow(known[student], identity));
    if (others.length > 0 && found.every((student) => known[student].name && !namesakes.includes(student))) {
      return doubtful([...found, ...others], "The identifier is one student's, but the name is another's.");
    }
    if (allowed.length === 0) {
      const [kind] = identifiersInCommon(identity, known[found[0]]);
      return doubtful(found, `The ${IDENTIFIER_WORDS[kind]} is the same, but the name differs.`);
    }
    const inCommon = (student: number): number => identifiersInCommon(identity, known[student]).length;
    const [best, next] = allowed.toSorted((a, b) => inCommon(b) - inCommon(a));
    if (next !== undefined && inCommon(next) === inCommon(best)) {
      return doubtful(allowed, 'The identifiers belong to different students.');
    }
    const conflict = conflictBetween(known[best], identity);
    if (conflict)
      return doubtful(allowed, `One identifier is the same, but the ${IDENTIFIER_WORDS[conflict]} differs.`);
    return same(best);
  };
};

const matchNames: Pass = (known, narrowed) => {
  const named = narrowed(byName(known));
  return (identity) => {
    const found = named(identity);
    if (found.length === 0) return null;
    const possible = found.filter((student) => !conflictBetween(known[student], identity));
    if (possible.length === 1) return same(possible[0]);
    if (possible.length > 1) return doubtful(possible, 'Several students have this name.');
    const conflict = conflictBetween(known[found[0]], identity) ?? 'number';
    return doubtful(found, `The name is the same, but the ${IDENTIFIER_WORDS[conflict]} differs.`);
  };
};

const matchSimilar: Pass = (known, narrowed) => {
  const numbered = narrowed(byNumberWithoutZeros(known));
  const byPaddedNumber: Lookup = (identity) =>
    numbered(identity).filter((student) => compareNames(known[student].name, identity.name) !== 'different');
  const lookups = [
    [byPaddedNumber, 'The student number is the same but for its leading zeros.'],
    [narrowed(bySimilarName(known)), 'The name is similar.'],
    [narrowed(byOtherScript(known)), 'The name may be the same one in another script.'],
  ] as const;
  return (identity) => {
    for (const [lookUp, reason] of lookups) {
      const found = lookUp(identity).filter((student) => !conflictBetween(known[student], identity));
      if (found.length > 0) return doubtful(found, reason);
    }
    return null;
  };
};

/** Who each incoming student is. No two of them are the same known student. `areTwo` rules out a pair. */
export function matchStudents(
  known: readonly Identity[],
  incoming: readonly Identity[],
  areTwo: (known: Identity, incoming: Identity) => boolean = () => false,
): StudentMatch[] {
  const narrowed: Narrowing = (lookUp) => (identity) =>
    lookUp(identity).filter((student) => !areTwo(known[student], identity));
  const matches = incoming.map((): StudentMatch | null => null);
  const unmatched = [...known];
  for (const pass of [matchIdentifiersAndNames, matchIdentifiers, matchNames, matchSimilar]) {
    if (!matches.includes(null)) break;
    const match = pass([...unmatched], narrowed);
    const claims = new Map<number, number>();
    for (const [position, identity] of incoming.entries()) {
      if (matches[position]) continue;
      const found = (matches[position] = match(identity));
      if (found?.kind !== 'same') continue;
      const rival = claims.get(found.student);
      claims.set(found.student, position);
      unmatched[found.student] = NOBODY;
      if (rival === undefined) continue;
      matches[position] = matches[rival] = doubtful([found.student], 'Someone else in the file fits just as well.');
    }
  }
  return matches.map((match) => match ?? { kind: 'new' });
}

/** What `a` says of the student, with its gaps filled from `b`. */
export function mergeIdentities(a: Identity, b: Identity): Identity {
  return {
    name: a.name || b.name,
    login: a.login || b.login,
    email: a.email || b.email,
    number: a.number || b.number,
    canvasId: a.canvasId || b.canvasId,
  };
}

/** A different name for each student: "Min-jun Park (2041)" where two share one. */
export function displayNames(students: readonly Identity[]): string[] {
  const plain = students.map((student) => student.name || bestIdentifier(student) || 'Unnamed');
  const identified = tellApart(plain, (position) => bestIdentifier({ ...students[position], name: '' }));
  return tellApart(identified, (_, namesakesBefore) => String(namesakesBefore + 1));
}

/** A different text for each student, to stand for them in a table: the login, if it is known and is theirs alone. */
export function distinctIdentifiers(students: readonly Identity[]): string[] {
  const holders = groupBy(
    students.flatMap((student) => [...new Set(IDENTIFIERS.map((kind) => identifierKey(student[kind])))]),
    (key) => key,
  );
  const best = students.map((student) => {
    const shared = IDENTIFIERS.filter((kind) => holders.get(identifierKey(student[kind]))?.length !== 1);
    const own = { ...student, ...Object.fromEntries(shared.map((kind) => [kind, ''])) };
    return bestIdentifier(own) || bestIdentifier(student);
  });
  return tellApart(best, (_, sharersBefore) => String(sharersBefore + 1), String);
}

/** Adds a detail in brackets to each name that is not unique. */
function tellApart(
  names: string[],
  detailOf: (position: number, namesakesBefore: number) => string,
  keyOf = nameKey,
): string[] {
  const distinct = [...names];
  for (const namesakes of groupBy(names.keys(), (position) => keyOf(names[position])).values()) {
    for (const [before, position] of namesakes.entries()) {
      const detail = namesakes.length === 1 ? '' : detailOf(position, before);
      if (detail && detail !== names[position]) distinct[position] += ` (${detail})`;
    }
  }
  return distinct;
}
