import { notesOnRows } from '../notes';
import { mergeIdentities } from './roster';
import { conflictBetween, identifierKey, IDENTIFIERS, NOBODY } from './identifiers';
import { nameKey } from './names';
import type { Identity } from './identity';
import type { Attempt } from '../format';

export interface FileStudents {
  /** In the order of the file. */
  students: Identity[];
  /** For each attempt, a position in `students`. */
  owners: number[];
  notes: string[];
}

/** The most trusted first. */
function keysOf(identity: Identity): string[] {
  const identifiers = IDENTIFIERS.map((kind) => identity[kind] && `${kind}:${identifierKey(identity[kind])}`);
  return [...identifiers, identity.name && `name:${nameKey(identity.name) || identity.name}`];
}

/** Finds which rows of one file are one student's: those that share the most trusted thing that either has. */
export function findFileStudents(attempts: Attempt[], file: string): FileStudents {
  const { identities, notes } = nameTheUnnamed(attempts, file);
  const rows = identities.map((identity, at) => ({ identity, at, keys: keysOf(identity), line: attempts[at].line }));
  const trust = ({ keys }: (typeof rows)[number]): number => keys.findIndex(Boolean);

  type Found = { identity: Identity; line: number };
  const holders = new Map<string, Set<Found>>();
  const owners: Found[] = [];
  for (const row of rows.toSorted((a, b) => trust(a) - trust(b) || a.line - b.line)) {
    const { identity, keys, line } = row;
    const sharing = [...(holders.get(keys[trust(row)]) ?? [])];
    const fitting =
      sharing.length > 1 ? sharing.filter((other) => !conflictBetween(other.identity, identity)) : sharing;
    const student = fitting.length === 1 ? fitting[0] : { identity, line };
    // A row that could be either of two namesakes is neither, and the rows like it are its own.
    if (fitting.length > 1) holders.delete(keys[trust(row)]);
    const fullerName = identity.name.length > student.identity.name.length ? identity.name : student.identity.name;
    student.identity = { ...mergeIdentities(student.identity, identity), name: fullerName };
    student.line = Math.min(student.line, line);
    for (const key of keys.filter(Boolean)) holders.set(key, (holders.get(key) ?? new Set<Found>()).add(student));
    owners[row.at] = student;
  }

  const students = [...new Set(owners)].sort((a, b) => a.line - b.line);
  const positions = new Map(students.map((student, position) => [student, position]));
  return {
    students: students.map(({ identity }) => identity),
    owners: owners.map((student) => positions.get(student) ?? 0),
    notes,
  };
}

/** Without names, the first answer to each question is taken as one student's, the second as another's, and so on. */
function nameTheUnnamed(attempts: Attempt[], file: string): { identities: Identity[]; notes: string[] } {
  const unnamed = attempts.filter(({ identity }) => !Object.values(identity).some(Boolean));
  const everyone = unnamed.length === attempts.length;
  const counts = new Map<number | undefined, number>();
  const names = new Map<Attempt, string>();
  for (const attempt of unnamed.toSorted((a, b) => a.line - b.line)) {
    const question = attempt.answers.size === 1 ? [...attempt.answers.keys()][0] : undefined;
    counts.set(question, (counts.get(question) ?? 0) + 1);
    names.set(attempt, `${everyone ? 'Student' : 'Unnamed'} ${counts.get(question)}`);
  }
  const identities = attempts.map((attempt) => {
    const name = names.get(attempt);
    return name ? { ...NOBODY, name } : attempt.identity;
  });
  const notes =
    everyone && unnamed.length > 0
      ? [`${file} names no students, so the first answer to each question is given to "Student 1", and so on.`]
      : notesOnRows(file, unnamed, 'no student is named, so kept under "Unnamed 1" and so on');
  return { identities, notes };
}
