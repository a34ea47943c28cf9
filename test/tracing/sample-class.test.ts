import { expect, test } from 'vitest';
import { countLog } from '../../src/tracing/log';
import { sampleClass } from '../../src/tracing/sample-class';

const { log, trueMastery } = sampleClass();
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const sequences = log.students.map((_, student) =>
  Array.from({ length: log.starts[student + 1] - log.starts[student] }, (_, step) => log.starts[student] + step),
);
/** The rows of one student on one skill. */
const histories = sequences.flatMap((rows) =>
  log.skills.map((_, skill) => rows.filter((row) => log.skillSets[log.skillSet[row]][0] === skill)),
);

test('it is the same on every call', () => {
  expect(sampleClass()).toEqual({ log, trueMastery });
});

test('it has the size of a year group, in time order, with some skills unpractised', () => {
  expect(countLog(log)).toMatchObject({ students: 150, skills: 10, items: 120, interactions: trueMastery.length });
  expect(sequences.every((rows) => rows.length >= 80 && rows.length <= 150)).toBe(true);
  expect(sequences.every((rows) => rows.slice(1).every((row) => log.time[row] > log.time[row - 1]))).toBe(true);
  expect(histories.filter((rows) => rows.length === 0).length).toBeGreaterThan(30);
});

test('true mastery is the chance of a right answer', () => {
  for (const low of [0.2, 0.4, 0.6, 0.8]) {
    const rows = sequences.flat().filter((row) => trueMastery[row] >= low && trueMastery[row] < low + 0.2);
    const gap = mean(rows.map((row) => log.correct[row] - trueMastery[row]));
    expect(Math.abs(gap)).toBeLessThan(0.04);
  }
});

test('students learn with practice and forget over weeks', () => {
  const practised = histories.filter((rows) => rows.length >= 8);
  expect(mean(practised.map((rows) => log.correct[rows[7]] - log.correct[rows[0]]))).toBeGreaterThan(0.2);
  const changesOverGaps = practised.flatMap((rows) =>
    rows.flatMap((row, step) =>
      step > 5 && log.time[row] - log.time[rows[step - 1]] > 21 * 86_400_000
        ? trueMastery[row] - trueMastery[rows[step - 1]]
        : [],
    ),
  );
  expect(mean(changesOverGaps)).toBeLessThan(-0.02);
});
