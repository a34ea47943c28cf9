import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { FOREIGN_ANSWERS } from '../support/energy-quiz';
import { csvRecords, csvText } from '../support/tables';
import { temporaryFolder } from '../support/temporary-folder';
import { fileWith } from '../tracing/import/helpers';

const quiz = (name: string) => `test/fixtures/quiz/${name}.csv`;
const cases = csvRecords(readFileSync(quiz('closed-answers'), 'utf8'));

async function grade(...args: string[]) {
  const result = await runCommand(['grade', ...args], { TRACEMARK_HOME: temporaryFolder(), TRACEMARK_MODELS: '' });
  return { ...result, rows: csvRecords(result.stdout) };
}

const table = (...rows: string[][]) => fileWith(csvText(rows));

test.each([
  ['as it is', () => quiz('closed-answers')],
  [
    'with only questions, references and answers',
    () => table(['question', 'reference', 'answer'], ...cases.map((row) => [row.question, row.reference, row.answer])),
  ],
])('closed-answers.csv, %s, is ruled on with no grader', async (_, path) => {
  // This grader is not downloaded, so opening it would end the command.
  const { rows, stderr, code } = await grade(path(), '--grader', 'ready');
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('Grading with')]);
  expect(rows.map(({ kind }) => kind)).toEqual(cases.map(({ kind }) => kind));
  const accepted = cases.filter((_, place) => rows[place].suggestion === 'correct');
  expect(accepted.filter(({ right }) => right === 'no')).toEqual([]);
  expect(accepted.length / cases.filter(({ right }) => right === 'yes').length).toBeGreaterThanOrEqual(0.95);
  for (const { suggestion, confidence, reason } of rows)
    expect([confidence, reason === '']).toEqual([suggestion ? '1' : '', false]);
});

test('of model-labelled answers in ten subjects, no wrong one is accepted and few right ones are not', async () => {
  const path = 'test/fixtures/closed-answers-other-subjects.csv';
  const labelled = csvRecords(readFileSync(path, 'utf8'));
  const { rows } = await grade(path);
  const count = (right: string, suggestion: string) =>
    labelled.filter((row, place) => row.right === right && rows[place].suggestion === suggestion).length;
  expect(rows).toHaveLength(labelled.length);
  expect(count('no', 'correct')).toBe(0);
  expect(count('yes', 'correct')).toBeGreaterThanOrEqual(332);
  expect(count('yes', 'incorrect')).toBeLessThanOrEqual(2);
});

test('of the energy quiz, the grader reads only the two written questions', async () => {
  const { rows, stderr } = await grade(quiz('energy-quiz-9A-9B'), '--questions', quiz('energy-questions'));
  const kinds = new Map(rows.map(({ question, kind }) => [question, kind]));
  expect([...kinds.values()].join()).toBe('choice,choice,number,term,number,expression,written,written');
  expect(stderr).toMatch(/Ruled on 6 closed questions.*Left to you, with no suggestion: 12 answers.*of 112 answers/s);
  const withheld = rows.filter(({ suggestion }) => !suggestion).map(({ answer }) => answer);
  expect([...new Set(withheld)].sort()).toEqual(FOREIGN_ANSWERS);
});

test("a row's mark overrules the rule for the same answer, and for no other", async () => {
  const marks = [
    ['Kobalt', 'correct'],
    ['Kobalt', ''],
    ['CO', 'partial'],
    ['Co', ''],
    ['Cu', 'correct'],
    ['Cu', 'incorrect'],
    ['Cu', ''],
    ['', ''],
  ];
  const { rows } = await grade(
    table(['question', 'reference', 'answer', 'mark'], ...marks.map((row) => ['Symbol of cobalt?', 'Co', ...row])),
  );
  expect(rows.map(({ suggestion }) => suggestion).join()).toBe(
    'correct,correct,partial,correct,correct,incorrect,,incorrect',
  );
});

test('a kind column, or --no-rules, gives a question to the grader, with the columns of old', async () => {
  const header = /^student,question,answer,status,suggestion,confidence\n/;
  const answers = (kind: string) =>
    table(['question', 'reference', 'answer', 'kind'], ['Name it.', 'meiosis', 'meiosis', kind]);
  const questions = fileWith(
    csvText([
      ['question', 'reference', 'kind'],
      ['Name it.', 'meiosis', 'Written answer'],
    ]),
    'questions.csv',
  );
  expect((await grade(answers('written'))).stdout).toMatch(header);
  expect((await grade(answers(''), '--questions', questions)).stdout).toMatch(header);
  expect((await grade(answers('term'), '--no-rules')).stdout).toMatch(header);

  const { rows, stderr } = await grade(answers('homework'));
  expect([rows[0].kind, stderr]).toEqual(['term', expect.stringMatching(/Not read in .*"kind"/)]);
});
