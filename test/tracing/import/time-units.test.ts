import { expect, test } from 'vitest';
import { DAY, HOUR, timeUnitOf } from '../../../src/tracing/clock';
import type { ImportOptions } from '../../../src/tracing/import/types';
import { importText, lines } from './helpers';

const withTimes = (heading: string, times: (string | number)[], options?: ImportOptions) =>
  importText(
    lines(`student,item,correct,${heading}`, ...times.map((time, row) => `A,q${row},${row % 2},${time}`)),
    options,
  );

test.each([
  ['day', DAY],
  ['days_since_start', DAY],
  ['Week number', 7 * DAY],
  ['hours', HOUR],
  ['time (ms)', 0.001],
  ['timestampSeconds', 1],
])('the heading %s gives the unit', async (heading, unit) => {
  const { log, notes } = await withTimes(heading, [0, 2, 5, 9]);
  expect([[...log.time], log.timeUnit, log.details]).toEqual([[0, 2, 5, 9], unit, undefined]);
  expect(notes).toMatch(/Times count \w+, going by their heading/);
});

test('a unit that nothing gives is guessed and reported, and can be corrected', async () => {
  const guessed = await withTimes('t', [0, 2, 5, 9]);
  expect([guessed.log.timeUnit, guessed.notes]).toEqual([undefined, expect.stringContaining('taken to count days')]);
  expect((await withTimes('day', [0, 2], { timeUnit: 'minutes' })).log.timeUnit).toBe(60);
  expect((await withTimes('time', [40_000, 40_030], { timeUnit: 'seconds' })).log).toMatchObject({
    clockTimes: false,
    timeUnit: 1,
  });
  expect((await withTimes('day', ['2026-03-02', '2026-03-09'])).log.clockTimes).toBe(true);
});

test("a benchmark's layout does not force its unit on days", async () => {
  const gervet = (...times: number[]) =>
    importText(lines('user_id,item_id,timestamp,correct,skill_id', ...times.map((time) => `1,1,${time},1,1`)));
  expect(timeUnitOf((await gervet(0, 0, 3, 3, 10)).log)).toBe(DAY);
  expect(timeUnitOf((await gervet(0, 40, 90, 90_000)).log)).toBe(1);
  expect(
    timeUnitOf((await importText(lines('uid,concepts,responses,timestamps', '1,"1,1,1","1,0,1","0,0,4"'))).log),
  ).toBe(DAY);
});

test.each([
  ['day', 1],
  ['timestamp', 1],
  ['t', 1],
  ['timestamp', DAY],
])('whole days under %s, times %i, keep every response in the order of the file', async (heading, scale) => {
  const rows = [
    'A,s,q1,0,1',
    'A,s,q1,0,1',
    'A,s,q2,0,0',
    'A,t,q1,0,1',
    `A,s,q1,${7 * scale},0`,
    `A,s,q1,${7 * scale},0`,
  ];
  const read = await importText(lines(`student,skill,item,${heading},correct`, ...rows));
  expect(read.rows).toEqual(rows.map((row, step) => `${row},${step}`));
});

test('numbers that count steps still join the copies of a response', async () => {
  const { rows } = await importText(lines('student,skill,item,t,correct', 'A,s,q1,1,1', 'A,t,q1,1,1', 'A,s,q2,2,0'));
  expect(rows).toEqual(['A,s~~t,q1,1,1', 'A,s,q2,2,0']);
});

test.each([
  ['day', ['Mon', 'Tue']],
  ['day', [4, 5, 1, 2]],
  ['day,month', ['30,1', '2,2']],
  ['days_since_last_practice', [1, 2, 3, 4]],
  ['t', [0, 1, 'soon']],
])('%s with %j is no time, and the file is read in its own order', async (heading, cells) => {
  const { log, report } = await withTimes(heading, cells);
  expect([log.items, log.time.every(Number.isNaN)]).toEqual([cells.map((_, row) => `q${row}`), true]);
  expect(report.columns?.leftOut).toEqual(heading.split(','));
});

test.each([
  ['hours', 4, HOUR],
  ['hours', 400, HOUR],
  ['days', 40, DAY],
  ['days', 1000, DAY],
])('decimal %s over %i days are told from their gaps', async (name, days, unit) => {
  const seconds = [0, 20, 110, 150, 240].flatMap((second) => [second, days * DAY + second]).sort((a, b) => a - b);
  const rows = seconds.map((time, step) => `ann,area,${time / unit},${step % 2}`);
  const { log, report } = await importText(lines('student,skill,time,correct', ...rows));
  expect(timeUnitOf(log)).toBe(unit);
  expect(report.notes.join()).toContain(`taken to count ${name}`);
});
