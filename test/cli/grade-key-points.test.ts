import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

type Row = Record<string, string>;

const CASES = 'test/fixtures/quiz/key-points.csv';
const parse = (csv: string) => Papa.parse<Row>(csv, { header: true, skipEmptyLines: true }).data;

async function grade(path: string) {
  const { stdout } = await runCommand(['grade', path, '--grader', 'word-overlap'], {
    TRACEMARK_HOME: temporaryFolder(),
  });
  return parse(stdout);
}

function fileOf(rows: Row[]) {
  const path = join(temporaryFolder(), 'points.csv');
  writeFileSync(path, Papa.unparse(rows));
  return path;
}

test('grade judges each row against its key point, in order, and takes no label for a mark', async () => {
  const cases = parse(readFileSync(CASES, 'utf8'));
  const rows = await grade(CASES);
  const inputOf = ({ question, key_point, answer }: Row) => ({ question, key_point, answer });
  expect(Object.keys(rows[0]).join()).toBe('student,question,answer,status,suggestion,confidence,key_point,sentence');
  expect(rows.map(inputOf)).toEqual(cases.map(inputOf));
  expect(new Set(rows.map(({ suggestion }) => suggestion))).toEqual(new Set(['correct', 'incorrect']));
  for (const { suggestion, sentence, answer } of rows) {
    expect(sentence !== '').toBe(suggestion === 'correct');
    expect(answer).toContain(sentence);
  }
  expect(await grade(fileOf(cases.map(inputOf)))).toEqual(rows);
});

test('a mark informs its own key point alone, and neither a blank nor an endless answer makes one', async () => {
  const answer = 'It weighs little for its size';
  const rows = [
    ['ana', 'Ice is less dense.', answer, 'correct'],
    ['ben', 'Ice is less dense.', answer, ''],
    ['ben', 'Water expands as it freezes.', answer, ''],
    ['cat', 'Water expands as it freezes.', '', ''],
    ['dan', 'Water expands as it freezes.', 'Water expands as it freezes. '.repeat(50), ''],
  ].map(([student, key_point, answer, mark]) => ({
    student,
    question: 'Why does ice float?',
    key_point,
    answer,
    mark,
  }));
  expect((await grade(fileOf(rows))).map(({ student, suggestion }) => `${student} ${suggestion}`)).toEqual([
    'ana correct',
    'ben correct',
    'ben incorrect',
    'cat incorrect',
    'dan incorrect',
  ]);
});
