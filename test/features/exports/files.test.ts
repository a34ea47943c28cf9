import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { exportFile } from '../../../src/classroom/export/export-file';
import type { FileChoice, MarkBook } from '../../../src/classroom/export/types';
import { feedbackSheets } from '../../support/feedback';
import { bookOf, correct, partial, SCIENCE } from './mark-books';

const bytesOf = async (book: MarkBook, choice: FileChoice) => Buffer.from((await exportFile(book, choice)).bytes);
const textOf = async (book: MarkBook, choice: FileChoice) => (await bytesOf(book, choice)).toString();
const rowsOf = async (book: MarkBook, choice: FileChoice) =>
  Papa.parse<Record<string, string>>(await textOf(book, choice), { header: true, skipEmptyLines: true }).data;

const FORMULAS = ['=1+1', '+1+1', '-1+1', '@SUM(A1)', '=a\nb'];

/** Every text that a user can supply is the given one. */
const bookFullOf = (text: string) => ({
  ...bookOf(
    {
      students: [{ name: text, login: text, number: '007' }],
      assignments: [
        {
          name: text,
          questions: [
            {
              text,
              references: [text],
              rubric: [{ id: 'k', key: 'a', text, points: 1 }],
              answers: [{ ...correct(text), keyPoints: ['k'] }],
            },
          ],
        },
      ],
    },
    { 0: text },
  ),
  className: text,
});

test('answered, blank, absent and not yet marked stay distinct, and only the fully marked have a total', async () => {
  const book = bookOf();
  const students = await rowsOf(book, { kind: 'students' });
  expect(
    students.map((row) => [row['student number'], row.status, row.total, row['Q2 points'], row['Q2 mark']]),
  ).toEqual([
    ['00456', 'marked', '5', '3', 'correct'],
    ['00417', 'marked', '1', '0', 'incorrect'],
    ['00442', 'marked', '0.5', '0', 'blank'],
    ['00460', 'not yet marked', '', '', 'not yet marked'],
    ['00475', 'absent', '', '', 'absent'],
  ]);
  const answers = (await rowsOf(book, { kind: 'answers' })).filter(({ question }) => question === 'Q2');
  expect(answers.map((row) => [row.answer, row.status, row.mark, row.points, row['how marked']])).toEqual([
    ["'=36/3 so 12 m/s", 'answered', 'correct', '3', 'single'],
    ['0012', 'answered', 'incorrect', '0', 'accepted'],
    ['', 'blank', '', '0', ''],
    ['<b>speed</b> is distance over time', 'answered', 'not yet marked', '', ''],
    ['', 'absent', '', '', ''],
  ]);
});

test('a student who handed in only some questions gets a total only if the teacher says so', async () => {
  const book = bookOf({
    students: [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Cy' }],
    assignments: [{ questions: [{ answers: [correct('a'), 'b', null] }, { answers: [null, null, null] }] }],
  });
  const totals = async (missedAsZero: boolean) =>
    (await rowsOf({ ...book, missedAsZero }, { kind: 'students' })).map(({ status, total }) => `${status}:${total}`);
  expect(await totals(false)).toEqual(['partly absent:', 'not yet marked:', 'absent:']);
  expect(await totals(true)).toEqual(['marked:1', 'not yet marked:', 'absent:']);
});

test("two students of one name stay apart, and Moodle's file has only those whom it can find", async () => {
  const book = bookOf({
    students: [
      { name: 'Min-jun Park', number: '007', email: 'park@example.edu' },
      { name: 'Min-jun Park', number: '7', email: 'Park@example.edu' },
      { name: 'Inès Faure', number: '008' },
      { name: 'No Number' },
    ],
    assignments: [{ questions: [{ answers: [correct('a'), partial('b'), 'c', correct('d')] }] }],
  });
  const [first, second] = await rowsOf(book, { kind: 'students' });
  expect([first.student, second.student]).toEqual(['Min-jun Park (007)', 'Min-jun Park (7)']);
  expect(await textOf(book, { kind: 'moodle-import', identifier: 'number' })).toBe('ID number,Quiz 1\n007,1\n7,0.5\n');
  await expect(textOf(book, { kind: 'moodle-import', identifier: 'email' })).rejects.toThrow(
    'Choose another identifier',
  );
});

test.each(FORMULAS)('%j stays text in every table', async (text) => {
  const book = bookFullOf(text);
  for (const choice of [
    { kind: 'students' },
    { kind: 'answers' },
    { kind: 'moodle-import', identifier: 'login' },
  ] as const) {
    const cells = Papa.parse<string[]>(await textOf(book, choice), { delimiter: ',' }).data.flat();
    expect(cells).toContain(`'${text}`);
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  }
  const workbook = await bytesOf(book, { kind: 'workbook' });
  const [students, answers] = await readExcelFile(workbook);
  expect(students.data[1]).toEqual([text, '007', text, 'marked', 1, 1, 1, 'correct']);
  expect(answers.data[1].slice(0, 3)).toEqual([text, 'Q1', text]);
  expect(strFromU8(unzipSync(workbook)['xl/worksheets/sheet2.xml'])).not.toContain('<f>');
});

test('a workbook stays valid with control characters, and with more text than an Excel cell holds', async () => {
  const [, answers] = await readExcelFile(
    await bytesOf(bookFullOf(`a\x01<b>${'c'.repeat(40_000)}`), { kind: 'workbook' }),
  );
  expect(answers.data[1][2]).toMatch(/^a<b>c{32700,32762}…$/);
});

const sheetsOf = (html: string) =>
  DomUtils.getElementsByTagName('article', parseDocument(html)).map((sheet) =>
    DomUtils.textContent(sheet).replace(/\s+/g, ' '),
  );

test("a feedback sheet has one student's marks and comments, and references only on request", () => {
  const book = bookOf(SCIENCE, { 1: 'Compare it with wood.' });
  const plain = sheetsOf(feedbackSheets(book, false));
  expect(plain[1]).toMatch(
    /José Muñoz.* 1 \/ 5 .*partial · 1 \/ 2 Metal is a better.*Comment: Compare it with wood.*0012/,
  );
  expect(plain[3]).toMatch(/Year 9 not yet marked Not final/);
  expect(plain.map((sheet) => /Compare it|Reference/.test(sheet))).toEqual([false, true, false, false, false]);
  const full = sheetsOf(feedbackSheets(book, true));
  expect(full.map((sheet) => sheet.includes('Reference: Metal conducts'))).toEqual([true, true, true, true, false]);
});

test('the lines under an answer sum to its points, when they were typed or pass the maximum', () => {
  const rubric = ['q', 'w'].map((key) => ({ id: key, key, text: `Point ${key}`, points: 2 }));
  const answers = [
    { ...correct('a'), keyPoints: ['q', 'w'] },
    { ...partial('b'), keyPoints: ['q'], points: 2.5 },
  ];
  const book = bookOf({ students: [{}, {}], assignments: [{ questions: [{ points: 3, rubric, answers }] }] });
  const sheets = sheetsOf(feedbackSheets(book, false));
  expect(sheets.map((sheet) => sheet.match(/· [\d.]+ \/ 3|\([^()]*[ .-]\d\)/g))).toEqual([
    ['· 3 / 3', '(2 / 2)', '(2 / 2)', '(-1)'],
    ['· 2.5 / 3', '(2 / 2)', '(0 / 2)', '(+0.5)'],
  ]);
});

test('HTML stays text in a feedback sheet', () => {
  const markup = '</title><img src=x onerror=alert(1)>&amp;';
  const html = feedbackSheets(bookFullOf(markup), true);
  expect(DomUtils.getElementsByTagName('img', parseDocument(html))).toEqual([]);
  // The student, assignment, class, question, answer, key point, comment and reference.
  expect(sheetsOf(html)[0].split(markup)).toHaveLength(9);
});
