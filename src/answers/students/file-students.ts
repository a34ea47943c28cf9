/** Which rows of one file are one student's. Rows are joined only where nothing speaks against it. */
import { groupBy } from '../../common/group-by';
import { someOf } from '../../common/wording';
import type { Attempt } from '../format';
import { conflictBetween, type Identifier, IDENTIFIER_WORDS, identifierKey, IDENTIFIERS } from './identifiers';
import type { Identity } from './identity';
import { compareNames, type NameAgreement, nameKey, nameRotations, withOneLetterLess } from './names';
import { mergeIdentities } from './roster';

/** The student at one position may be any of those at the others. */
export interface Doubt {
  student: number;
  candidates: number[];
  reason: string;
}

export interface FileStudents {
  /** In the order of the file. */
  students: Identity[];
  /** For each row, a position in `students`. */
  owners: number[];
  doubts: Doubt[];
  notes: string[];
}

type StudentRow = Pick<Attempt, 'identity' | 'line' | 'time'>;

interface Student {
  identity: Identity;
  line: number;
}

/** A key that more students have says nothing, and following it would take quadratic time. */
const MOST_COMPARED = 60;

/** The most trusted first. Empty where the row has none of that kind. */
function keysOf(identity: Identity): string[] {
  const identifiers = IDENTIFIERS.map((kind) => identity[kind] && `${kind}:${identifierKey(identity[kind])}`);
  return [...identifiers, identity.name && `name:${nameKey(identity.name) || identity.name}`];
}

const sharedKind = (a: Identity, b: Identity): Identifier | undefined =>
  IDENTIFIERS.find((kind) => a[kind] && identifierKey(a[kind]) === identifierKey(b[kind]));

/** Those of `sharing`, who have the row's most trusted key, that the row is surely from. */
function fitting(sharing: Student[], identity: Identity): Student[] {
  const agreementWith = (student: Student): NameAgreement => compareNames(student.identity.name, identity.name);
  const namesakes = sharing.filter((student) => agreementWith(student) === 'same');
  if (namesakes.length > 0) return namesakes;
  return sharing.filter((student) => {
    const agreement = agreementWith(student);
    return (agreement === 'unknown' || agreement === 'abbreviated') && !conflictBetween(student.identity, identity);
  });
}

/** Why two students who were kept apart may be one, if they may. `isTyped` says that students wrote the rows themselves. */
function reasonToAsk(a: Identity, b: Identity, isTyped: boolean): string | undefined {
  const shared = sharedKind(a, b);
  const conflict = conflictBetween(a, b);
  const agreement = compareNames(a.name, b.name);
  if (conflict === 'canvasId' || agreement === 'different') return undefined;
  if (!shared) {
    if (agreement === 'unknown') return undefined;
    if (!conflict) return agreement === 'same' ? 'The name is the same.' : 'The name is similar.';
    const mayBeMistyped = isTyped && conflict === 'number' && agreement === 'same';
    return mayBeMistyped ? 'The name is the same, but the student number differs.' : undefined;
  }
  const start = `The ${IDENTIFIER_WORDS[shared]} is the same`;
  if (agreement !== 'same' && agreement !== 'unknown') return `${start}, but the name is written differently.`;
  if (!conflict) return `${start}.`;
  const isOutweighed = agreement === 'unknown' && IDENTIFIERS.indexOf(conflict) < IDENTIFIERS.indexOf(shared);
  return isOutweighed ? undefined : `${start}, but the ${IDENTIFIER_WORDS[conflict]} differs.`;
}

/** The students who have each key. */
class Holders {
  private readonly lists = new Map<string, Set<Student>>();

  add(keys: string[], student: Student): void {
    for (const key of keys.filter(Boolean)) {
      this.lists.set(key, (this.lists.get(key) ?? new Set<Student>()).add(student));
    }
  }

  of(keys: string[]): Student[] {
    const lists = keys.flatMap((key) => this.lists.get(key) ?? []).filter(({ size }) => size <= MOST_COMPARED);
    return [...new Set(lists.flatMap((list) => [...list]))];
  }
}

/** Where students type nothing but their name, a second attempt may have a letter more or less, or be turned round. */
function slipKeys({ name }: Identity, ownTag: string, shorterTag: string): string[] {
  return [
    `${ownTag}:${nameKey(name)}`,
    ...withOneLetterLess(name).map((key) => `${shorterTag}:${key}`),
    ...nameRotations(name).map((key) => `turned:${key}`),
  ];
}

export function findFileStudents(rows: StudentRow[], file: string): FileStudents {
  const isTyped = rows.some(({ time }) => time);
  // The rows that say most of a student come first, so that those which say less can be fitted to them.
  const groups = [...groupBy(rows, ({ identity }) => keysOf(identity).join('\n')).values()]
    .map((alike) => {
      const keys = keysOf(alike[0].identity);
      return { alike, keys, trust: keys.findIndex(Boolean), letters: nameKey(alike[0].identity.name).length };
    })
    .sort((a, b) => a.trust - b.trust || b.letters - a.letters || a.alike[0].line - b.alike[0].line);

  const holders = new Holders();
  const owners = new Map<StudentRow, Student>();
  const doubts: { student: Student; candidates: Student[]; reason: string }[] = [];
  const shared = new Map<string, { kind: Identifier; value: string }>();
  for (const { alike, keys, trust } of groups) {
    const { identity, line } = alike.reduce((a, b) => (b.line < a.line ? b : a));
    const found = fitting(holders.of([keys[trust]]), identity);
    const student = found.length === 1 ? found[0] : { identity, line };
    const mayHaveSlip = isTyped && trust === IDENTIFIERS.length;
    if (found.length !== 1) {
      const others = holders.of([...keys, ...(mayHaveSlip ? slipKeys(identity, 'shorter', 'whole') : [])]);
      const reasons = others.map((other) => reasonToAsk(other.identity, identity, isTyped));
      const reason = reasons.find(Boolean);
      if (reason) doubts.push({ student, candidates: others.filter((_, at) => reasons[at]), reason });
      for (const other of others.filter((_, at) => !reasons[at])) {
        const kind = sharedKind(other.identity, identity);
        if (kind) shared.set(`${kind}:${identifierKey(identity[kind])}`, { kind, value: identity[kind] });
      }
    }
    student.identity = mergeIdentities(student.identity, identity);
    student.line = Math.min(student.line, line);
    holders.add([...keys, ...(mayHaveSlip ? slipKeys(identity, 'whole', 'shorter') : [])], student);
    for (const row of alike) owners.set(row, student);
  }

  const students = [...new Set(owners.values())].sort((a, b) => a.line - b.line);
  const positions = new Map(students.map((student, position) => [student, position]));
  const positionOf = (student?: Student): number => positions.get(student as Student) as number;
  return {
    students: students.map(({ identity }) => identity),
    owners: rows.map((row) => positionOf(owners.get(row))),
    doubts: doubts.map(({ student, candidates, reason }) => ({
      student: positionOf(student),
      candidates: candidates.map(positionOf),
      reason,
    })),
    notes: [...groupBy(shared.values(), ({ kind }) => kind)].map(
      ([kind, values]) =>
        `Different students in ${file} have the same ${IDENTIFIER_WORDS[kind]} (${someOf(values.map(({ value }) => value))}), and are kept apart.`,
    ),
  };
}
