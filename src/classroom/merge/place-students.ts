// Decides which student of the class each of the files' students is.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import type { StudentMatch, Submissions, SubmittedStudent } from '../../answers/types';
import { displayNames, mergeIdentities } from '../../answers/students/roster';
import { areKeptApart, matchInSections } from '../../answers/students/match-in-sections';
import { identifierKey, IDENTIFIERS, NOBODY } from '../../answers/students/identifiers';
import type { Identity } from '../../answers/students/identity';
import { sectionsIn } from '../sections';
import type { Student } from '../types';
import { workDate } from './assignment-defaults';
import { garbledForms } from './legacy-text';
import { inAllSectionsSoFar, sectionsAfter, underClassNames } from './place-sections';
import type { Destination, MergeChoices, PlannedStudent } from './types';

/** A key for all that a file says of a student, under which the teacher's decision is remembered. */
const aliasOf = (identity: Identity): string =>
  JSON.stringify([identity.name, ...IDENTIFIERS.map((kind) => identity[kind])].map(identifierKey));

/** The roster's matches, with the teacher's earlier decisions where it is not sure. */
function matchWithAliases(known: readonly Student[], incoming: readonly SubmittedStudent[]): StudentMatch[] {
  const matches = matchInSections(known, incoming);
  const holders = groupBy(
    known.flatMap(({ aliases = [] }, student) => aliases.map((alias) => ({ alias, student }))),
    ({ alias }) => alias,
  );
  const matched = new Set(matches.flatMap((match) => (match.kind === 'same' ? match.student : [])));
  const aliases = incoming.map(aliasOf);
  return matches.map((match, position) => {
    const { student } =
      holders.get(aliases[position])?.findLast(({ student }) => !areKeptApart(known[student], incoming[position])) ??
      {};
    if (match.kind === 'same' || student === undefined || matched.has(student)) return match;
    if (isSharedName(incoming[position], match)) return match;
    if (aliases.indexOf(aliases[position]) !== aliases.lastIndexOf(aliases[position])) return match;
    matched.add(student);
    return { kind: 'same', student };
  });
}

/** A bare name that fits two students may be the other one's next week. */
const isSharedName = (identity: Identity, match: StudentMatch): boolean =>
  match.kind === 'doubtful' && match.candidates.length > 1 && IDENTIFIERS.every((kind) => !identity[kind]);

/** Where an earlier version garbled a name's accents, the files' spelling takes its place. */
function withNamesMended(students: readonly Student[], incoming: readonly Identity[]): Student[] {
  const mended = new Map(incoming.flatMap(({ name }) => garbledForms(name).map((form) => [form, name] as const)));
  return students.map((student) => ({ ...student, name: mended.get(student.name) ?? student.name }));
}

/** A student whose match is in doubt counts as new until the teacher decides. */
export function placeStudents(
  { students: stored, renamedSections = [] }: Pick<Destination, 'students' | 'renamedSections'>,
  files: Submissions,
  chosen: MergeChoices['students'] = {},
): PlannedStudent[] {
  const incoming = underClassNames(files.students, stored, renamedSections);
  const known = withNamesMended(stored, incoming);
  const sections = new Set(sectionsIn(stored));
  const evidence = {
    date: workDate(files),
    namesKnownSection: sectionsIn(incoming).some((name) => sections.has(name)),
  };
  const byId = new Map(known.map((student) => [student.id, student]));
  const taken = new Set<number>();
  return matchWithAliases(known.map(inAllSectionsSoFar), incoming).map((match, position) => {
    const identity = { ...mergeIdentities(incoming[position], NOBODY), section: incoming[position].section };
    const id = chosen[position] ?? (match.kind === 'same' ? known[match.student].id : 'new');
    const doubt =
      match.kind === 'doubtful'
        ? {
            reason: match.reason,
            candidates: match.candidates.map((student) => known[student].id),
            decided: position in chosen,
          }
        : null;
    if (id === 'new') return { id: null, identity, doubt };
    const student = byId.get(id);
    if (!student) throw new Refusal('That student is no longer in the class.');
    if (taken.has(id)) throw new Refusal(`Two students in the files cannot both be ${displayNames([student])[0]}.`);
    taken.add(id);
    const newAliases = match.kind === 'same' || isSharedName(identity, match) ? [] : [aliasOf(identity)];
    const aliases = [...new Set([...(student.aliases ?? []), ...newAliases])];
    const details = { ...(aliases.length > 0 && { aliases }), ...sectionsAfter(student, incoming[position], evidence) };
    return { id, identity: { ...mergeIdentities(student, identity), ...details }, doubt };
  });
}
