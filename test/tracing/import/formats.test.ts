import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { describeTable, importLog } from '../../../src/tracing/import/import-log';
import { changedLines, fileWith, folderWith, importText, lines, rowsOf } from './helpers';

const tabbed = (...rows: string[]) => lines(...rows).replaceAll('|', '\t');

describe('three or four lines per student', () => {
  test('four lines keep every row, even when the skills look like responses', async () => {
    const { report, rows } = await importText(lines('0,81', '7,7', '1,1', '0,1', '1,82', '9', '4', '1'));
    expect(report.format).toBe('ghosh');
    expect(rows).toEqual(['81,1,7,,0', '81,1,7,,1', '82,4,9,,1']);
  });

  test('counted students with trailing commas get ids that differ between files', async () => {
    const block = lines('2', '4,5,', '0,1,');
    const folder = folderWith({ 'builder_train.csv': block + block, 'builder_test.csv': block });
    const { log } = await importLog([folder]);
    expect(log.students).toEqual(['builder_test-1', 'builder_train-1', 'builder_train-2']);
    expect(log.parts).toEqual(['test', 'train', 'train']);
    expect(await describeTable([folder])).toBeNull();
  });

  test('a reused id does not join two students', async () => {
    const { log, notes } = await importText(lines('0,81', '4', '1', '1,81', '5', '0'));
    expect(log.students).toEqual(['81', '81 (2)']);
    expect(notes).toContain('an id already in use');
  });

  test('of fifteen files only the test folds are read, and skill.json only on request', async () => {
    const student = (fold: number) => lines(`${fold},10${fold}`, '1,2', '0,1');
    const files = [1, 2, 3, 4, 5].flatMap((fold) =>
      ['train', 'valid', 'test'].map((role, shift) => [
        `set_${role}${fold}.csv`,
        student(((fold + shift + 2) % 5) + 1),
      ]),
    );
    const folder = folderWith({ ...Object.fromEntries(files), 'skill.json': '{"Area ": 1}' });
    const whole = await importLog([folder]);
    expect(whole.log.students).toEqual(['101', '102', '103', '104', '105']);
    expect(whole.log.parts).toEqual(['fold1', 'fold2', 'fold3', 'fold4', 'fold5']);
    expect(whole.log.skills).toEqual(['Area', '2']);

    const read = async (...names: string[]) => (await importLog(names.map((name) => join(folder, name)))).log;
    expect(await read('set_test1.csv')).toMatchObject({ parts: null, skills: ['1', '2'] });
    expect((await read('set_test1.csv', 'skill.json')).skills).toEqual(['Area', '2']);
    expect((await read('set_train1.csv', 'set_valid1.csv', 'set_test1.csv')).parts).toEqual(['train', 'valid', 'test']);
  });

  test.each([
    [['2', '4,5', '0,1', '3', '4,5,6', '0,1'], /Line 6 of log.csv has 2 values, but line 5 has 3/],
    [['3', '4,5,6', '0,1'], /Line 3 of log.csv has 2 values, but line 2 has 3/],
    [['2', '4,5', '0,1', '2', '4,5'], /ends in the middle of the student on line 4/],
    [['1', '4', '0', '1', '5', '1', '3', '4,5', '0,1'], /Line 7 of log.csv announces 3 responses/],
    [['2', '4,5', '0,1', '4,5,6', '0,1,1', '2'], /Line 4 of log.csv should start a student/],
  ])('%j is refused', (rows, message) => expect(importText(lines(...rows))).rejects.toThrow(message));
});

describe("Gervet's files", () => {
  const HEADER = 'user_id|item_id|timestamp|correct|skill_id';

  function qMatrix(rows: number[][]): Uint8Array {
    const npy = (type: string, data: Buffer) => {
      const header = `{'descr': '${type}', 'fortran_order': False}\n`;
      return Buffer.concat([
        Buffer.from(`\x93NUMPY\x01\x00${String.fromCharCode(header.length)}\x00${header}`, 'latin1'),
        data,
      ]);
    };
    const integers = (values: number[]) => npy('<i4', Buffer.from(Int32Array.from(values).buffer));
    return zipSync({
      'format.npy': npy('|S3', Buffer.from('csr')),
      'indptr.npy': integers([0, ...rows.map((_, row) => rows.slice(0, row + 1).flat().length)]),
      'indices.npy': integers(rows.flat()),
      'data.npy': npy('<f8', Buffer.from(Float64Array.from(rows.flat(), () => 1).buffer)),
    });
  }
  async function importWith(matrix: Uint8Array) {
    const log = tabbed(HEADER, '5|9|0|1|0', '5|0|0|1|0', '5|0|0|1|0', '5|1|0|0|1', '5|2|0|0|2');
    const { log: imported, report } = await importLog([
      join(folderWith({ 'a.csv': log, 'q_mat.npz': matrix }), 'a.csv'),
    ]);
    return { rows: rowsOf(imported), notes: report.notes.join('\n') };
  }

  test('combinations become single skills, also for items that the matrix lacks', async () => {
    const { rows, notes } = await importWith(qMatrix([[3, 4], [4], []]));
    expect(rows).toEqual(['5,3~~4,9,,1', '5,3~~4,0,,1', '5,3~~4,0,,1', '5,4,1,,0', '5,combination 2,2,,0']);
    expect(notes).toMatch(/q_mat.npz[^]*2 items have no skills/);
  });

  test("another log's matrix is set aside, and a damaged one is refused", async () => {
    const { rows, notes } = await importWith(qMatrix([[3], [3], [4]]));
    expect(rows[3]).toBe('5,1,1,,0');
    expect(notes).toContain('was not used');
    await expect(importWith(Buffer.from('not a matrix'))).rejects.toThrow('is not a readable Q-matrix');
  });

  test("the file's order is the order", async () => {
    const { log, report, notes } = await importText(tabbed(HEADER, '5|1|90|1|0', '5|2|30|0|0', '5|2|30|0|0'));
    expect(report.format).toBe('gervet');
    expect([...log.time]).toEqual([90, 30, 30]);
    expect(notes).toContain('times run backwards');
  });

  test('a table that only shares its column names is sorted like any other', async () => {
    const { log, report } = await importText(tabbed(HEADER, '5|1|1772615160|1|0', '5|2|1772615100|0|0'));
    expect(report.format).toBe('table');
    expect([...log.correct]).toEqual([0, 1]);
  });

  test('a folder gives its split and leaves the unsplit copy', async () => {
    const train = '1|1|0|1|0';
    const held = '2|1|0|0|0';
    const { log } = await importLog([
      folderWith({
        'preprocessed_data.csv': tabbed(HEADER, train, held),
        'preprocessed_data_train.csv': tabbed(HEADER, train),
        'preprocessed_data_test.csv': tabbed(HEADER, held),
      }),
    ]);
    expect(log).toMatchObject({ students: ['1', '2'], parts: ['train', 'test'] });
    expect(log.correct).toHaveLength(2);
  });
});

test('a split that shares students is not used', async () => {
  const table = lines('student,skill,correct', 'a,x,1');
  const { log, report } = await importLog([folderWith({ 'maths_test1.csv': table, 'maths_test2.csv': table })]);
  expect(log).toMatchObject({ students: ['a'], parts: null });
  expect(report.notes.join()).toContain('more than one part of it: "a"');
});

describe('ASSISTments', () => {
  const HEADER_2009 = 'order_id,user_id,problem_id,original,correct,skill_id,skill_name,answer_text';

  test('2009 merges the rows of an order id and names the skills', async () => {
    const { report, rows } = await importText(
      lines(
        HEADER_2009,
        '30,7,501,1,1,1,Area,12',
        '20,7,502,1,0,1,Area,"say "four" twice"',
        '40,7,503,0,1,NA,NA,',
        '20,7,502,1,0,2,Units,',
        '50,7,504,1,1,2_3,Units,',
        '60,7,505,1,1,4,Sums,',
        '70,7,506,1,0,5,Sums,',
      ),
    );
    expect(report.format).toBe('assistments-2009');
    expect(rows).toEqual([
      '7,Area~~Units,502,,0',
      '7,Area,501,,1',
      '7,3~~Units,504,,1',
      '7,Sums (4),505,,1',
      '7,Sums (5),506,,0',
    ]);
    expect(changedLines(report, 'dropped', /No skill/)).toEqual([4]);
  });

  test('2009 streams as Windows-1252', async () => {
    const rows = Array.from({ length: 9000 }, (_, row) => `${row},7,501,1,1,1,Aire é\x80,${'x'.repeat(120)}`);
    expect((await importText(Buffer.from(lines(HEADER_2009, ...rows), 'latin1'))).log.skills).toEqual(['Aire é€']);
  });

  test('2012 goes by start time and reports partial credit', async () => {
    const { report, rows } = await importText(
      lines(
        'problem_log_id,skill,problem_id,user_id,start_time,end_time,correct,actions,skill_id',
        '1,Area,501,7,2012-10-02 10:00:00.5,2012-10-02 10:01:00,1,"- start\n- end",11',
        '2,Area,502,7,2012-10-01 10:00:00,2012-10-01 10:01:00,0,,11',
        '3,Area,503,7,2012-10-03 10:00:00,2012-10-03 10:01:00,0.25,,11',
      ),
    );
    expect(report.format).toBe('assistments-2012');
    expect(rows).toEqual(['7,Area,502,2012-10-01T10:00:00Z,0', '7,Area,501,2012-10-02T10:00:00.500Z,1']);
    expect(changedLines(report, 'dropped')).toEqual([5]);
  });

  test('2015 takes the sequence as the skill', async () => {
    const { report, rows } = await importText(lines('user_id,log_id,sequence_id,correct', '7,12,900,1', '7,11,900,0'));
    expect([report.format, rows]).toEqual(['assistments-2015', ['7,900,,,0', '7,900,,,1']]);
  });

  test('2017 keeps attempts that fall in one second', async () => {
    const { report, log } = await importText(
      lines(
        'studentId,action_num,skill,problemId,startTime,correct',
        '8,3,area,1,1096470301,1',
        '8,1,area,1,1096470301,0',
        '8,2,area,1,1096470301,0',
      ),
    );
    expect([report.format, [...log.correct], log.time[0]]).toEqual(['assistments-2017', [0, 0, 1], 1096470301000]);
  });
});

test("pyBKT's -1 is no response, whatever the pass mark", async () => {
  const content = lines(',order_id,user_id,skill_name,correct', '0,2,a,Area,1', '1,1,a,Area,0', '2,3,a,Area,-1');
  const { report, rows } = await importText(content, { passMark: 1 });
  expect([report.format, rows]).toEqual(['pybkt', ['a,Area,,,0', 'a,Area,,,1']]);
  expect(changedLines(report, 'dropped', /No response/)).toEqual([4]);
});

describe('DataShop', () => {
  test('steps: a hint is wrong, automatic skill models come last, and a stray quote swallows nothing', async () => {
    const { log, report } = await importText(
      tabbed(
        'Anon Student Id|Problem Name|Step Name|First Transaction Time|First Attempt|KC (Single-KC)|KC (Ours)',
        's|P1|"a|2007-05-29 22:34:12|hint|Single-KC|y~~x',
        's|P2|6"|2007-05-29 22:35:12|correct|Single-KC|x',
      ),
    );
    expect(log).toMatchObject({ items: ['P1 / "a', 'P2 / 6"'], skills: ['x', 'y'], correct: Uint8Array.of(0, 1) });
    expect(changedLines(report, 'converted', /hint/)).toEqual([2]);
  });

  test('transactions: first attempts only, with skills from every column of the model', async () => {
    const { rows, report } = await importText(
      tabbed(
        'Anon Student Id|Time|Problem Name|Step Name|Attempt At Step|Outcome|KC (Default)|KC Category (Default)|KC (Default)',
        's|2007-05-22 21:10:42|P|a|1|INCORRECT|x|kind|y',
        's|2007-05-22 21:10:44|P|a|2|CORRECT|x|kind|y',
        's|2007-05-22 21:10:50|P|b|1|CORRECT|x|kind|',
      ),
    );
    expect(rows).toEqual(['s,x~~y,P / a,2007-05-22T21:10:42Z,0', 's,x,P / b,2007-05-22T21:10:50Z,1']);
    expect(changedLines(report, 'dropped', /first attempt/)).toEqual([3]);
  });
});

describe('EdNet', () => {
  const log = (...rows: string[]) => lines('timestamp,solving_id,question_id,user_answer,elapsed_time', ...rows);
  const key = lines('question_id,correct_answer,tags', 'q1,b,11;7', 'q2,c,7', 'q3,a,-1');

  test('answers are marked from the key, wherever the release keeps it', async () => {
    const folder = folderWith({
      'contents/questions.csv': key,
      'KT1/u10.csv': log('1565096190000,1,q1,a,9'),
      'KT1/u2.csv': log(...['q1,b', 'q2,c', 'q2,', 'q3,a', 'q9,a'].map((answer) => `1565096190000,1,${answer},9`)),
    });
    const imported = await importLog([join(folder, 'KT1')]);
    expect(rowsOf(imported.log).map((row) => row.replace('2019-08-06T12:56:30Z,', ''))).toEqual([
      'u2,11~~7,q1,1,',
      'u2,7,q2,1,',
      'u10,11~~7,q1,0,0.009',
    ]);
    expect(imported.report.changes.map(({ reason, lines }) => [reason, lines[0][0]])).toEqual([
      ['No response', 4],
      ['No skill', 5],
      ['The question is not in questions.csv', 6],
    ]);
  });

  test('without the key it is refused', () =>
    expect(importLog([join(folderWith({ 'a/u1.csv': log('1,1,q1,a,9') }), 'a')])).rejects.toThrow(
      'needs questions.csv',
    ));
});

describe('pyKT', () => {
  test('padded rows are joined, windows are not counted twice, and folds count from 1', async () => {
    const { log, rows, report } = await importText(
      lines(
        'fold,uid,questions,concepts,responses,selectmasks',
        '0,11,"5,5,6","1,2,3_4","1,1,0","1,1,1"',
        '0,11,"7,-1,-1","1,-1,-1","1,-1,-1","1,-1,-1"',
        '-1,12,"5,6","1,3","0,0","1,1"',
        '-1,12,"6,7","3,1","0,1","-1,1"',
      ),
    );
    expect(rows).toEqual([
      '11,1,5,,1',
      '11,2,5,,1',
      '11,3~~4,6,,0',
      '11,1,7,,1',
      '12,1,5,,0',
      '12,3,6,,0',
      '12,1,7,,1',
    ]);
    expect(log.parts).toEqual(['fold1', 'test']);
    expect(changedLines(report, 'dropped')).toEqual([5]);
  });

  test('lists of different lengths are refused', () =>
    expect(importLog([fileWith(lines('fold,uid,concepts,responses', '0,1,"1,2","1,0,1"'))])).rejects.toThrow(
      'Line 2 of log.csv has 3 responses but 2 concepts',
    ));
});
