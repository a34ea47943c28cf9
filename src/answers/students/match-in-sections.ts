// A section identifies nobody, but it tells students apart: first names and roll numbers come back in every section.
import { groupBy } from '../../common/group-by';
import type { StudentMatch, SubmittedStudent } from '../types';
import { conflictBetween, identifiersInCommon, isRollNumber } from './identifiers';
import type { Identity } from './identity';
import { compareNames, isLatin, nameWords } from './names';
import { matchStudents } from './roster';
import { sectionsOf } from './section-names';

/** Fewer namesakes than this in another section are chance, and not the same students grouped in another way. */
const FEWEST_REGROUPED = 3;

function areInOtherSections(a: SubmittedStudent, b: SubmittedStudent): boolean {
  const own = sectionsOf(a);
  return Boolean(a.section && b.section) && !sectionsOf(b).some((section) => own.includes(section));
}

const shareLastingIdentifier = (a: Identity, b: Identity): boolean =>
  identifiersInCommon(a, b).some((kind) => kind === 'canvasId' || !isRollNumber(a[kind]));

/** A student who moves gets another roll number, but keeps her name and her other identifiers. */
function mayHaveMoved(a: Identity, b: Identity): boolean {
  const isFull = (name: string): boolean => nameWords(name).length > 1 || (name !== '' && !isLatin(name));
  return (
    isFull(a.name) &&
    isFull(b.name) &&
    ['same', 'shortened', 'similar'].includes(compareNames(a.name, b.name)) &&
    !conflictBetween(isRollNumber(a.number) ? { ...a, number: '' } : a, b)
  );
}

/** They are in other sections, and no identifier but a roll number ties them. */
export const areKeptApart = (a: SubmittedStudent, b: SubmittedStudent): boolean =>
  areInOtherSections(a, b) && !shareLastingIdentifier(a, b);

/** Nor does a full name, so there is nothing to ask. */
export const arePlainlyTwo = (a: SubmittedStudent, b: SubmittedStudent): boolean =>
  areKeptApart(a, b) && !mayHaveMoved(a, b);

/** A section that only one student has typed is more likely a slip than a section. */
export function withoutSlips(
  known: readonly SubmittedStudent[],
  incoming: readonly SubmittedStudent[],
): SubmittedStudent[] {
  const members = groupBy([...known, ...incoming].flatMap(sectionsOf), (section) => section);
  const isSlip = (student: SubmittedStudent): boolean =>
    student.sectionSource === 'typed' && sectionsOf(student).every((section) => members.get(section)?.length === 1);
  return incoming.map((student) => (isSlip(student) ? { ...student, section: undefined } : student));
}

/** As `matchStudents`, but a student of another section is taken only on a lasting identifier, or asked about. */
export function matchInSections(
  known: readonly SubmittedStudent[],
  students: readonly SubmittedStudent[],
): StudentMatch[] {
  const incoming = withoutSlips(known, students);
  const matches = matchStudents(known, incoming, areKeptApart);
  const unmatched = [...incoming.keys()].filter((at) => matches[at].kind === 'new' && incoming[at].section);
  if (unmatched.length === 0 || !known.some(({ section }) => section)) return matches;

  const taken = new Set(matches.flatMap((match) => (match.kind === 'same' ? known[match.student] : [])));
  const elsewhere = matchStudents(
    known,
    unmatched.map((at) => incoming[at]),
    (student) => taken.has(student),
  );
  const namesakes = elsewhere.filter(({ kind }, place) => kind === 'same' && incoming[unmatched[place]].name).length;
  const isRegrouped = namesakes >= FEWEST_REGROUPED && namesakes > incoming.length / 2;
  for (const [place, match] of elsewhere.entries()) {
    if (match.kind === 'new') continue;
    const student = incoming[unmatched[place]];
    const found = match.kind === 'same' ? [match.student] : match.candidates;
    const moved = found.filter((other) => mayHaveMoved(known[other], student));
    const candidates = isRegrouped ? found : moved;
    if (candidates.length === 0) continue;
    const reason = `The name fits, but one is in "${known[candidates[0]].section}" and the other in "${student.section}".`;
    const isSettled = isRegrouped && (match.kind === 'doubtful' || moved.length > 0);
    matches[unmatched[place]] = isSettled ? match : { kind: 'doubtful', candidates, reason };
  }
  return matches;
}
