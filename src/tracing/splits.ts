import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { countOf } from '../common/wording';
import type { Log, Part } from './log';

/** Students, by their index in the log. */
export interface Fold {
  fold: number;
  train: number[];
  valid: number[];
  test: number[];
}

export interface Split {
  description: string;
  folds: Fold[];
}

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

export function seededFolds(log: Log, count: number): Split {
  if (!Number.isInteger(count) || count < 2) throw new Refusal(`Cross-validation needs 2 folds or more, not ${count}.`);
  if (count > log.students.length) {
    const students = countOf(log.students.length, 'student');
    throw new Refusal(
      `The log has ${students}, too few for ${count} folds by student. Use fewer folds or more students.`,
    );
  }
  const groups = Array.from({ length: count }, (): number[] => []);
  inRandomOrder(log, [...log.students.keys()]).forEach((student, place) => groups[place % count].push(student));
  return { description: `${count} seeded folds by student`, folds: rotate(log, groups) };
}

/** The split that the files themselves give, if they give a usable one. */
export function givenSplit(log: Log): Split | undefined {
  const { parts } = log;
  if (!parts) return undefined;
  const studentsIn = (wanted: Part): number[] => parts.flatMap((part, student) => (part === wanted ? [student] : []));
  const numbers = [...new Set(parts)].flatMap((part) => (part.startsWith('fold') ? [Number(part.slice(4))] : []));
  const groups = numbers.sort((a, b) => a - b).map((number) => studentsIn(`fold${number}`));
  const train = studentsIn('train');
  const valid = studentsIn('valid');
  const test = studentsIn('test');

  if (groups.length > 1 && train.length + valid.length === 0) {
    const folds = rotate(log, groups, numbers);
    if (test.length === 0) return { description: `the ${groups.length} given folds`, folds };
    return {
      description: `the given test students, with each of ${groups.length} given folds validating in turn`,
      folds: folds.map((fold) => ({ fold: fold.fold, test, valid: fold.test, train: [...fold.valid, ...fold.train] })),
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
