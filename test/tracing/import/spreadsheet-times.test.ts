import { describe, expect, test } from 'vitest';
import { importLog } from '../../../src/tracing/import/import-log';
import { importText, lines, rowsOf, workbook } from './helpers';

const readCase = async (name: string) => rowsOf((await importLog([`test/fixtures/reading/${name}`])).log);
const timesOf = (rows: string[]): string[] => rows.map((row) => row.split(',')[3]);
const withTimes = async (header: string, ...times: string[]): Promise<string[]> =>
  timesOf(
    (await importText(lines(`student;skill;item;correct;${header}`, ...times.map((time) => `A;s;q;1;${time}`)))).rows,
  );

describe('a date in one column and a time in another', () => {
  test('as a day number and a fraction of a day', async () => {
    expect(await readCase('serial-date-time.csv')).toEqual([
      'A,s,q1,2026-03-02T09:00:00Z,0',
      'A,s,q2,2026-03-02T12:00:00Z,1',
      'A,s,q3,2026-03-03T06:00:00Z,1',
    ]);
  });

  test.each([
    ['date;time', '46083;0,5', '46083;0,375'],
    ['date;time', '46083;12:00', '46083;9:00 AM'],
    ['date;time', '2026-03-02;0.5', '2026-03-02;0.375'],
    ['date;time', '20260302;12:00', '20260302;0.375'],
    ['date;time', '2026-03-02 00:00:00;12:00:00', '2026-03-02 00:00:00;09:00:00'],
    ['date;time', '46083;46083.5', '46083;46083.375'],
    ['date;time', '2026-03-02;2026-03-02 12:00', '2026-03-02;2026-03-02 09:00'],
    ['Start Time;Start Date', '0.5;46083', '0.375;46083'],
    ['Test date;Time', '46083;0.5', '46083;0.375'],
    ['Date answered;Time', '46083;0.5', '46083;0.375'],
    ['Date;Start time', '2026-03-02;12:00', '2026-03-02;9:00'],
    ['Date;Hour', '46083;0.5', '46083;0.375'],
    ['Date of birth;Candidate;Quiz date;Time', '40000;7;46083;0.5', '40000;7;46083;0.375'],
    ['Export date;Start time', '2026-05-01 08:00;1772452800', '2026-05-01 08:00;1772442000'],
    ['Day;Time', '46083;0.5', '46083;0.375'],
    ['Date;Time of day', '2 Mar 2026;12:00', '2 Mar 2026;9:00'],
  ])('%s: %s', async (header, ...times) => {
    expect(await withTimes(header, ...times)).toEqual(['2026-03-02T09:00:00Z', '2026-03-02T12:00:00Z']);
  });

  test('a row of totals does not hide the times', async () => {
    const { rows } = await importText(
      lines('student,skill,date,time,correct', 'A,s,46083,0.75,1', 'A,s,46083,0.5,0', 'Total,,92166,1.25,1'),
    );
    expect(timesOf(rows)).toEqual(['2026-03-02T12:00:00Z', '2026-03-02T18:00:00Z']);
  });

  test('a time that cannot be read is refused, and not taken for midnight', async () => {
    await expect(withTimes('date;time', '46083;0.5', '46083;noon')).rejects.toThrow('"2026-03-02 noon" on line 3');
  });

  test('the seconds that a response took are no time of day', async () => {
    expect(await withTimes('date;time', '46083;12', '46083;0.5')).toEqual(['2026-03-02', '2026-03-02']);
  });
});

describe('rows that share only a day are practice', () => {
  test('in day numbers', async () => {
    expect(timesOf(await readCase('serial-day.csv'))).toEqual(['2026-03-02', '2026-03-02', '2026-03-02', '2026-03-03']);
  });

  test.each([
    ['timestamp', '46083', '46083', '46084.5'],
    ['date', '1', '1', '2'],
    ['date;time', '46083;', '46083;', '46084;0.5'],
    ['date;time', '46083;0', '46083;0', '46084;0'],
    ['time', '2026-03-02T00:00:00+01:00', '2026-03-02T00:00:00+01:00', '2026-04-02T00:00:00+02:00'],
  ])('under %s, as %s', async (header, ...times) => {
    expect(await withTimes(header, ...times)).toHaveLength(3);
  });

  test('but rows that share a time of day are duplicates', async () => {
    expect(await withTimes('time', '46083.375', '46083.375')).toEqual(['2026-03-02T09:00:00Z']);
    expect(await withTimes('time', '2026-03-02 00:00:30', '2026-03-02 00:00:30')).toHaveLength(1);
  });
});

test('day numbers less than a second apart stay apart', async () => {
  expect(await withTimes('time', '46083.375003', '46083.375')).toEqual([
    '2026-03-02T09:00:00Z',
    '2026-03-02T09:00:00.259Z',
  ]);
});

test('a workbook that counts from 1904', async () => {
  expect(timesOf(await readCase('d1904true.xlsx'))).toEqual(['2026-03-02T09:00:00Z', '2026-03-03T09:00:00Z']);
});

test('its day numbers count from 1904 even where they have no date format', async () => {
  const read = async (header: string[], ...numbers: string[]): Promise<string[]> => {
    const rows = [
      ['student', 'skill', 'correct', ...header],
      ['A', 's', '1', ...numbers.map((number) => ({ number }))],
    ];
    return timesOf((await importText(workbook({ Log: rows }, { date1904: true }))).rows);
  };
  expect(await read(['time'], '44621.375')).toEqual(['2026-03-02T09:00:00Z']);
  expect(await read(['date', 'time'], '44621', '0.375')).toEqual(['2026-03-02T09:00:00Z']);
});

test("a workbook's ids are read as shown, and its times and scores as held", async () => {
  const row = (time: string, score: string) => [
    { number: '417', format: '00000' },
    { number: '1.1', format: '0.00' },
    { number: time, format: 'dd/mm/yyyy' },
    { number: score, format: '0%' },
  ];
  const book = workbook({
    Log: [['student', 'skill', 'date', 'score'], row('46083.5', '0.495'), row('46083.375', '0.5')],
  });
  for (const passMark of [0.5, 50]) {
    expect((await importText(book, { passMark })).rows).toEqual([
      '00417,1.10,,2026-03-02T09:00:00Z,1',
      '00417,1.10,,2026-03-02T12:00:00Z,0',
    ]);
  }
});
