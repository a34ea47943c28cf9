import { expect, test } from 'vitest';
import { kindOfFiles } from '../../src/answers/file-kind';
import { describeFile, openFiles, type ReadOptions } from '../../src/answers/open-files';
import { readPointsCell } from '../../src/answers/points/points-cell';
import { splitHeading } from '../../src/answers/points/points-headings';
import { readForGrading } from '../../src/answers/sheet/read-for-grading';
import { fileWith, lines, workbook } from '../tracing/import/helpers';
import { read, table } from './answer-files';

const PAPER_MARKS = 'test/fixtures/quiz/paper-marks.csv';

const fileOf = (rows: string) => table(...rows.split('|'));
const guessFor = async (...paths: string[]) => (await describeFile((await openFiles(paths, {}))[0])).cells;

/** Such as "Q1/2 Q2/3", then "Ann Lee: 2 absent" for each student. */
async function sheetIn(path: string | string[], options?: ReadOptions) {
  const { questions, students, answers } = await read(path, options);
  const cellsOf = (at: number) =>
    answers.filter(({ student }) => student === at).map((one) => one.lmsPoints ?? one.status);
  return [
    questions.map(({ label, points }) => `${label}/${points}`).join(' '),
    ...students.map(({ name }, at) => `${name}: ${cellsOf(at).join(' ')}`),
  ];
}

test('paper-marks.csv gives points out of 2 and 3, and no answers', async () => {
  expect(await sheetIn(PAPER_MARKS)).toEqual(['Q1/2 Q2/3', 'Ana Adler: 2 3', 'Ben Adler: 1 0', 'Carla Adler: 0 2']);
  expect(new Set((await read(PAPER_MARKS)).answers.map(({ status, text }) => status + text))).toEqual(
    new Set(['paper']),
  );
  expect(await kindOfFiles([PAPER_MARKS])).toBe('points');
});

test.each([
  ...['Q1 (2)', 'Q1(2)', 'Q1 /2', 'Q1/2', 'Q1 / 2', 'Q1 [2 marks]', 'Q1 (out of 2)', 'Q1 (max. 2)', 'Q1 out of 2'],
  ...['Q1 - 2 pts', 'Q1\n(2 Punkte)', 'Q1（２）', 'Q1 (/2)', 'Q1 mark (2)', 'Q1 (2,0)'],
])('the heading %j is out of 2', (heading) => {
  expect(splitHeading(heading)).toEqual({ label: 'Q1', maximum: 2 });
});

test.each(['Quiz 3/10', '1/2', 'Q1 (a)', 'Q 12'])('the heading %j has no maximum', (heading) => {
  expect(splitHeading(heading)).toEqual({ label: heading, maximum: null });
});

test('cells are read as teachers write them', () => {
  for (const cell of ['1,5', ' 1.5 ', '1½', '1 ½', '1 1/2', '1.5 marks', '１．５']) {
    expect(readPointsCell(cell), cell).toEqual({ kind: 'points', points: 1.5 });
  }
  expect(readPointsCell('½')).toEqual({ kind: 'points', points: 0.5 });
  expect(readPointsCell('1,5 / 3')).toEqual({ kind: 'points', points: 1.5, outOf: 3 });
  const kinds = ['', '-', 'Abs.', 'EX', '-1', '1e1', '50%', '2026-03-02', '1.2.3'].map(
    (cell) => readPointsCell(cell).kind,
  );
  expect(kinds).toEqual(['empty', 'empty', 'absent', 'excused', ...Array(5).fill('unreadable')]);
});

test.each([
  'name,Q1,Q2|Max,2,3|Ann Lee,2,1.5|Bo Ray,0,3',
  'name,Q1,Q2|Ann Lee,2,1.5|Bo Ray,0,3|Points possible,2,3',
  'Out of:,2,3|name,Q1,Q2|Ann Lee,2,1.5|Bo Ray,0,3',
  'Q1,Q2,Total,name|2,3,5,Out of|2,1.5,3.5,Ann Lee|0,3,3,Bo Ray',
  'Nr;Vorname;Nachname;Q1 (2 P.);Q2 (3 P.);Summe;Note|1;Ann;Lee;2;1,5;3,5;2-|2;Bo;Ray;0;3;3;3+|;Durchschnitt;;1;2,25;;',
  'Student name,Q1 [2],Q2 [3],Total [5],Percentage,Grade|Ann Lee,2,1.5,3.5,70,B|Bo Ray,0,3,3,60,C|Max,2,3,5,,',
  ',Q1 (2),Q2 (3)|Ann Lee,2,1.5|Bo Ray,0,3',
  ',Q1,Q2,Total|Out of,2,3,5|Ann Lee,2,1.5,3.5|Bo Ray,0,3,3',
  'name,Q1,Q2|,/2,/3|Ann Lee,2,1.5|Bo Ray,0,3',
  'name,Q1,Q2|Ann Lee,2/2,1.5/3|Bo Ray,0/2,3/3',
  'name;Q1 /2;Q2 /3;Total /5;%|Ann Lee;2;1,5;3,5;70%|Bo Ray;0;3;3;60%|Average;1;2,25;3,25;65%',
  'name,Q1 (2),Q2 (3),Yhteensä,Comments|Ann Lee,2,1½,3.5,Good|Bo Ray,0,3,3,|Max,2,3,3.5,|Min,0,1.5,3,|,1,2.25,,',
  'First name,Surname,Class,Q1 mark /2,Q2 mark /3|Ann,Lee,9A,2,1.5|Bo,Ray,9B,0,3',
  'name,question,points,max points|Ann Lee,Q1,2,2|Ann Lee,Q2,1.5,3|Bo Ray,Q1,0,2|Bo Ray,Q2,3,3',
  'student,question,score|Ann Lee,Q1 (2),2|Bo Ray,Q1 (2),0|Ann Lee,Q2 (3),1.5|Bo Ray,Q2 (3),3',
  'student,question,answer,status,points,max points|Ann Lee,Q1,,paper,2,2|Ann Lee,Q2,,paper,1.5,3|Bo Ray,Q1,,paper,0,2|Bo Ray,Q2,,paper,3,3',
])('%s is a sheet of points', async (rows) => {
  expect(await sheetIn(fileOf(rows))).toEqual(['Q1/2 Q2/3', 'Ann Lee: 2 1.5', 'Bo Ray: 0 3']);
  expect(await kindOfFiles([fileOf(rows)])).toBe(/question,(points|score)/.test(rows) ? 'points-or-log' : 'points');
});

test('an empty cell is no 0, and a student with no points is absent or excused', async () => {
  const path = fileOf('name,Q1 (2),Q2 (3)|Ann,0,|Bo,-,2|Cy,,|Di,abs,|Ed,2,absent|Flo,EX,EX|Gus,1,ex|Max,2,3');
  expect((await sheetIn(path)).slice(1)).toEqual([
    ...['Ann: 0 paper', 'Bo: paper 2', 'Cy: absent absent', 'Di: absent absent', 'Ed: 2 absent'],
    ...['Flo: not-asked not-asked', 'Gus: 1 not-asked', 'Max: 2 3'],
  ]);
  expect((await read(path)).told).toContain('(lines 2, 3): an empty cell or a dash is not a 0');
});

test('a student called Max is no row of maxima', async () => {
  expect(await sheetIn(fileOf('name,Q1 (2),Q2 (3)|Max,0,1|Bo Ray,2,3'))).toContain('Max: 0 1');
  expect(await sheetIn(fileOf('name,student id,Q1 (2),Q2 (3)|Max,17,2,3|Bo Ray,18,0,3'))).toContain('Max: 2 3');
});

test('a workbook gives the points that it holds, and not those that its format rounds them to', async () => {
  const Marks = [
    ['name', 'Q1 /2', 'Q2 /3'],
    ['Ann', { number: '1.5', format: '0' }, { number: '0' }],
  ];
  expect(await sheetIn(fileWith(workbook({ Marks }), 'marks.xlsx'))).toEqual(['Q1/2 Q2/3', 'Ann: 1.5 0']);
});

test('one column of points may be called a score or a total', async () => {
  expect(await sheetIn(fileOf('name,Score /10|Ann,7|Bo,9'))).toEqual(['Score/10', 'Ann: 7', 'Bo: 9']);
  expect(await sheetIn(fileOf('name,Spelling /10|Ann,7.5|Bo,9'))).toEqual(['Spelling/10', 'Ann: 7.5', 'Bo: 9']);
});

test.each([
  ['answers', 'name,What is 3 - 8?|Ann,-5|Bo,5'],
  ['answers', 'name,What is 3 + 1?,What is 1 - 1?|Ann,4,0|Bo,3,0'],
  ['answers', 'name,Q1 (2),Q2 (3)|Key,2,0|Ann,2,0|Bo,1,3'],
  ['answers', 'name,Q1 (2),Q2 (3)|Ann,12,40|Bo,12,0'],
  ['answers', 'name,Q1 (2),Q2 (3)|Ann,2,It is less dense|Bo,0,Air'],
  ['answers', 'name,Q1,Q2|Ann,1/2,3/4|Bo,2/4,6/8'],
  ['answers', 'name,Q1,Q1 mark|Ann,4,1|Bo,3,0'],
  ['answers', 'name,Why does ice float?,Score /2|Ann,It is less dense,2|Bo,Air,0'],
  ['answers', 'name,email,Grade|Ann,a@x.org,9|Bo,b@x.org,9'],
  ['answers', 'name,question,answer,points|Ann,Q1,4,2|Bo,Q1,3,0'],
  ['either', 'name,Q1 (2),Capital|Ann,2,Oslo|Bo,0,Rome'],
  ['either', 'name,Q1,Q2|Ann,1,4|Bo,2,3'],
  ['either', 'name,Q1 (4),Q2 (4)|Ann,1,4|Bo,2,3'],
  ['either', 'name,What is 5 - 3? (2)|Ann,2|Bo,0'],
  ['either', 'name,Q1,Q2|Ann,2/3,1/4|Bo,1/3,3/4'],
  ['either', 'name,Q1,Q2|Ann,1/2,3/4|Bo,2/2,1/4'],
  ['either', 'name,Q1 (1),Q1 (2)|Ann,1,0|Bo,0,2'],
  ['either', 'name,Q1 (2),Q2 (3)|Ann,3,3|Bo,0,1'],
  ['either', 'name,Q1,Q2|Ann,1,0|Bo,0,2|Max,2,3'],
])('is read as %s: %s', async (guess, rows) => {
  const path = fileOf(rows);
  expect(await guessFor(path)).toBe(guess);
  expect(await kindOfFiles([path])).not.toBe('points');
  if (guess === 'either') expect((await read(path)).told).toContain('were not read as points, but could be');
});

test.each([
  'student,question,score|a,q1,7|a,q2,3|b,q1,9',
  'student,skill,item,score,max score|a,Area,q1,7,10|a,Area,q2,3,10|b,Area,q1,9,10',
])('%s is a log of scores, except on a class’s screens', async (rows) => {
  expect(await kindOfFiles([fileOf(rows)])).toBe('unknown');
});

test.each([
  'student,item,score|a,q1,1|a,q2,0|b,q1,0',
  'student,question,points,max points|a,q1,1,1|a,q2,0,1|b,q1,0,1',
  'student,question,skill,score|a,q1,add,3|a,q2,add,0|b,q1,add,2',
  'student,question,score|a,q1,3|a,q1,4|b,q1,2',
  'student,question,score,max points,timestamp|a,q1,3,4,2026-01-01 10:00|b,q1,2,4,2026-01-01 10:01',
])('%s is still a log', async (rows) => {
  expect(await kindOfFiles([fileOf(rows)])).toBe('log');
});

test.each([
  ['name,Q1 (2)|Ann,0|Bo,3', '"3" for "Q1" on line 3 of quiz.csv is more than the 2 that'],
  ['name,Q1 (2)|Ann,0|Bo,l', '"l" for "Q1" on line 3 of quiz.csv is not a number'],
  ['name,Q1 (2)|Ann,2|Bo,1/2', 'could be half a point, or 1 out of 2'],
  ['name,Q1 (2)|Ann,2|Bo,2/3', 'is not out of 2'],
  ['name,Q1|Ann,2/3|Bo,2/4', 'is not out of 3'],
  ['name,Q1 (2)|Out of,3|Ann,2', 'out of 2 in its heading, but out of 3 on line 2'],
  ['name,question,points,out of|Ann,Q1,1,2|Bo,Q1,1,3', 'out of 3 on line 3 of quiz.csv, but out of 2 above'],
])('%s is refused', async (rows, message) => {
  await expect(read(fileOf(rows), { cells: 'points' })).rejects.toThrow(message);
});

test('the teacher can switch either way, choose the columns, and say what a question is out of', async () => {
  expect((await read(PAPER_MARKS, { cells: 'answers' })).rows[0]).toEqual(['Ana Adler', 'Q1 (2)', '2', 'answered']);
  const path = fileOf('name,Q1,Q2|Ann,1,4');
  expect(await sheetIn(path, { cells: 'points' })).toEqual(['Q1/null Q2/null', 'Ann: 1 4']);
  const layout = { shape: 'wide' as const, name: 0, questions: [2] };
  const byFile = { 'quiz.csv': { cells: 'points' as const, layout, maxima: { Q2: 5 } } };
  expect(await sheetIn(path, { byFile })).toEqual(['Q2/5', 'Ann: 4']);
});

test('beside references the numbers are still graded, and beside answers they are no second attempt', async () => {
  const questions = fileWith(lines('id,reference', 'Q1,2', 'Q2,3'), 'questions.csv');
  const { rows, notes } = await readForGrading([PAPER_MARKS], { questions });
  expect(rows[0]).toMatchObject({ text: '2', status: 'answered' });
  expect(notes.join()).toContain('but could be');

  const written = fileOf('name,Q1|Ana Adler,It is less dense');
  expect(await guessFor(PAPER_MARKS, written)).toBe('either');
  const byFile = { 'paper-marks.csv': { cells: 'points' as const } };
  await expect(read([PAPER_MARKS, written], { byFile })).rejects.toThrow('Import the answers first');
});
