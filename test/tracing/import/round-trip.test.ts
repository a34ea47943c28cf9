import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LogBuilder } from '../../../src/tracing/log-builder';
import { sampleClass } from '../../../src/tracing/sample-class';
import { csvOf, importText, lines } from './helpers';

const name = fc.oneof(
  fc.constantFrom(
    '-1',
    "'-1",
    '007',
    '1.10',
    '=SUM(A1)',
    "'=x",
    '@a',
    '+1',
    '-x',
    'a,b',
    'a;b',
    '"',
    'é',
    'a\nb',
    'NA',
  ),
  fc.stringMatching(/^[a-c'=+\-@",;|0-2]{1,4}$/),
);
const MIDNIGHT = Date.UTC(2026, 2, 2);
const clocks = [
  { clockTimes: false, times: [NaN] },
  { clockTimes: false, times: [NaN, -3, 0.5, 7, 1e21] },
  { clockTimes: true, times: [MIDNIGHT, MIDNIGHT + 86_400_000] },
  { clockTimes: true, times: [NaN, MIDNIGHT, MIDNIGHT + 1, MIDNIGHT + 60_000] },
];
const anyLog = fc.tuple(fc.constantFrom(...clocks), fc.boolean()).chain(([{ clockTimes, times }, sorted]) => {
  const interaction = fc.record({
    skills: fc.array(name, { minLength: 1, maxLength: 2 }),
    item: fc.oneof(fc.constantFrom('', 'q'), name),
    time: fc.constantFrom(...times),
    correct: fc.constantFrom(0, 1),
  });
  const student = fc.tuple(name, fc.array(interaction, { minLength: 1, maxLength: 5 }));
  return fc.uniqueArray(student, { selector: ([id]) => id, minLength: 1, maxLength: 3 }).map((students) => {
    const builder = new LogBuilder(15);
    for (const [id, interactions] of students) {
      builder.startStudent(id);
      (sorted ? interactions.toSorted((a, b) => a.time - b.time) : interactions).forEach((row) => builder.add(row));
    }
    return builder.finish(clockTimes && students.some(([, rows]) => rows.some(({ time }) => !Number.isNaN(time))));
  });
});

test('exporting and importing changes nothing', () =>
  fc.assert(
    fc.asyncProperty(anyLog, async (log) => {
      expect((await importText(csvOf(log), { encoding: 'utf-8' })).log).toEqual(log);
    }),
    { seed: 1, numRuns: 300 },
  ));

test('the sample class comes back whole from five columns', async () => {
  const { log } = sampleClass();
  expect(csvOf(log)).toMatch(/^student,skill,item,time,correct\n/);
  expect((await importText(csvOf(log))).log).toEqual(log);
});

test('formulae are escaped, and negative ids are not', async () => {
  const { rows } = await importText(lines('student,skill,correct', '-1,=1+1,1'));
  expect(rows).toEqual([`-1,"'=1+1",,,1`]);
});
