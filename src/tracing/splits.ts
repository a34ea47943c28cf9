import { groupBy } from '../common/group-by';
import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { countOf } from '../common/wording';
import { historyLength, type Log, type Part } from './log';

/** Students, by their index in the log. */
export interface Fold {
  fold: number;
  train: number[];
  valid: number[];
  test: number[];
  /** In a split by time, where validation and the test start. A student can then be in all three. */
  cuts?: { valid: number; test: number };
}

export interface Split {
  description: string;
  folds: Fold[];
  notes?: string[];
}

/** pyKT leaves out a student with a shorter history. */
const PYKT_SHORTEST = 3;

/** The order depends on the students' names alone, so runs with different seeds share their folds. */
function inRandomOrder(log: Log, students: number[]): number[] {
  const byName = students.toSorted((a, b) => (log.students[a] < log.students[b] ? -1 : 1));
  return new Random('split').shuffled(byName);
}

function holdOutAnEighth(log: Log, students: number[]): Pick<Fold, 'train' | 'valid'> {
  const shuffled = inRandomOrder(log, students);
  const heldOut = students.length > 1 ? Math.ceil(students.length / 8) : 0;
  return { valid: shuffled.slice(0, heldOut), train: shuffled.slice(heldOut) };
}

/** Each group is the test once, while the next one validates. */
function rotate(log: Log, groups: number[][], numbers = groups.map((_, index) => index + 1)): Fold[] {
  return groups.map((test, index) => {
    const [valid, ...rest] = groups.slice(index + 1).concat(groups.slice(0, index));
    const others = rest.length > 0 ? { valid, train: rest.flat() } : holdOutAnEighth(log, valid);
    return { fold: numbers[index], test, ...others };
  });
}

/** Deals the students into groups whose sizes differ by one at most. */
function seededGroups(log: Log, students: number[], count: number): number[][] {
  const groups = Array.from({ length: count }, (): number[] => []);
  inRandomOrder(log, students).forEach((student, place) => groups[place % count].push(student));
  return groups;
}

function checkFoldCount(count: number): void {
  if (!Number.isInteger(count) || count < 2) throw new Refusal(`Cross-validation needs 2 folds or more, not ${count}.`);
}

export function seededFolds(log: Log, count: number, students = [...log.students.keys()]): Split {
  checkFoldCount(count);
  if (count > students.length) {
    throw new Refusal(
      `The log has ${countOf(students.length, 'student')}, too few for ${count} folds by student. Use fewer folds or more students.`,
    );
  }
  return { description: `${count} seeded folds by student`, folds: rotate(log, seededGroups(log, students, count)) };
}

/** The students in each part of the files' own split. `groups` are its folds, which have those `numbers`. */
function givenParts(
  { parts }: Log,
  students: number[],
): Omit<Fold, 'fold'> & { groups: number[][]; numbers: number[] } {
  const byPart = groupBy(parts ? students : [], (student) => parts?.[student] as Part);
  const studentsIn = (part: Part): number[] => byPart.get(part) ?? [];
  const numbers = [...byPart.keys()].flatMap((part) => (part.startsWith('fold') ? [Number(part.slice(4))] : []));
  const groups = numbers.sort((a, b) => a - b).map((number) => studentsIn(`fold${number}`));
  return { train: studentsIn('train'), valid: studentsIn('valid'), test: studentsIn('test'), groups, numbers };
}

/** One test for every fold, while each group validates in turn. */
function validateInTurn(log: Log, test: number[], groups: number[][], numbers?: number[]): Fold[] {
  return rotate(log, groups, numbers).map(({ fold, test: valid, valid: next, train }) => {
    return { fold, test, valid, train: [...next, ...train] };
  });
}

/** The split that the files themselves give, if they give a usable one. */
export function givenSplit(log: Log, students = [...log.students.keys()]): Split | undefined {
  const { train, valid, test, groups, numbers } = givenParts(log, students);
  if (groups.length > 1 && train.length + valid.length === 0) {
    if (test.length === 0)
      return { description: `the ${groups.length} given folds`, folds: rotate(log, groups, numbers) };
    return {
      description: `the given test students, with each of ${groups.length} given folds validating in turn`,
      folds: validateInTurn(log, test, groups, numbers),
    };
  }
  const training = [...train, ...groups.flat()];
  if (test.length === 0 || training.length === 0) return undefined;
  if (valid.length > 0) {
    return {
      description: 'the given training, validation and test students',
      folds: [{ fold: 1, train: training, valid, test }],
    };
  }
  return {
    description: 'the given training and test students, with an eighth of the former held out for validation',
    folds: [{ fold: 1, test, ...holdOutAnEighth(log, training) }],
  };
}

/** pyKT's split: one set of test students, and folds of the others. Whatever the files give of that is kept. */
export function pyktSplit(log: Log, count: number, candidates = [...log.students.keys()]): Split {
  const students = candidates.filter((student) => historyLength(log, student) >= PYKT_SHORTEST);
  const short = candidates.length - students.length;
  const notes = short > 0 ? [`Left out ${countOf(short, 'student')} with fewer than ${PYKT_SHORTEST} responses.`] : [];

  const given = givenParts(log, students);
  const hasTest = given.test.length > 0 && given.test.length < students.length;
  const whole =
    hasTest &&
    (given.valid.length > 0 || (given.train.length === 0 && given.groups.length > 1)) &&
    givenSplit(log, students);
  if (whole) return { ...whole, notes };

  const test = hasTest ? given.test : inRandomOrder(log, students).slice(0, Math.floor(students.length / 5));
  const tested = new Set(test);
  const others = students.filter((student) => !tested.has(student));
  const rest = givenParts(log, others);
  const hasFolds = rest.groups.length > 1 && rest.groups.flat().length === others.length;
  if (!hasFolds) checkFoldCount(count);
  if (test.length === 0 || (!hasFolds && others.length < count)) {
    throw new Refusal(
      `The log has ${countOf(students.length, 'student')} with ${PYKT_SHORTEST} responses or more, too few for a test set and ${count} folds. Use fewer folds or more students.`,
    );
  }
  if (!hasTest && log.parts)
    notes.push('The files give no test students apart from the others, so a seeded fifth of all is the test.');
  const groups = hasFolds ? rest.groups : seededGroups(log, others, count);
  const tests = hasTest ? 'the given test students' : 'a seeded fifth of the students as the test';
  return {
    description: `${tests}, with each of ${groups.length} ${hasFolds ? 'given' : 'seeded'} folds validating in turn`,
    folds: validateInTurn(log, test, groups, hasFolds ? rest.numbers : undefined),
    notes,
  };
}
