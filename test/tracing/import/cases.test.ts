import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importLog } from '../../../src/tracing/import/import-log';
import type { ImportOptions } from '../../../src/tracing/import/types';
import type { Log } from '../../../src/tracing/log';
import { changedLines, csvOf, rowsOf } from './helpers';

const pathOf = (name: string) => `test/fixtures/logs/${name}.csv`;
const read = (name: string, options?: ImportOptions) => importLog([pathOf(name)], options);
const perStudent = (log: Log, column: ArrayLike<number | string>) =>
  log.students.map((_, student) =>
    Array.from(column)
      .slice(log.starts[student], log.starts[student + 1])
      .join(),
  );
const skillColumn = (log: Log) => rowsOf(log).map((row) => row.split(',')[1]);

test('rows out of order are sorted by time', async () => {
  const { log, report } = await read('out-of-order');
  expect(log.students).toEqual(['s1', 's2']);
  expect(perStudent(log, log.correct)).toEqual(['0,0,1,1', '1,1,0,1']);
  expect(
    perStudent(
      log,
      [...log.item].map((item) => log.items[item]),
    ),
  ).toEqual(['i1,i2,i3,i4', 'i1,i2,i3,i4']);
  expect(changedLines(report, 'reordered')).toEqual([2, 3, 4, 5, 7, 8, 9]);
});

test('a response repeated once per skill counts once, and a retry stays', async () => {
  const { log, report } = await read('multi-skill-rows');
  expect(report.counts).toMatchObject({ interactions: 6, skills: 3, correct: 4 });
  expect(perStudent(log, skillColumn(log))).toEqual([
    'area~~units,area,area~~rounding~~units',
    'area~~units,area,area',
  ]);
  expect(changedLines(report, 'merged')).toEqual([3, 6, 7, 9]);
});

test('exact duplicates are dropped, adjacent or not', async () => {
  const { log, report } = await read('duplicate-rows');
  expect(changedLines(report, 'dropped', /Duplicate/)).toEqual([3, 9, 10]);
  expect(perStudent(log, log.correct)).toEqual(['0,0,1', '1,1,0']);
});

test('an empty skill is not skill 0', async () => {
  const { log, report } = await read('missing-skill');
  expect(changedLines(report, 'dropped', /No skill/)).toEqual([3, 6, 8]);
  expect(skillColumn(log).sort()).toEqual(['0', '0', '0', '1', '1']);
});

test('skills keep their names', async () => {
  const { log, report } = await read('skill-names-as-text');
  expect(log.skills).toEqual([
    'Powers of ten (10^n)',
    'Add, then simplify',
    'a+b [like terms]',
    'Área del círculo',
    'constructor',
  ]);
  expect(perStudent(log, log.skillSet)).toEqual(['0,1,2,3,4', '0,1,2,3,4']);
  expect(report.changes).toEqual([]);
  expect(csvOf(log)).toContain('s2,"Add, then simplify",i2,');
});

test('a log with one outcome carries a warning', async () => {
  const { report } = await read('one-class');
  expect(report.counts).toMatchObject({ interactions: 12, students: 4, correct: 0 });
  expect(report.notes.join()).toMatch(/Every response is wrong.*AUC is undefined/);
});

test('students with one interaction are kept', async () => {
  const { log } = await read('one-interaction-students');
  expect([...log.starts]).toEqual([0, 1, 2, 3, 9, 11]);
});

test('a byte-order mark does not hide the first column', async () => {
  expect((await read('bom-header')).report.counts).toMatchObject({ interactions: 4, students: 2, skills: 1 });
});

test('ids that look like numbers export unchanged', async () => {
  const { log, report } = await read('ids-that-look-like-numbers');
  expect(report.counts).toMatchObject({ interactions: 10, students: 5, skills: 2 });
  const original = readFileSync(pathOf('ids-that-look-like-numbers'), 'utf8').trim().split(/\r?\n/).slice(1);
  expect(rowsOf(log).map((row) => row.replace(',,,', ','))).toEqual(original);
});

test('scores other than 0 and 1 are reported, and converted only by a pass mark', async () => {
  const plain = await read('non-binary-correct');
  expect([...plain.log.correct]).toEqual([1, 0, 1, 0]);
  expect(changedLines(plain.report, 'dropped')).toEqual([3, 5, 7, 8]);

  const marked = await read('non-binary-correct', { passMark: 0.5 });
  expect(perStudent(marked.log, marked.log.correct)).toEqual(['1,1,0', '1,1,0,0']);
  expect(changedLines(marked.report, 'converted', /0.5 or more counts as right/)).toEqual([3, 7]);
  expect(changedLines(marked.report, 'converted', /below 0.5 counts as wrong/)).toEqual([8]);
  expect(changedLines(marked.report, 'dropped')).toEqual([5]);
});

test('a log without times or items keeps repeats as practice', async () => {
  const { log, report } = await read('unseen-skill');
  expect(perStudent(log, skillColumn(log))).toEqual(['fractions,percentages,fractions', 'fractions,percentages']);
  expect(report.changes).toEqual([]);
});
