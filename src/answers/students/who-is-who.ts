/** The students of a set of files, and whose each row is. What is not certain comes back as a doubt. */
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Attempt } from '../format';
import type { FileDoubt, Sameness } from '../types';
import { type Doubt, findFileStudents } from './file-students';
import type { Identity } from './identity';
import { doubtfulParts, type FileRow } from './repeated-rows';
import { displayNames, matchStudents, mergeIdentities } from './roster';
import { nameTheUnnamed } from './unnamed-rows';

export interface FileAttempts {
  name: string;
  attempts: Attempt[];
  /** The position of each of the file's questions among those of all the files. */
  places: number[];
}

export interface WhoIsWho {
  students: Identity[];
  /** A position in `students`. */
  owners: Map<Attempt, number>;
  doubts: FileDoubt[];
  notes: string[];
}

type PlacedDoubt = Doubt & { file: string; presumed?: boolean };

/** Rosters should come first, since they spell names best and link the identifiers of different systems. */
export function whoIsWho(files: FileAttempts[], sameness: Sameness = {}): WhoIsWho {
  const students: Identity[] = [];
  const owners = new Map<Attempt, number>();
  const doubts: PlacedDoubt[] = [];
  const notes: string[] = [];
  const unnamedCounts = new Map<number | undefined, number>();
  for (const file of files) {
    const named = nameTheUnnamed(file, unnamedCounts);
    const rows = file.attempts.map(({ line, time }, at) => ({ line, time, identity: named.identities[at] }));
    const own = findFileStudents(rows, file.name);
    const joined = joinStudents(students, own);
    for (const [at, attempt] of file.attempts.entries()) owners.set(attempt, joined.positions[own.owners[at]]);
    for (const doubt of joined.doubts) doubts.push({ ...doubt, file: file.name });
    notes.push(...named.notes, ...own.notes);
  }

  for (const [student, rows] of groupBy(files.flatMap(rowsOf), ({ attempt }) => owners.get(attempt) as number)) {
    for (const { rows: part, reason, presumed } of doubtfulParts(students[student], rows)) {
      const position = students.push(students[student]) - 1;
      const candidates = [owners.get(part[0].attempt) as number];
      doubts.push({ student: position, candidates, reason, presumed, file: part[0].file });
      for (const { attempt } of part) owners.set(attempt, position);
    }
  }

  const asked = describeDoubts(students, doubts);
  const united = unite(students, asked, sameness);
  for (const [attempt, student] of owners) owners.set(attempt, united.positions[student]);
  return { students: united.students, owners, doubts: asked, notes };
}

function rowsOf({ name, attempts, places }: FileAttempts, fileNumber: number): FileRow[] {
  const hasRowPerStudent = places.length < 2 || attempts.some(({ answers }) => answers.size > 1);
  const everything = places.length > 0 ? places : [-1 - fileNumber];
  // Numbers that run through the whole file count the responses, and not each student's attempts.
  const countsResponses =
    new Set(attempts.map(({ number }) => number)).size === attempts.length &&
    attempts.some(({ identity }) => identity.name !== attempts[0].identity.name);
  return attempts.map((attempt) => ({
    file: name,
    attempt,
    number: countsResponses ? undefined : attempt.number,
    slots: hasRowPerStudent ? everything : [...attempt.answers.keys()].map((question) => places[question]),
  }));
}

/** Adds those of one more file who are not yet among `students`, and gives everyone's position there. */
function joinStudents(
  students: Identity[],
  incoming: { students: Identity[]; doubts: Doubt[] },
): { positions: number[]; doubts: Doubt[] } {
  const matches = matchStudents(students, incoming.students);
  const positions = matches.map((match, at) => {
    if (match.kind !== 'same') return students.push(incoming.students[at]) - 1;
    students[match.student] = mergeIdentities(students[match.student], incoming.students[at]);
    return match.student;
  });
  const betweenFiles = matches.flatMap((match, at) =>
    match.kind === 'doubtful' ? { student: positions[at], candidates: match.candidates, reason: match.reason } : [],
  );
  // Two whom an earlier file has as two students are two.
  const withinFile = incoming.doubts.flatMap(({ student, candidates, reason }) => {
    const open = candidates.filter((other) => matches[student].kind !== 'same' || matches[other].kind !== 'same');
    return open.length > 0 ? { student: positions[student], candidates: open.map((at) => positions[at]), reason } : [];
  });
  return { positions, doubts: [...betweenFiles, ...withinFile] };
}

/** One question for each student. */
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

/** The students once the doubts are settled, and where each has gone. */
function unite(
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
