// One turn of rules.ts, in a fresh process, so that reading the word lists and warming up are counted.
import { inferKind, type KindName, ruleOn } from '../src/questions';
import { print, secondsFor } from './measure';

const STUDENTS = 700;

interface Sample {
  kind: KindName;
  text: string;
  reference: string;
  /** What students commonly write. */
  usual: string[];
  /** An answer that is different for each student. */
  own: (student: number) => string;
}

/** Two letters that are different for each of 676 students, and three for the rest. */
const lettersFor = (student: number): string =>
  [...student.toString(26).padStart(2, '0')].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');

const misspelt = (word: string, student: number): string => word.slice(0, 3) + lettersFor(student) + word.slice(5);

const SAMPLES: Sample[] = [
  {
    kind: 'choice',
    text: 'Which gas do plants take in? A oxygen B carbon dioxide C nitrogen D hydrogen',
    reference: 'B',
    usual: ['B', 'b', 'B)', 'carbon dioxide', 'A', 'C', 'B or C'],
    own: (student) => `B carbon ${misspelt('dioxide', student)}`,
  },
  {
    kind: 'choice',
    text: 'Bats are birds. True or false?',
    reference: 'False',
    usual: ['False', 'F', 'true', 'false.'],
    own: (student) => `False, they are ${misspelt('mammals', student)}`,
  },
  {
    kind: 'choices',
    text: 'Which are metals? Tick all that apply.',
    reference: 'Iron,Copper',
    usual: ['Iron,Copper', 'Copper,Iron', 'Iron', 'Iron,Sulfur'],
    own: (student) => `Iron, ${misspelt('Copper', student)}, Sulfur`,
  },
  {
    kind: 'choices',
    text: 'Put the stages in order.',
    reference: 'prophase, metaphase, anaphase',
    usual: ['prophase, metaphase, anaphase', 'metaphase, prophase, anaphase'],
    own: (student) => `prophase, ${misspelt('metaphase', student)}, anaphase`,
  },
  {
    kind: 'number',
    text: 'A cart travels 36 m in 3 s. What is its speed?',
    reference: '12 m/s',
    usual: ['12 m/s', '12.0 m/s', '43.2 km/h', '12', '108 m/s'],
    own: (student) => `${student}/3 = ${(student / 3).toFixed(2)} ${student % 2 ? 'm/s' : 'km/h'}`,
  },
  {
    kind: 'number',
    text: 'Solve 4x + 1 = 4',
    reference: 'x = 3/4',
    usual: ['3/4', 'x=0.75', 'x = 6/8', 'x = 4/3'],
    own: (student) => `x = ${3 * student + 3}/${4 * student + 4 + (student % 2)}`,
  },
  {
    kind: 'expression',
    text: 'Expand (x + 3)(x - 2)',
    reference: 'x^2 + x - 6',
    usual: ['x² + x − 6', 'x + x^2 - 6', 'x^2 - 6'],
    own: (student) => `x^2 + ${student + 1}x - ${student}x - ${6 + (student % 2)}`,
  },
  {
    kind: 'expression',
    text: 'Solve 2x - 1 > 5',
    reference: 'x > 3',
    usual: ['x>3', '3 < x', 'x < 3'],
    own: (student) => `x > ${3 * student + 3}/${student + 1 + (student % 2)}`,
  },
  {
    kind: 'term',
    text: 'Name the type of cell division that makes gametes.',
    reference: 'meiosis',
    usual: ['meiosis', 'Meiosis.', 'it is meiosis', 'meiosys', 'mitosis'],
    own: (student) => `it is ${misspelt('meiosis', student)}`,
  },
  {
    kind: 'term',
    text: 'Who led Britain in 1940?',
    reference: 'Winston Churchill',
    usual: ['Churchill', 'Winston Churchill', 'churchil', 'Chamberlain'],
    own: (student) => `Winston ${misspelt('Churchill', student)}`,
  },
];

const areAllDifferent = process.argv[2] === 'different';
const questions = SAMPLES.map(({ kind, text, reference, usual, own }) => ({
  expected: kind,
  text,
  references: [reference],
  // In a class, one student in ten writes something of their own.
  answers: Array.from({ length: STUDENTS }, (_, student) =>
    areAllDifferent || student % 10 === 0 ? own(student) : usual[student % usual.length],
  ),
}));

let ruled = 0;
const before = process.cpuUsage();
const seconds = await secondsFor(() => {
  for (const { expected, answers, ...question } of questions) {
    const kind = inferKind({ ...question, answers });
    if (kind.name !== expected) throw new Error(`"${question.text}" was taken for ${kind.name}.`);
    ruled += ruleOn({ ...question, kind }, answers)?.length ?? 0;
  }
});
const { user, system } = process.cpuUsage(before);
const cpuSeconds = (user + system) / 1e6;
print({
  seconds,
  cpuSeconds,
  answers: ruled,
  distinct: questions.reduce((sum, { answers }) => sum + new Set(answers).size, 0),
});
