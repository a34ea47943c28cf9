import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readSubmissions } from '../../src/answers/read-submissions';
import { readForGrading } from '../../src/answers/sheet/read-for-grading';
import { dataPath, hasData } from '../support/requirements';
import { csvRecords, csvRowsIn, csvText } from '../support/tables';
import { fileWith } from '../tracing/import/helpers';
import { fixture, holdsAnswers, read } from './answer-files';

const rowsIn = (name: string) => csvRowsIn(fixture(name)).slice(1);
const ROSTER = fixture('roster.csv');
const GRADEBOOK = fixture('canvas-gradebook.csv');
const QUESTIONS = fixture('questions.csv');
const TEXTS = rowsIn('questions.csv').map(([, text]) => text);
const WORKSHEETS = ['q1', 'q2', 'q3'].map((question) => `moodle-worksheet-${question}.csv`);

/** Any one of a student's identifiers, as the login. */
const loginOf = (identifier: string) => rowsIn('roster.csv').find((cells) => cells.includes(identifier))?.[0];

const CASES = [
  { files: ['canvas-classic-student-analysis.csv'], format: /Canvas quiz/, points: [2, 2, 1], texts: TEXTS },
  { files: ['canvas-new-quizzes-student-analysis.csv'], format: /New Quizzes/, texts: TEXTS },
  { files: ['moodle-responses.csv'], format: /Moodle quiz/, listsAbsent: true, texts: TEXTS },
  { files: WORKSHEETS, format: /Moodle assignment/, listsAbsent: true, points: [2, 2, 1], attempts: null },
  { files: ['google-forms-quiz.csv'], format: /Google/, points: [2, 2, 1], texts: TEXTS },
  { files: ['microsoft-forms-quiz.xlsx'], format: /Microsoft/, texts: TEXTS },
  {
    files: ['blackboard-test-download.xls'],
    format: /Blackboard/,
    points: [2, 2, 1],
    texts: TEXTS,
    attempts: /two attempts.*later row is kept/,
  },
  {
    files: ['teacher-wide-windows-1252.csv'],
    format: /row per student/,
    listsAbsent: true,
    points: [2, 2, 1],
    texts: ['Q1 spoon', 'Q2 cart', 'Q3 peas'],
    attempts: /two attempts.*later row is kept/,
  },
  { files: ['plain-long.csv'], format: /row per answer/ },
];

describe.each(CASES)('$files.0', ({ files, format, listsAbsent, points, texts, attempts }) => {
  const paths = files.map(fixture);
  // Moodle writes a line break as spaces.
  const comparable = (rows: (string | undefined)[][]) =>
    rows.map((cells) => cells.map((cell) => (files[0].startsWith('moodle') ? cell?.replace(/\s+/g, ' ') : cell)));
  // A worksheet cannot tell an empty submission from a picture that it has stripped.
  const expected = comparable(rowsIn('expected.csv')).map((cells) =>
    files === WORKSHEETS && cells[3] === 'blank' ? cells.with(3, 'attachment') : cells,
  );
  const expectedAlone = expected.filter(([student]) => listsAbsent || student !== 'tnguyen');

  test('gives the expected answers alone, and tells of the second attempt', async () => {
    const { rows, files: found, questions, told } = await read(paths);
    const named = rows.map(([student, , text, status], at) => [loginOf(student), `Q${(at % 3) + 1}`, text, status]);
    expect(comparable(named).sort()).toEqual(expectedAlone.toSorted());
    expect(rows).toHaveLength(listsAbsent ? 24 : 21);
    expect(found[0].format).toMatch(format);
    expect(questions.map((question) => question.points)).toEqual(points ?? [null, null, null]);
    expect(questions.map(({ text }) => text)).toEqual(texts ?? ['', '', '']);
    if (attempts === null) expect(told).toBe('');
    else expect(told).toMatch(attempts ?? /1 student made two attempts \("Søren Kjær"\). The latest is kept/);
    expect(await holdsAnswers(paths)).toBe(true);
  });

  test('gives expected.csv with the roster and the questions, in any order of files', async () => {
    const { rows, students, questions, told } = await read([QUESTIONS, ...paths, ROSTER]);
    expect(comparable(rows)).toEqual(expected);
    const identities = students.map(({ login, name, email, number, canvasId }) => [
      login,
      name,
      email,
      number,
      canvasId,
    ]);
    expect(identities).toEqual(rowsIn('roster.csv'));
    expect(
      questions.map(({ listedId, text, references, points }) => [listedId, text, ...references, `${points}`]),
    ).toEqual(rowsIn('questions.csv'));
    expect(told).not.toMatch(/separate student|by position|Not found/);
  });

  test('gives expected.csv with the Canvas gradebook, gzipped', async () => {
    const zipped = paths.map((path, at) => fileWith(gzipSync(readFileSync(path)), `${files[at]}.gz`));
    const { rows } = await read([...zipped, GRADEBOOK], { questions: QUESTIONS });
    expect(comparable(rows).sort()).toEqual(expected.toSorted());
  });

  test('is graded with references, and with no score taken for a mark', async () => {
    const { rows } = await readForGrading(paths, { questions: QUESTIONS, latestOnly: true });
    const cells = rows.map((row) => [loginOf(row.student), row.questionLabel, row.text, row.status]);
    expect(comparable(cells).sort()).toEqual(expectedAlone.toSorted());
    const references = new Map(rowsIn('questions.csv').map(([id, , reference]) => [id, [reference]]));
    for (const { question, questionLabel, mark } of rows) {
      expect([question.references, mark]).toEqual([references.get(questionLabel), undefined]);
    }
  });
});

test.each([
  'canvas-classic-student-analysis.csv',
  'canvas-new-quizzes-student-analysis.csv',
  'moodle-responses.csv',
  'google-forms-quiz.csv',
])('%s gives the same when it is saved as xlsx, or pasted with tabs', async (name) => {
  const data = csvRowsIn(fixture(name));
  // A spreadsheet makes numbers of the points, and takes the zeros off the student numbers.
  const typed = data.map((cells) =>
    cells.map((cell) => (/^(?:\d+\.0|\d{5,})$/.test(cell) ? Number(cell) : cell || null)),
  );
  const saved = fileWith(await writeWorkbook(typed).toBuffer(), 'saved.xlsx');
  const pasted = fileWith(csvText(data, '\t'), 'pasted.txt');
  const { rows } = await read([fixture(name), ROSTER, QUESTIONS]);
  for (const path of [saved, pasted]) expect((await read([path, ROSTER, QUESTIONS])).rows).toEqual(rows);
});

test('the gradebook holds eight students and no answers', async () => {
  const { students, questions, notes } = await readSubmissions([GRADEBOOK]);
  expect(students.map(({ login, name, number, canvasId }) => [login, name, number, canvasId]).sort()).toEqual(
    rowsIn('roster.csv')
      .map(([login, name, , number, canvasId]) => [login, name, number, canvasId])
      .sort(),
  );
  expect([questions, notes.join()]).toEqual([[], expect.stringContaining('test student')]);
  await expect(read(GRADEBOOK)).rejects.toThrow('no answers in canvas-gradebook.csv (Canvas gradebook)');
});

test("Moodle's right answer is a reference, and an essay has none", async () => {
  const { questions } = await read(fixture('moodle-responses.csv'));
  expect(questions.map(({ references }) => references)).toEqual([[], [], ['One half of the offspring.']]);
});

test('the earlier attempt is the one that counts until the later is in the file', async () => {
  const text = readFileSync(fixture('canvas-classic-student-analysis.csv'), 'utf8');
  const { rows } = await read([fileWith(text.replace(/^Søren.*UTC,2,.*\n/m, '')), ROSTER, QUESTIONS]);
  expect(rows.filter(([student]) => student === 'skjaer')).toEqual(rowsIn('expected-earlier-attempt.csv'));
});

test('expected.csv itself is read back unchanged', async () => {
  expect((await read(fixture('expected.csv'))).rows).toEqual(rowsIn('expected.csv'));
});

describe('faults', () => {
  test('two questions with one heading stay apart', async () => {
    const { rows, students, questions } = await read(fixture('duplicate-headers.csv'));
    expect([students.length, questions.length]).toEqual([3, 2]);
    expect(rows.filter(([, , , status]) => status !== 'answered')).toEqual([
      ['chiara', 'Explain your answer (2)', '', 'blank'],
    ]);
    expect(rows[1][2]).toBe('Sand is too big for the holes.');
  });

  test('a long answer is kept whole', async () => {
    const { answers } = await read(fixture('over-long-answer.csv'));
    expect(answers.map(({ text }) => text)).toEqual(rowsIn('over-long-answer.csv').map((cells) => cells[3]));
    expect(answers[1].text).toHaveLength(2600);
  });

  test('an unclosed quote is refused by its line', async () => {
    expect(await holdsAnswers([fixture('unclosed-quote.csv')])).toBe(true);
    await expect(read(fixture('unclosed-quote.csv'))).rejects.toThrow(/Line 3 .* opens a quote that never closes/);
  });

  test('two students with one name stay apart', async () => {
    const { rows } = await read(fixture('same-name.csv'));
    expect(rows).toEqual(rowsIn('same-name.csv').map(([id, , question, answer]) => [id, question, answer, 'answered']));
  });

  test('a heading may span lines', async () => {
    const { rows, questions } = await read(fixture('line-breaks-in-header.csv'));
    expect(questions).toMatchObject([
      { label: '77101', points: 2, text: expect.stringMatching(/cupboard\.\n\nIt still .* "store"\.$/) },
      { label: '77102', points: 1, text: 'Name one thing it needs:\nbe brief.' },
    ]);
    expect(rows.map(([student, , text]) => `${student} ${text}`)).toEqual([
      ...['6201 It uses the food store inside it.', '6201 Water', '6204 Some light gets in.', '6204 Warmth'],
    ]);
  });
});

test.skipIf(!hasData())('a class of SciEntsBank, which names no students, keeps every answer', async () => {
  const path = dataPath('grading/scientsbank/one-class.csv');
  const source = csvRecords(readFileSync(path, 'utf8'));
  const { rows, questions, told } = await read(path);
  const answered = rows.filter(([, , , status]) => status !== 'absent').map(([, question, text]) => [question, text]);
  expect(answered).toHaveLength(201);
  expect(answered.sort()).toEqual(source.map((row) => [row.question_id, row.answer.trim()]).sort());
  expect(questions.map(({ references }) => references.length)).toEqual([1, 1, 1, 1, 1]);
  expect(told).toContain('names no students');
  expect(await holdsAnswers([path])).toBe(true);
});
