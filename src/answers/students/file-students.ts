// Groups the rows of one file by student. Rows are joined only if neither their names nor their identifiers conflict.
import { groupBy } from '../../common/group-by';
import { someOf } from '../../common/wording';
import type { Attempt } from '../format';
import type { SubmittedStudent } from '../types';
import { conflictBetween, type Identifier, IDENTIFIER_WORDS, identifierKey, IDENTIFIERS } from './identifiers';
import type { Identity } from './identity';
import { arePlainlyTwo, withoutSlips } from './match-in-sections';
import { compareNames, type NameAgreement, nameKey, nameRotations, withOneLetterLess } from './names';
import { mergeIdentities } from './roster';

type StudentRow = Pick<Attempt, 'identity' | 'line' | 'time' | 'section' | 'sectionSource'>;

export interface FileStudent<Row = StudentRow> {
  identity: SubmittedStudent;
  /** Of the student's first row. */
  line: number;
  rows: Row[];
}

/** `student` may be the same person as any of the `candidates`. */
export interface Doubt<Student> {
  student: Student;
  candidates: Student[];
  reason: string;
}

export interface FileStudents<Row> {
  /** In the order of the file. */
  students: FileStudent<Row>[];
  doubts: Doubt<FileStudent<Row>>[];
  notes: string[];
}

/** A key that more students share is ignored: it identifies nobody, and comparing them all takes quadratic time. */
const MOST_COMPARED = 60;

/** The most trusted first. Empty where the row has none of that kind. */
function keysOf(identity: Identity): string[] {
  const identifiers = IDENTIFIERS.map((kind) => identity[kind] && `${kind}:${identifierKey(identity[kind])}`);
  return [...identifiers, identity.name && `name:${nameKey(identity.name) || identity.name}`];
}

const sharedKind = (a: Identity, b: Identity): Identifier | undefined =>
  IDENTIFIERS.find((kind) => a[kind] && identifierKey(a[kind]) === identifierKey(b[kind]));

/** Of the students who share a row's most trusted key, those whose name and other identifiers fit it too. */
function fitting<Student extends FileStudent>(sharing: Student[], identity: Identity): Student[] {
  const agreementWith = (student: Student): NameAgreement => compareNames(student.identity.name, identity.name);
  const namesakes = sharing.filter((student) => agreementWith(student) === 'same');
  if (namesakes.length > 0) return namesakes;
  return sharing.filter((student) => {
    const agreement = agreementWith(student);
    return (agreement === 'unknown' || agreement === 'abbreviated') && !conflictBetween(student.identity, identity);
  });
}

/** Why two students may be one, if they may. `isTyped` says that students filled in their own names and numbers. */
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
  const conflictIsMoreTrusted = agreement === 'unknown' && IDENTIFIERS.indexOf(conflict) < IDENTIFIERS.indexOf(shared);
  return conflictIsMoreTrusted ? undefined : `${start}, but the ${IDENTIFIER_WORDS[conflict]} differs.`;
}

class StudentsByKey<Student> {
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

/**
 * Keys under which a typed name meets the same name with a letter more or less, or with its words in another order.
 * A lookup swaps the two tags, so that a whole name finds a shortened one, but two shortened names do not meet.
 */
function typoKeys({ name }: Identity, ownTag: string, shorterTag: string): string[] {
  return [
    `${ownTag}:${nameKey(name)}`,
    ...withOneLetterLess(name).map((key) => `${shorterTag}:${key}`),
    ...nameRotations(name).map((key) => `rotated:${key}`),
  ];
}

export function findFileStudents<Row extends StudentRow>(rows: Row[], file: string): FileStudents<Row> {
  const isTyped = rows.some(({ time }) => time);
  const alikeRows = [...groupBy(rows, ({ identity, section }) => [...keysOf(identity), section].join('\n')).values()];
  const firstRows = alikeRows.map((alike) => alike.reduce((a, b) => (b.line < a.line ? b : a)));
  const identities = withoutSlips(
    [],
    firstRows.map(({ identity, section, sectionSource }) => ({ ...identity, section, sectionSource })),
  );
  // Rows with the best identifiers and the longest names come first, so that sparser rows can be matched to them.
  const groups = alikeRows
    .map((alike, at) => {
      const keys = keysOf(alike[0].identity);
      return {
        alike,
        identity: identities[at],
        line: firstRows[at].line,
        keys,
        bestKey: keys.findIndex(Boolean),
        letters: nameKey(alike[0].identity.name).length,
      };
    })
    .sort((a, b) => a.bestKey - b.bestKey || b.letters - a.letters || a.alike[0].line - b.alike[0].line);

  const byKey = new StudentsByKey<FileStudent<Row>>();
  const students = new Set<FileStudent<Row>>();
  const doubts: Doubt<FileStudent<Row>>[] = [];
  const shared = new Map<string, { kind: Identifier; value: string }>();
  for (const { alike, identity, line, keys, bestKey } of groups) {
    const mayBe = (other: FileStudent): boolean => !arePlainlyTwo(other.identity, identity);
    const found = fitting(byKey.of([keys[bestKey]]).filter(mayBe), identity);
    const student = found.length === 1 ? found[0] : { identity, line, rows: [] };
    const mayHaveTypo = isTyped && bestKey === IDENTIFIERS.length;
    if (found.length !== 1) {
      const others = byKey.of([...keys, ...(mayHaveTypo ? typoKeys(identity, 'shorter', 'whole') : [])]).filter(mayBe);
      const reasonFor = (other: FileStudent): string | undefined => reasonToAsk(other.identity, identity, isTyped);
      const reason = others.map(reasonFor).find(Boolean);
      if (reason) doubts.push({ student, candidates: others.filter(reasonFor), reason });
      for (const other of others.filter((other) => !reasonFor(other))) {
        const kind = sharedKind(other.identity, identity);
        if (kind) shared.set(`${kind}:${identifierKey(identity[kind])}`, { kind, value: identity[kind] });
      }
    }
    student.identity = {
      ...mergeIdentities(student.identity, identity),
      section: student.identity.section ?? identity.section,
    };
    student.line = Math.min(student.line, line);
    byKey.add([...keys, ...(mayHaveTypo ? typoKeys(identity, 'whole', 'shorter') : [])], student);
    student.rows = student.rows.concat(alike);
    students.add(student);
  }

  return {
    students: [...students].sort((a, b) => a.line - b.line),
    doubts,
    notes: [...groupBy(shared.values(), ({ kind }) => kind)].map(
      ([kind, values]) =>
        `Different students in ${file} have the same ${IDENTIFIER_WORDS[kind]} (${someOf(values.map(({ value }) => value))}), and are kept apart.`,
    ),
  };
}
