import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvLines } from '../../src/tables/write-csv';
import { runCommand } from '../support/command';
import { markedAnswers, paragraphs } from '../support/marked-answers';
import { temporaryFolder } from '../support/temporary-folder';
import { tinyBertFolder } from '../support/tiny-bert';

function setUp() {
  const folder = temporaryFolder();
  const home = join(folder, 'home');
  const file = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  return {
    folder,
    home,
    file,
    tracemark: (...args: string[]) => runCommand(args, { TRACEMARK_HOME: home, TRACEMARK_MODELS: '' }),
  };
}

const rowsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

test('grade names the baseline until the model is there, keeps marks and order, and stores nothing', async () => {
  const { home, file, tracemark } = setUp();
  const reference = 'The water evaporated and left the salt';
  const rows = [
    ['the water evaporated and left the salt', ''],
    ['=1+1', ''],
    ['', ''],
    ['Sun dried it', 'Correct'],
    ['sun dried it.', ''],
    [`${reference}. `.repeat(40), ''],
  ];
  const path = file(
    'answers.csv',
    Papa.unparse([['question', 'reference', 'answer', 'mark'], ...rows.map((row) => ['How?', reference, ...row])]),
  );
  const { stdout, stderr, code } = await tracemark('grade', path);

  expect(code).toBe(0);
  expect(stdout).toMatch(/^student,question,answer,status,suggestion,confidence\n/);
  expect(rowsOf(stdout)).toMatchObject([
    { question: 'How?', status: 'answered', suggestion: 'correct' },
    { answer: "'=1+1", suggestion: 'incorrect' },
    { status: 'blank', suggestion: 'incorrect' },
    { suggestion: 'correct', confidence: '1' },
    { suggestion: 'correct' },
    { suggestion: 'partial' },
  ]);
  expect(stderr).toMatch(/Grading with the word-overlap baseline.*--download.*Too long.*answer 6/s);
  expect(existsSync(home)).toBe(false);
});

test('adapt, fine-tune and grade hand a model from one to the next', async () => {
  const { folder, file, tracemark } = setUp();
  const table = (name: string, seed: number, markColumn: string) =>
    file(
      name,
      csvLines([
        ['domain', 'question', 'reference', 'answer', markColumn],
        ...markedAnswers(240, seed).map(({ domain, question, text, mark }) => [
          domain,
          question.text,
          question.references[0],
          text,
          mark,
        ]),
      ]),
    );
  const train = table('train.csv', 1, 'mark');
  const tests = table('test.csv', 2, 'label');
  const adapted = join(folder, 'adapted.safetensors');
  const grader = join(folder, 'grader.safetensors');

  const book = file('book.md', `# Heat\n\n${paragraphs.join('\n\n')}`);
  const adapting = await tracemark(
    'adapt',
    '--textbook',
    book,
    '--answers',
    train,
    '--base',
    tinyBertFolder(),
    '--out',
    adapted,
    '--set',
    'steps=4',
    '--set',
    'head-steps=2',
  );
  expect(adapting.stdout).toMatch(
    /Masked-word loss +Accuracy +Next-sentence loss +Accuracy\nBefore( +\d\.\d+){4}\nAfter( +\d\.\d+){4}/,
  );
  expect(adapting.stderr).toContain('Next sentences were hardly learnt');
  expect((await tracemark('grade', tests, '--grader', adapted)).stderr).toContain('has not been fine-tuned');

  const tuning = await tracemark(
    'fine-tune',
    train,
    '--test',
    tests,
    '--base',
    adapted,
    '--out',
    grader,
    '--set',
    'learningRate=0.01',
    '--set',
    'epochs=8',
    '--breakdown',
  );
  expect(tuning.stdout).toMatch(/\nQuestion +Answers +Accuracy.*Training answers to the question.*\n25 to 49 +240 /s);
  expect(tuning.stdout).toMatch(
    /Macro-F1 +Accuracy +Weighted kappa\nAll +240 .*\nheat +120 .*\ncircuits +120 .*Marked \\ suggested/s,
  );
  const accuracy = Number(/^All +240 +\S+ +(\S+)/m.exec(tuning.stdout)![1]);
  expect(accuracy).toBeGreaterThan(0.9);

  const marks = markedAnswers(240, 2).map(({ mark }) => mark);
  const graded = rowsOf((await tracemark('grade', tests, '--grader', grader)).stdout);
  expect(graded.filter(({ suggestion }, index) => suggestion === marks[index]).length / 240).toBeCloseTo(accuracy, 3);
  expect(graded.filter(({ confidence }) => confidence !== '1').length).toBeGreaterThan(0);
});

test.each([
  [['adapt'], /Give --textbook, --answers, or both/],
  [['adapt', '--textbook', 'book.md', '--set', 'stop=never'], /stop cannot be "never"/],
  [['fine-tune', 'marks.csv', '--out', 'grader.csv'], /ends in .safetensors/],
  [['fine-tune', 'marks.csv', '--base', 'ready', '--out', 'x.csv'], /starts from "ready-small".*ends in/s],
  [['adapt', '--base', 'ready-multilingual'], /^[^\n]*"ready-multilingual" cannot be trained further[^\n]*\n$/],
])('%j is refused', async (args, message) => {
  const { folder, tracemark } = setUp();
  const { stderr, code } = await tracemark(...args);
  expect([code, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(message), []]);
});
