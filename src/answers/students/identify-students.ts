// Finds the students in a set of files, and the student of each row. What is uncertain is returned as a doubt.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Attempt } from '../format';
import type { FileDoubt, Sameness, SubmittedStudent } from '../types';
import { type Doubt, type FileStudent, type FileStudents, findFileStudents } from './file-students';
import { NOBODY } from './identifiers';
import type { Identity } from './identity';
import { matchInSections } from './match-in-sections';
import { doubtfulRows, type FileRow } from './repeated-rows';
import { displayNames, mergeIdentities } from './roster';
import { sectionGivenBy } from './sections';
import { type AttemptRow, nameUnnamedRows } from './unnamed-rows';

export interface FileAttempts {
  name: string;
  attempts: Attempt[];
  /** The position of each of the file's questions among those of all the files. */
  places: number[];
}

interface IdentifiedStudents {
  students: SubmittedStudent[];
  /** Each attempt's student, as a position in `students`. */
  owners: Map<Attempt, number>;
  doubts: FileDoubt[];
  notes: string[];
}

type PlacedDoubt = Doubt<number> & { file: string; presumed?: boolean };

/** Rosters should come first, since they spell names best and link the identifiers of different systems. */
export function identifyStudents(files: FileAttempts[], sameness: Sameness = {}): IdentifiedStudents {
  const students: SubmittedStudent[] = [];
  const owners = new Map<Attempt, number>();
  const doubts: PlacedDoubt[] = [];
  const notes: string[] = [];
  const unnamedCounts = new Map<number | undefined, number>();
  for (const file of files) {
    const named = nameUnnamedRows(file, unnamedCounts);
    const own = findFileStudents(named.rows, file.name);
    const joined = joinStudents(students, own);
    for (const [{ rows }, position] of joined.positions) for (const { attempt } of rows) owners.set(attempt, position);
    for (const doubt of joined.doubts) doubts.push({ ...doubt, file: file.name });
    notes.push(...named.notes, ...own.notes);
  }

  for (const [student, rows] of groupBy(files.flatMap(rowsOf), ({ attempt }) => owners.get(attempt) as number)) {
    for (const { rows: part, reason, presumed } of doubtfulRows(students[student], rows)) {
      const position = students.push(students[student]) - 1;
      const candidates = [owners.get(part[0].attempt) as number];
      doubts.push({ student: position, candidates, reason, presumed, file: part[0].file });
      for (const { attempt } of part) owners.set(attempt, position);
    }
  }

  const described = describeDoubts(students, doubts);
  const settled = settleDoubts(students, described, sameness);
  for (const [attempt, student] of owners) owners.set(attempt, settled.positions[student]);
  const attemptsOf = groupBy(owners.keys(), (attempt) => owners.get(attempt));
  const withSections = settled.students.map((student, position) => ({
    ...mergeIdentities(student, NOBODY),
    ...sectionGivenBy(attemptsOf.get(position) ?? []),
  }));
  return { students: withSections, owners, doubts: described, notes };
}

function rowsOf({ name, attempts, places }: FileAttempts, fileNumber: number): FileRow[] {
  const hasRowPerStudent = places.length < 2 || attempts.some(({ answers }) => answers.size > 1);
  const allQuestions = places.length > 0 ? places : [-1 - fileNumber];
  // Numbers that run through the whole file count the responses, and not each student's attempts.
  const countsResponses =
    new Set(attempts.map(({ number }) => number)).size === attempts.length &&
    attempts.some(({ identity }) => identity.name !== attempts[0].identity.name);
  return attempts.map((attempt) => ({
    file: name,
    attempt,
    number: countsResponses ? undefined : attempt.number,
    questions: hasRowPerStudent ? allQuestions : [...attempt.answers.keys()].map((question) => places[question]),
  }));
}

/** Adds a file's new students to `students`, and gives the position there of each of the file's students. */
function joinStudents(
  students: SubmittedStudent[],
  incoming: FileStudents<AttemptRow>,
): { positions: Map<FileStudent<AttemptRow>, number>; doubts: Doubt<number>[] } {
  const identities = incoming.students.map(({ identity, rows }) => ({ ...identity, ...sectionGivenBy(rows) }));
  const knownCount = students.length;
  const positions = new Map<FileStudent<AttemptRow>, number>();
  const doubts: Doubt<number>[] = [];
  for (const [at, match] of matchInSections(students, identities).entries()) {
    const student = match.kind === 'same' ? match.student : students.length;
    const before: SubmittedStudent = match.kind === 'same' ? students[student] : NOBODY;
    students[student] = {
      ...mergeIdentities(before, identities[at]),
      section: before.section ?? identities[at].section,
    };
    positions.set(incoming.students[at], student);
    if (match.kind === 'doubtful') doubts.push({ student, candidates: match.candidates, reason: match.reason });
  }
  const positionOf = (student: FileStudent<AttemptRow>): number => positions.get(student) as number;
  for (const doubt of incoming.doubts) {
    const student = positionOf(doubt.student);
    // If an earlier file has both as separate students, there is no doubt.
    const candidates = doubt.candidates.map(positionOf).filter((other) => Math.max(student, other) >= knownCount);
    if (candidates.length > 0) doubts.push({ student, candidates, reason: doubt.reason });
  }
  return { positions, doubts };
}

/** Merges the doubts about each student into one, worded for the teacher. */
function describeDoubts(students: Identity[], doubts: PlacedDoubt[]): FileDoubt[] {
  const names = doubts.length > 0 ? displayNames(students) : [];
  return [...groupBy(doubts, ({ student }) => student)].map(([position, own]) => {
    const [{ file, reason, presumed = false }] = own;
    const candidates = [...new Set(own.flatMap((doubt) => doubt.candidates))].map((other) => ({
      position: other,
      name: names[other],
    }));
    const others = `${candidates.length > 1 ? 'one of ' : ''}${someOf(candidates.map(({ name }) => name))}`;
    const note = presumed
      ? `${reason} Both are taken as "${students[position].name}". If they are two students, add a column of student numbers.`
      : `"${names[position]}" in ${file} is kept as a separate student, but may be ${others}. ${reason}`;
    return { position, name: names[position], candidates, reason, presumed, note };
  });
}

/** Merges the students who are said or presumed to be the same. `positions` gives each old position's new one. */
function settleDoubts(
  students: Identity[],
  doubts: FileDoubt[],
  sameness: Sameness,
): { students: Identity[]; positions: number[] } {
  const presumptions = doubts
    .filter(({ presumed }) => presumed)
    .map((doubt) => [doubt.position, doubt.candidates[0].position]);
  const settled: Sameness = { ...Object.fromEntries(presumptions), ...sameness };
  const doubtAt = new Map(doubts.map((doubt) => [doubt.position, doubt]));
  const identities = [...students];
  const parents = [...students.keys()];
  const rootOf = (student: number): number => (parents[student] === student ? student : rootOf(parents[student]));
  for (const [position, other] of Object.entries(settled)) {
    if (other === 'new') continue;
    if (!doubtAt.get(Number(position))?.candidates.some((candidate) => candidate.position === other)) {
      throw new Refusal('The files have changed since you said who their students are. Add them again.');
    }
    const kept = rootOf(other);
    const joining = rootOf(Number(position));
    identities[kept] = mergeIdentities(identities[kept], identities[joining]);
    parents[joining] = kept;
  }
  const roots = parents.filter((parent, student) => parent === student);
  const places = new Map(roots.map((root, place) => [root, place]));
  return {
    students: roots.map((root) => identities[root]),
    positions: students.map((_, student) => places.get(rootOf(student)) as number),
  };
}
