import { expect, test } from 'vitest';
import { readStoredLog, writeLog } from '../../../src/features/datasets/log-files';
import { importLog } from '../../../src/tracing/import/import-log';
import type { ImportOptions, ImportReport } from '../../../src/tracing/import/types';
import type { Log } from '../../../src/tracing/log';
import { mergeCopies } from '../../../src/tracing/merge-copies';
import { csvOf, fileWith, folderWith, importText, lines, workbook } from './helpers';

const detailsOf = ({ details = {} }: Log) =>
  Object.fromEntries(
    Object.entries(details).map(([name, column]) => [name, [...column].map((value) => Number(value.toFixed(3)))]),
  );

const keptIn = ({ columns }: ImportReport) =>
  Object.fromEntries(columns!.kept.map(({ role, headings }) => [role, headings.join(' + ')]));

/** One student's responses on different items, with these cells in a further column. */
const withColumn = (heading: string, cells: string[], options?: ImportOptions) =>
  importText(
    lines(`student,item,correct,${heading}`, ...cells.map((cell, row) => `A,q${row},${row % 2},${cell}`)),
    options,
  );

test.each([
  ['ms_first_response', ['32454', '"4,922"', '15.000', '850.125'], [32.454, 4.922, 15, 0.85]],
  ['Duration (sec)', ['900', '1200.5'], [900, 1200.5]],
  ['responseTimeMs', ['250', '300'], [0.25, 0.3]],
  ['Time spent (minutes)', ['1.5', '2'], [90, 120]],
  ['time_s', ['30', '12'], [30, 12]],
  ['elapsed_time', ['38000', '24000'], [38, 24]],
  ['elapsed_time', ['38', '24'], [38, 24]],
  ['Time taken', ['00:01:30', '2:05', '0 days 01:00:00.500000', '1 min 3 secs', 'PT1M2S'], [90, 125, 3600.5, 63, 62]],
])('durations under %s are kept in seconds', async (heading, cells, seconds) => {
  expect(detailsOf((await withColumn(heading, cells)).log)).toEqual({ duration: seconds });
});

test('a column and its unit can be chosen, and a guess turned off', async () => {
  const chosen = await withColumn('Dauer', ['2', '3'], { columns: { duration: 3 }, durationUnit: 'minutes' });
  expect(detailsOf(chosen.log)).toEqual({ duration: [120, 180] });
  const { log, report } = await withColumn('hints', ['2', '3'], { columns: { hints: null } });
  expect([log.details, report.columns?.leftOut]).toEqual([undefined, ['hints']]);
});

test("a worksheet's durations are read from what their cells hold", async () => {
  const rows = ['mm:ss', '[h]:mm'].map((format) => ['A', format, '1', { number: String(90 / 86_400), format }]);
  const path = fileWith(workbook({ Log: [['student', 'skill', 'correct', 'duration'], ...rows] }), 'log.xlsx');
  expect(detailsOf((await importLog([path])).log)).toEqual({ duration: [90, 90] });
});

test('odd values are unknown, and a column of nothing else is left out', async () => {
  const { log, notes } = await withColumn('hint_count', ['-1', '', '.', 'NA', 'some', '2', 'TRUE']);
  expect(detailsOf(log)).toEqual({ hints: [NaN, NaN, NaN, NaN, NaN, 2, 1] });
  expect(notes).toContain('Unknown hints: 5 rows, with values such as "-1" on line 2 of log.csv.');
  for (const [heading, ...cells] of [
    ['hint', 'Try a sketch', 'Count them', '3'],
    ['response_time', '1772442060', '1772442090'],
  ]) {
    const read = await withColumn(heading, cells);
    expect([read.log.details, read.report.columns?.leftOut]).toEqual([undefined, [heading]]);
  }
});

const totals: [string, (student: number, item: number) => number][] = [
  ['tries at an item', (student, item) => 2 + ((student + item) % 3)],
  ['responses on a skill', (student) => 2 + student],
  ['all students on an item', (_, item) => item],
];
test.each(totals)('a column that is the same over %s is not guessed', async (finding, total) => {
  const attempts = finding.startsWith('tries') ? [0, 1] : [0];
  const rows = [0, 1, 2].flatMap((student) =>
    [1, 2, 3, 4].flatMap((item) => attempts.map((n) => `s${student},k,q${item},${n},${total(student, item)}`)),
  );
  const table = lines('student,skill,item,correct,hints', ...rows);
  const guessed = await importText(table);
  expect([guessed.log.details, guessed.notes]).toEqual([undefined, expect.stringContaining(finding)]);
  const chosen = await importText(table, { columns: { hints: 4 } });
  expect([Object.keys(chosen.log.details!), chosen.notes]).toEqual([
    ['hints'],
    expect.stringContaining('Check "hints"'),
  ]);
});

test('ASSISTments 2009 keeps its details through copies, and lists what it leaves out', async () => {
  const { log, report } = await importText(
    lines(
      'order_id,user_id,problem_id,correct,attempt_count,ms_first_response,skill_id,skill_name,school_id,hint_count,hint_total,overlap_time',
      '2,A,q2,1,1,-7,1,Area,73,0,3,900',
      '1,A,q1,0,3,,1,Area,73,2,3,9000',
      '1,A,q1,0,3,4500,2,Units,73,2,3,9000',
    ),
  );
  expect(detailsOf(log)).toEqual({ duration: [4.5, NaN], hints: [2, 0], attempts: [3, 1] });
  expect(log.groups).toEqual(['73']);
  expect(keptIn(report)).toMatchObject({ skill: 'skill_id + skill_name', duration: 'ms_first_response' });
  expect(report.columns?.leftOut).toEqual(['hint_total', 'overlap_time']);
});

test("ASSISTments 2017 has seconds, and counts so far but not a problem's total", async () => {
  const { log, report } = await importText(
    lines(
      'studentId,MiddleSchoolId,skill,problemId,startTime,timeTaken,correct,hint,hintCount,hintTotal,attemptCount',
      'A,2,area,q,1096470301,600,0,1,1,2,1',
      'A,2,area,q,1096470950,700,1,1,2,2,2',
    ),
  );
  expect(detailsOf(log)).toEqual({ duration: [600, 700], hints: [1, 2], attempts: [1, 2] });
  expect([log.groups, report.columns?.leftOut]).toEqual([['2'], ['hint', 'hintTotal']]);
});

test("a DataShop step's totals are unknown if it ended after the next step was tried", async () => {
  const step = (name: string, first: string, end: string, rest: string) =>
    `A,p,${name},2007-05-29 22:${first},2007-05-29 22:${end},${rest},k,.`;
  const { log, report } = await importText(
    lines(
      'Anon Student Id,Problem Name,Step Name,First Transaction Time,Step End Time,Step Duration (sec),First Attempt,Incorrects,Hints,Corrects,KC (Default),Condition',
      step('a', '00:10', '00:20', '20,incorrect,2,1,1'),
      step('b', '00:30', '01:30', '40,incorrect,1,3,1'),
      step('c', '00:50', '00:50', '9,correct,0,0,1'),
    ),
  );
  expect(detailsOf(log)).toEqual({ duration: [20, NaN, 9], hints: [1, NaN, 0], attempts: [3, NaN, 1] });
  expect(keptIn(report).attempts).toBe('Incorrects + Corrects');
  expect([log.groups, report.columns?.leftOut]).toEqual([undefined, ['Step End Time', 'Condition']]);
});

test("only the last question of an EdNet bundle gets the bundle's duration", async () => {
  const folder = folderWith({
    'u1.csv': lines(
      'timestamp,solving_id,question_id,user_answer,elapsed_time',
      '1565096190868,1,q1,a,300',
      '1565096290868,2,q2,a,400',
      '1565096290900,2,q3,b,400',
    ),
    'questions.csv': lines('question_id,correct_answer,tags', 'q1,a,1', 'q2,a,2', 'q3,a,3'),
  });
  expect(detailsOf((await importLog([folder])).log)).toEqual({ duration: [0.3, NaN, 0.4] });
  expect((await importLog([folder], { columns: { duration: null } })).log.details).toBeUndefined();
});

test("pyKT's usetimes are milliseconds, and a list that does not fit is unknown", async () => {
  const { log } = await importText(
    lines(
      'uid,concepts,responses,timestamps,usetimes',
      'A,"1,2,-1","1,0,-1","0,9000,-1","300,450,-1"',
      'B,"1,2","1,0","0,8000",NA',
    ),
  );
  expect([detailsOf(log), log.timeUnit]).toEqual([{ duration: [0.3, 0.45, NaN, NaN] }, 0.001]);
});

test("a student's group is their first, and a column that varies for most students is none", async () => {
  const table = lines(
    'student,skill,time,correct,Class,Unit',
    'A,s,200,1,7b,x',
    'A,s,100,1,7a,y',
    'B,s,100,0,NA,x',
    'B,s,200,0,None,y',
    'C,s,100,0,,x',
  );
  const { log, notes } = await importText(table);
  expect(log.groups).toEqual(['7a', 'None', '']);
  expect(notes).toContain('1 student is in several groups, and counted in the first: "A".');
  expect((await importText(table.replace('Unit', 'Group'))).log.groups).toBeUndefined();
  expect((await importText(table, { columns: { group: 5 } })).log.groups).toEqual(['y', 'x', 'x']);
});

test('all files take their group from the column that the first one fills', async () => {
  const header = 'student,skill,correct,class,school';
  const folder = folderWith({ 'a.csv': lines(header, 'A,s,1,,North'), 'b.csv': lines(header, 'B,s,0,7a,South') });
  expect((await importLog([folder])).log.groups).toEqual(['North', 'South']);
});

test('details, groups and the unit survive export, storage and the merging of copies', async () => {
  const { log } = await importText(
    lines(
      'student,skill,item,day,correct,rt_ms,hints,tries,school',
      'A,s,q,0,1,1234,0,1,=North',
      'A,t,q,0,1,1234,0,1,=North',
      'B,s,q,3,0,77,,2,',
    ),
  );
  expect(csvOf(log)).toContain(
    'timestamp_days,correct,tracemark_step,duration_seconds,hints,attempts,group\nA,s,q,0,1,0,1.234,0,1,"\'=North"',
  );
  expect((await importText(csvOf(log))).log).toEqual(log);

  const folder = folderWith({});
  await writeLog(folder, log);
  expect(await readStoredLog(folder)).toEqual(log);

  const merged = mergeCopies(log);
  expect(detailsOf(merged)).toEqual({ duration: [1.234, 0.077], hints: [0, NaN], attempts: [1, 2] });
  expect(merged).toMatchObject({ groups: ['=North', ''], timeUnit: 86_400 });
});
