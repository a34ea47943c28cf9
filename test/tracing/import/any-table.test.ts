import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../../src/common/refusal';
import { describeTable, importLog } from '../../../src/tracing/import/import-log';
import { changedLines, fileWith, folderWith, importText, lines, rowsOf, workbook } from './helpers';

const HEADER = 'student,skill,item,time,correct';
const CLEAN_ROWS = [
  'Zoë,Área,q1,2026-03-04T09:05:00Z,1',
  'Zoë,Área,q2,2026-03-14T13:30:00Z,0',
  'Ben,Ratio,q1,2026-03-04T09:06:00Z,1',
];
const CLEAN = lines(HEADER, ...CLEAN_ROWS);
const withTimes = (...times: string[]) => CLEAN.replace(/2026[^,]+/g, () => times.shift()!);
const withResults = (right: string, wrong: string) =>
  CLEAN.replaceAll(',1\n', `,${right}\n`).replace(',0\n', `,${wrong}\n`);

describe('files as people save them', () => {
  test.each<[string, string | Uint8Array]>([
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['pipes', CLEAN.replaceAll(',', '|')],
    ['semicolons and decimal commas', CLEAN.replaceAll(',', ';').replace(/;([01])\n/g, ';$1,0\n')],
    ['a separator line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['bare CR', CLEAN.replaceAll('\n', '\r')],
    ['mixed line ends', CLEAN.replace('\n', '\r\n')],
    ['UTF-16', iconv.encode(CLEAN.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['gzip', gzipSync(CLEAN)],
    ['titles and empty rows', `Class 7B,,,,\nExported,today\n\n${CLEAN.replace('\n', '\n,,,,\n\n')}`],
    ['other column names', CLEAN.replace(HEADER, ' User ID ,TOPIC,question_id,Date/Time,Is Correct?')],
    ['spaces around cells', CLEAN.replaceAll(',', ' , ')],
    ['a repeated header', `${CLEAN}${HEADER}\n`],
    ['true and false', withResults('TRUE', 'False')],
    ['yes and no', withResults('Yes', 'no')],
    ['right and wrong', withResults('right', 'WRONG')],
    ['correct and incorrect', withResults('correct', 'Incorrect')],
    ['percentages', withResults('100%', '0 %')],
    ['full-width digits', withResults('１', '０')],
    ['day-first dates', withTimes('04/03/2026 09:05', '14/03/2026 13:30', '04/03/2026 09:06')],
    ['month-first dates', withTimes('3/4/26 9:05 AM', '3/14/26 1:30 PM', '3/4/26 9:06 AM')],
    ['named months', withTimes('4-Mar-26 09:05', '"Saturday, March 14th, 2026 at 1:30 pm"', '4 March 2026 9:06')],
    ['time zones', withTimes('2026-03-04T10:05+01:00', '2026-03-14 08:30:00 -0500', '2026/03/04 09:06:00 UTC')],
    ['Unix seconds', withTimes('1772615100', '1773495000', '1772615160')],
    ['Unix milliseconds', withTimes('1772615100000', '1773495000000', '1772615160000')],
    ['day numbers', withTimes('46085.378472', '46095.5625', '46085.379167').replace('time', 'date')],
    ['a date column and a time column', CLEAN.replace('time', 'date,time').replace(/T(\d\d:\d\d):00Z/g, ',$1')],
  ])('%s', async (_, content) => {
    expect((await importText(content)).rows).toEqual(CLEAN_ROWS);
  });

  test('line numbers count titles, empty rows and line breaks in cells', async () => {
    const { report, notes } = await importText(
      lines('Term 1', '', 'student,skill,correct,comment', 'a,x,1,"two', 'lines"', '', 'a,,0,'),
    );
    expect(changedLines(report, 'dropped')).toEqual([7]);
    expect(notes).toContain('starts on line 3');
  });

  test('names that differ only in their apostrophe are pointed out', async () => {
    const { notes } = await importText(lines('student,skill,correct', "O'Lee,a,1", 'O’Lee,a,0'));
    expect(notes).toContain('These students are spelled almost alike');
  });

  test('a chosen encoding overrides detection', async () => {
    const bytes = iconv.encode(lines('student,skill,correct', 'Ян,€,1'), 'windows-1251');
    expect((await importText(bytes, { encoding: 'windows-1251' })).rows).toEqual(['Ян,€,,,1']);
  });

  test('names that differ only in case stay apart, with a warning', async () => {
    const { log, notes } = await importText(lines('student,skill,correct', 'a,Area,1', 'a,area,0'));
    expect(log.skills).toEqual(['Area', 'area']);
    expect(notes).toContain('almost alike, and are kept apart: "Area", "area"');
  });
});

describe('workbooks', () => {
  const marks = [
    ['Class 7B'],
    [],
    ['Student', 'Skill', 'Date', 'Correct'],
    ['007', { number: '1.1000000000000001' }, { days: 46085.37847222222 }, true],
    [],
    ['007', '', { days: 46086 }, true],
    [{ number: '90071992547409921' }, '1.10', { days: 46086 }, { number: '0' }],
  ];
  const path = () =>
    fileWith(
      workbook({
        Notes: [['Read me']],
        Marks: marks,
        Resits: [
          ['student', 'skill', 'correct'],
          ['b', 'x', 'no'],
        ],
      }),
      'a.xlsx',
    );

  test('the first sheet with a log is read as it is shown', async () => {
    const { log, report } = await importLog([path()]);
    expect(rowsOf(log)).toEqual(['007,1.1,,2026-03-04T09:05:00Z,1', '90071992547409921,1.10,,2026-03-05T00:00:00Z,0']);
    expect(changedLines(report, 'dropped')).toEqual([6]);
    expect(report.notes.join()).toContain('only "Marks" was read');
  });

  test('another sheet can be chosen', async () => {
    expect((await describeTable([path()]))?.sheets).toEqual(['Notes', 'Marks', 'Resits']);
    expect(rowsOf((await importLog([path()], { sheet: 'Resits' })).log)).toEqual(['b,x,,,0']);
    await expect(importLog([path()], { sheet: 'Term' })).rejects.toThrow('no sheet "Term". It has "Notes", "Marks"');
  });
});

describe('which rows are one response', () => {
  test('a day is not a real time', async () => {
    const rows = ['a,x,q,2026-03-02,1', 'a,x,q,2026-03-02,1', 'a,y,q,2026-03-02,1'];
    expect((await importText(lines(HEADER, ...rows))).rows).toEqual(rows);
    expect((await importText(lines(HEADER, ...rows).replaceAll('-02', '-02 00:00'))).rows).toEqual(rows);
    expect((await importText(lines(HEADER, ...rows).replaceAll('-', ''))).rows).toEqual(rows);
    const mixed = await importText(lines(HEADER, ...rows, 'a,x,q,2026-03-02 10:00,0'));
    expect(mixed.report.counts.interactions).toBe(4);
  });

  test('a row id merges and orders like a time', async () => {
    const { rows, report } = await importText(
      lines('student,skill,order,correct', 'a,x,10,1', 'a,x,9,0', 'a,y,10,1', 'a,x,9,0'),
    );
    expect(rows).toEqual(['a,x,,,0', 'a,x~~y,,,1']);
    expect([changedLines(report, 'merged'), changedLines(report, 'dropped')]).toEqual([[4], [5]]);
  });

  test('ties keep the order of the file, and other items or results at one time stay apart', async () => {
    const { rows } = await importText(lines(HEADER, 'a,x,q2,5,1', 'a,x,q1,5,1', 'a,x,q2,5,0', 'a,x,q3,1,1'));
    expect(rows).toEqual(['a,x,q3,1,1', 'a,x,q2,5,1', 'a,x,q1,5,1', 'a,x,q2,5,0']);
  });

  test('a quiz that stamps every row with one time and has no items loses nothing', async () => {
    const quiz = ['a,x,,2026-03-02T09:00:00Z,1', 'a,x,,2026-03-02T09:00:00Z,1', 'a,y,,2026-03-02T09:00:00Z,0'];
    const { rows, notes } = await importText(lines(HEADER, ...quiz));
    expect(rows).toEqual(quiz);
    expect(notes).toContain('counts as a response of its own');
  });

  test('a row without a time stays behind the row before it', async () => {
    const { rows, notes } = await importText(lines(HEADER, 'a,x,q1,9,1', 'a,x,q2,,0', 'a,x,q2,NA,0', 'a,x,q3,4,1'));
    expect(rows).toEqual(['a,x,q3,4,1', 'a,x,q1,9,1', 'a,x,q2,,0', 'a,x,q2,,0']);
    expect(notes).toContain('2 rows have no time');
  });

  test('joined ids are several skills, but other underscores are text', async () => {
    const { log } = await importText(lines('student,skill,correct', 'a,2_10,1', 'a,10~~2,0', 'a,unit_2,1'));
    expect(log.skills).toEqual(['10', '2', 'unit_2']);
    expect([...log.skillSet]).toEqual([0, 0, 1]);
  });

  test('without a skill column, items are the skills', async () => {
    const { rows, notes } = await importText(lines('student,question,correct', 'a,q1,1'));
    expect(rows).toEqual(['a,q1,q1,,1']);
    expect(notes).toContain('each item is a skill of its own');
  });
});

describe('choosing columns', () => {
  const german = lines('Klasse 7', 'Kind;Thema;Richtig;Skill', 'a;x;1;?', 'b;y;0;?');

  test('a table can be described even though it cannot be imported', async () => {
    const path = fileWith(german);
    const onTable = vi.fn();
    await expect(importLog([path], {}, { onTable })).rejects.toThrow(
      /recognised as the student or whether.*line 2, has "Kind"/,
    );
    expect(onTable.mock.calls).toEqual([[await describeTable([path])]]);
    expect(await describeTable([path])).toEqual({
      header: ['Kind', 'Thema', 'Richtig', 'Skill'],
      encoding: 'utf-8',
      firstRows: [
        ['a', 'x', '1', '?'],
        ['b', 'y', '0', '?'],
      ],
      columns: {
        ...{ duration: null, hints: null, attempts: null, group: null },
        student: null,
        skill: 3,
        item: null,
        time: null,
        order: null,
        correct: null,
      },
      sheets: [],
    });
  });

  test('a choice follows the column by name into later files', async () => {
    const folder = folderWith({ '1.csv': german, '2.csv': lines('Richtig,Kind,Thema', '1,c,z') });
    const { log } = await importLog([folder], { columns: { student: 0, skill: 1, correct: 2 } });
    expect(rowsOf(log)).toEqual(['a,x,,,1', 'b,y,,,0', 'c,z,,,1']);
  });

  test('a guessed column can be turned off', async () => {
    expect((await importText(CLEAN, { columns: { time: null, item: null } })).rows[0]).toBe('Zoë,Área,,,1');
  });
});

describe('refusals', () => {
  test.each<[string | Uint8Array, RegExp]>([
    ['', /log.csv is empty/],
    [',,,,\n\n,,,,\n', /log.csv has no rows/],
    [lines(HEADER), /a header but no rows/],
    [CLEAN.replace('q2', '"q2'), /Line 3 of log.csv opens a quote that never closes/],
    [CLEAN.replace('q2', '"q2').replace('Ratio', '"Ratio"'), /Line 3 of log.csv opens a quote/],
    [`"${CLEAN}`, /Line 1 of log.csv opens a quote/],
    [CLEAN.replace('Ratio', 'Add, then simplify'), /Line 4 of log.csv has 6 cells, but the header has 5/],
    [withTimes('2026-03-04', '2026-02-30', '2026-03-04'), /"2026-02-30" on line 3 of log.csv cannot be read as a date/],
    [withTimes('2026-03-04', '17', '2026-03-04'), /mix dates .* with numbers \("17" on line 3/],
    [withTimes('03/04/2026', '05/04/2026', '03/04/2026'), /"03\/04\/2026" on line 2 .* day-first or month-first/],
    [
      withTimes('13/04/2026', '04/14/2026', '03/04/2026'),
      /line 3 of log.csv is month-first, but .* line 2 .* day-first/,
    ],
    [withResults('A', 'B'), /Most results, such as "A" on line 2 of log.csv, are neither/],
    [lines('student,skill,order,correct', 'a,x,first,1'), /order "first" on line 2/],
    [CLEAN.replace('q2', 'q\0'), /Line 3 of log.csv has a zero byte/],
    [gzipSync(CLEAN).subarray(0, 40), /damaged or incomplete gzip/],
    [workbook({ Marks: [['student']] }).subarray(0, 200), /cannot be read as an xlsx workbook/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old or password-protected Excel file/],
  ])('unusable file %#', async (content, message) => {
    const refusal = await importText(content).catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toMatch(message);
  });

  test('the date order settles ambiguous dates', async () => {
    const content = withTimes('03/04/2026', '05/04/2026', '03/04/2026');
    expect((await importText(content, { dateOrder: 'day-first' })).rows[0]).toContain('2026-04-03');
    expect((await importText(content, { dateOrder: 'month-first' })).rows[0]).toContain('2026-03-04');
  });

  test('missing files, empty folders, unknown encodings and mixed layouts', async () => {
    const empty = folderWith({});
    await expect(importLog([join(empty, 'none.csv')])).rejects.toThrow('There is no file or folder at');
    await expect(importLog([empty])).rejects.toThrow('There is no log in');
    await expect(importText(CLEAN, { encoding: 'morse' })).rejects.toThrow('"morse" is not a known encoding');
    const mixed = folderWith({ 'a.csv': CLEAN, 'b.csv': lines('2', '4,5', '0,1') });
    await expect(importLog([mixed])).rejects.toThrow(/b.csv .* is not laid out like a.csv/);
  });
});

describe('large files', () => {
  const ROWS = 60_000;
  const large =
    HEADER +
    '\r\n' +
    Array.from({ length: ROWS }, (_, row) => `élève ${row % 50},"x, y",q,${row + 1},${row % 2}\r\n`).join('');

  test('stream with rising progress and true line numbers', async () => {
    const fractions: number[] = [];
    const path = fileWith(`${large}a,,q,1,1\r\n`);
    const { log, report } = await importLog([path], {}, { onProgress: (fraction) => fractions.push(fraction) });
    expect(report.counts).toMatchObject({ interactions: ROWS, students: 50, skills: 1, correct: ROWS / 2 });
    expect(log.students[49]).toBe('élève 49');
    expect(changedLines(report, 'dropped')).toEqual([ROWS + 2]);
    expect(fractions.length).toBeGreaterThan(10);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test.each(['utf-16', 'windows-1252'])('are read in %s', async (encoding) => {
    expect((await importText(iconv.encode(large, encoding))).log.students[0]).toBe('élève 0');
  });

  test('can be cancelled', async () => {
    const controller = new AbortController();
    let last = 0;
    const onProgress = (fraction: number) => (last = fraction) > 0.2 && controller.abort();
    await expect(importLog([fileWith(large)], {}, { signal: controller.signal, onProgress })).rejects.toThrow(
      /aborted/,
    );
    expect(last).toBeLessThan(0.5);
  });
});
