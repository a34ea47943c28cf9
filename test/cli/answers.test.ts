import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../answers/answer-files';
import { runCommand } from '../support/command';
import { csvRecords } from '../support/tables';

const CANVAS = fixture('canvas-classic-student-analysis.csv');
const ROSTER = fixture('roster.csv');
const QUESTIONS = fixture('questions.csv');
const EXPECTED = readFileSync(fixture('expected.csv'), 'utf8');

test('convert escapes formulas, and prints answers unchanged when asked', async () => {
  const plain = await runCommand(['convert', CANVAS, ROSTER, QUESTIONS, '--no-escape-formulas']);
  expect([plain.code, plain.stdout]).toEqual([0, EXPECTED]);
  expect(plain.stderr).toMatch(/20 answered, 1 blank, 3 absent.*two attempts/s);

  const escaped = await runCommand(['convert', CANVAS, ROSTER, '--questions', QUESTIONS]);
  expect(csvRecords(escaped.stdout)).toEqual(csvRecords(EXPECTED.replace('=36', "'=36")));
});

test.each([
  [['--as', 'log'], /recognised|column/],
  [['--as', 'answers', '--steps'], /Leave out "--steps" when reading answers/],
])('convert refuses answers with %j', async (flags, message) => {
  const { code, stdout, stderr } = await runCommand(['convert', fixture('plain-long.csv'), ...flags]);
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
});

test('grade takes an export with its roster, and suggests nothing for the absent', async () => {
  const { stdout } = await runCommand([
    'grade',
    CANVAS,
    ROSTER,
    '--questions',
    QUESTIONS,
    '--grader',
    'word-overlap',
    '--no-rules',
  ]);
  const rows = csvRecords(stdout);
  expect(rows).toMatchObject(csvRecords(EXPECTED.replace('=36', "'=36")));
  for (const { status, suggestion } of rows) {
    expect(suggestion).toMatch(status === 'absent' ? /^$/ : /^(?:correct|partial|incorrect)$/);
  }
});

test('grade flags only the answer that is too long, and does not call it correct', async () => {
  const { stdout, stderr } = await runCommand(['grade', fixture('over-long-answer.csv'), '--grader', 'word-overlap']);
  expect(stderr).toMatch(/Too long.*1 answer \(bilal\)/);
  expect(csvRecords(stdout)[1]).toMatchObject({
    student: 'bilal',
    suggestion: expect.stringMatching(/partial|incorrect/),
  });
});
