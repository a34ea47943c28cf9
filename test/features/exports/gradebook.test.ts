import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { EditableCsv } from '../../../src/classroom/export/editable-csv';
import { fillIn } from '../../../src/classroom/export/fill-in';
import type { GradebookOptions, MarkBook } from '../../../src/classroom/export/types';
import { bookOf, correct, incorrect, SCIENCE } from './mark-books';

const CANVAS = readFileSync('test/fixtures/answers/canvas-gradebook.csv', 'utf8');
const MOODLE = readFileSync('test/fixtures/answers/moodle-worksheet-q1.csv', 'utf8');

function fill(content: string | Buffer, options: GradebookOptions = {}, book: MarkBook = bookOf()) {
  const csv = new EditableCsv(Buffer.from(content), 'grades.csv');
  const preview = fillIn(csv, book, options);
  const outcomes = Object.fromEntries(preview.rows.map(({ name, outcome }) => [name, outcome]));
  return { preview, outcomes, bytes: csv.bytes(), text: csv.bytes().toString() };
}

/** Each replacement must find its place. */
function edited(text: string, ...pairs: [string | RegExp, string][]) {
  return pairs.reduce((before, [from, to]) => {
    expect(before).toMatch(from);
    return before.replace(from, to);
  }, text);
}

const withCanvasMarks = (text: string) =>
  edited(
    text,
    ['skjaer,Science 9B,7.00,', '$&5.00'],
    ['jmunoz,Science 9B,9.00,', '$&1.00'],
    ['dorlova,Science 9B,8.00,', '$&0.50'],
  );

describe('a Canvas gradebook', () => {
  test('gets the totals of fully marked students in the column of that name, and nothing else', () => {
    const { text, outcomes, preview } = fill(CANVAS);
    expect(text).toBe(withCanvasMarks(CANVAS));
    expect(outcomes).toMatchObject({
      'Šárka Novotná': 'unmarked',
      'Thảo Nguyễn': 'absent',
      "Zoë O'Connell": 'unknown',
    });
    expect(preview.rows).toHaveLength(8);
    expect(preview.columns.map(({ title }) => title)).toEqual(['Density lab (40117)', 'Science check 3 (40152)']);
  });

  test.each([
    ['a BOM and CRLF', (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['CR, with no last line ending', (text: string) => Buffer.from(text.trimEnd().replaceAll('\n', '\r'))],
    ['spaces in the header', (text: string) => Buffer.from(text.replace('Science check 3 (40152)', ' $& '))],
    ['empty rows', (text: string) => Buffer.from(`${text.replace('\n"Mu', '\n\n"Mu')},,,\n`)],
    ['UTF-16LE', (text: string) => iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['UTF-16BE', (text: string) => iconv.encode(text, 'utf-16be', { addBOM: true })],
    ['Windows-1252', (text: string) => iconv.encode(text, 'windows-1252')],
    ['every cell quoted', (text: string) => Buffer.from(Papa.unparse(Papa.parse(text.trim()).data, { quotes: true }))],
    [
      'semicolons and decimal commas',
      (text: string) =>
        Buffer.from(Papa.unparse(Papa.parse(text.trim()).data, { delimiter: ';' }).replace(/(\d)\.(\d)/g, '$1,$2')),
    ],
    ['commas and decimal commas', (text: string) => Buffer.from(text.replace(/(\d+)\.(\d+)/g, '"$1,$2"'))],
  ])('keeps every other byte with %s', (_, save) => {
    expect(fill(save(CANVAS)).bytes.toString('latin1')).toBe(save(withCanvasMarks(CANVAS)).toString('latin1'));
  });

  test('keeps EX, N/A and the marks of students with no total, and scales or not as it is told', () => {
    const file = edited(
      CANVAS,
      ['jmunoz,Science 9B,9.00', 'jmunoz,Science 9B,ex'],
      ['dorlova,Science 9B,8.00', 'dorlova,Science 9B,N/A'],
    );
    expect(fill(file, { column: 5 })).toMatchObject({
      text: file,
      preview: { waitsFor: 'maxima', ourMaxima: [5], theirMaximum: 10, rows: [] },
    });
    const plain = fill(file, { column: 5, rescale: false });
    expect(plain.text).toBe(edited(file, ['skjaer,Science 9B,7.00', 'skjaer,Science 9B,5.00']));
    expect(plain.outcomes).toMatchObject({ 'José Muñoz': 'excused', 'Дарья Орлова': 'not-assigned' });
    expect(fill(file, { column: 5, rescale: true }).text).toContain('skjaer,Science 9B,10.00,');
    expect(fill(file, { column: 5, rescale: false, keepExisting: true }).text).toBe(file);
  });

  test('writes a thousand points with no grouping, and leaves an equal mark as it is written', () => {
    const file = edited(CANVAS, ['10.00,5.00', '10.00,"1,000.00"'], ['jmunoz,Science 9B,9.00,', '$&200']);
    const { text, outcomes } = fill(file, { rescale: true });
    expect(text).toContain('skjaer,Science 9B,7.00,1000.00,');
    expect(text).toContain('jmunoz,Science 9B,9.00,200,');
    expect(outcomes['José Muñoz']).toBe('same');
  });

  test('with no Points Possible takes its decimal mark from the other marks', () => {
    const file = 'Student;ID;SIS Login ID;Section;Lab (401);Science check 3 (402)\nD;1;dorlova;A;7,5;\n';
    expect(fill(file, { outOf: 5 }).text).toBe(edited(file, ['7,5;', '$&0,5']));
  });

  test('asks for a column when none has the name, and can add one', () => {
    const file = CANVAS.replace('Science check 3', 'Essay');
    expect(fill(file)).toMatchObject({ text: file, preview: { column: null, rows: [] } });
    const added = ["'=Quiz", '', '5.00', '5.00', '1.00', '', '', '', '0.50', '', '', ''];
    const lines = file.trimEnd().split('\n');
    expect(fill(file, { column: '=Quiz' }).text).toBe(lines.map((line, row) => `${line},${added[row]}\n`).join(''));
  });

  test.each([
    [1, "is not an assignment's"],
    [15, "is not an assignment's"],
    ['Density lab', 'already has a column'],
    ['My Final Score', 'Canvas ignores'],
    ['Quiz (3)', "as an assignment's id"],
  ])('refuses the column %s', (column, message) => {
    expect(() => fill(CANVAS, { column })).toThrow(message);
  });

  test('never guesses between namesakes, and reports who has no row', () => {
    const book = bookOf({
      students: [{ name: 'Min-jun Park' }, { name: 'Min-jun Park' }, { name: 'Inès Faure' }],
      assignments: [{ questions: [{ answers: [correct('a'), incorrect('b'), correct('c')] }] }],
    });
    const file = 'Student,ID,Section,Quiz 1 (401)\nPoints Possible,,,1\n"Park, Min-jun",11,A,\n"Park, Min-jun",12,A,\n';
    const [first, second] = book.students.map(({ id }) => id);
    const asked = fill(file, {}, book);
    expect(asked.text).toBe(file);
    expect(asked.preview.rows.map(({ outcome, doubt }) => [outcome, doubt?.candidates])).toEqual(
      Array(2).fill(['doubtful', [first, second]]),
    );

    const told = fill(file, { matches: { 3: second, 4: first } }, book);
    expect(told.text).toBe(edited(file, ['11,A,', '$&0'], ['12,A,', '$&1']));
    expect(told.preview.missing.map(({ name }) => name)).toEqual(['Inès Faure']);
    expect(() => fill(file, { matches: { 3: first, 4: first } }, book)).toThrow('two rows');
    expect(() => fill(file, { matches: { 3: 999 } }, book)).toThrow('no longer in the class');
  });
});

describe('a Moodle worksheet', () => {
  const mark = (login: string, points: string): [string, string] => [
    `${login}@example.edu,"Submitted for grading",`,
    `$&${points}`,
  ];
  const feedback = (answerEnd: string, text: string): [string, string] => [`${answerEnd}   ",-,`, `$&${text}`];
  const marks = [mark('skjaer', '2.00'), mark('jmunoz', '1.00'), mark('dorlova', '0.50'), mark('snovotna', '2.00')];

  test('gets the points of the question that its answers are to', () => {
    const book = bookOf();
    const { text, preview } = fill(MOODLE, {}, book);
    expect(preview.source).toBe(book.assignment.questions[0].id);
    expect(text).toBe(edited(MOODLE, ...marks));
  });

  test('adds comments, as text and only once, below the feedback that is there', () => {
    const file = edited(MOODLE, feedback('than wood.', '"Old, but good"'), feedback('quickly.', '<p>See me later</p>'));
    const book = bookOf(SCIENCE, { 1: '=1+1, "x" <b>\nSee me', 2: '-1 for units' });
    const ours = '1+1, ""x"" &lt;b&gt;<br>See me"';
    const withMarks = edited(file, ...marks, feedback('isn’t.', '&#45;1 for units'));
    const { text, preview } = fill(file, {}, book);
    expect(text).toBe(edited(withMarks, ['<p>See me later</p>', `"$&<br>=${ours}`]));
    expect(preview.rows[1].feedback).toEqual({ before: 'See me later', after: 'See me later\n=1+1, "x" <b>\nSee me' });
    expect(fill(text, {}, book).text).toBe(text);
    expect(fill(file, {}, bookOf(SCIENCE, { 1: 'See me' })).text).toContain('later</p><br>See me\n');

    expect(fill(file, { comments: 'replace' }, book).text).toBe(
      edited(withMarks, ['<p>See me later</p>', `"&#61;${ours}`]),
    );
    expect(fill(file, { comments: 'none' }, book).text).toBe(edited(file, ...marks));
  });

  test('of plain ASCII takes a comment in UTF-8', () => {
    const file =
      'Identifier,Email address,Grade,Last modified (grade),Feedback comments\nParticipant 1,skjaer@example.edu,,-,\n';
    expect(fill(file, { outOf: 5 }, bookOf(SCIENCE, { 0: 'Très bien' })).text).toContain(',5,-,Q1: Très bien\n');
  });

  test('leaves locked rows, and totals above the maximum unless they are scaled', () => {
    const file = edited(MOODLE, [/(jmunoz.*)Yes/, '$1No']);
    const book = bookOf(SCIENCE, { 1: 'Never sent' });
    const { text, outcomes } = fill(file, { source: 'total', rescale: false }, book);
    expect(outcomes).toMatchObject({
      'Søren Kjær': 'out-of-range',
      'José Muñoz': 'locked',
      'Šárka Novotná': 'unmarked',
    });
    expect(text).toBe(edited(file, mark('dorlova', '0.50')));
    expect(fill(file, { source: 'total', rescale: true }, book).text).toBe(
      edited(file, mark('skjaer', '2.00'), mark('dorlova', '0.20')),
    );
  });

  test('finds its maximum in any row, and asks if there is none', () => {
    const { outcomes } = fill(edited(MOODLE, [',2.00,', ',,']), { source: 'total', rescale: false });
    expect(outcomes['Søren Kjær']).toBe('out-of-range');
    const silent = MOODLE.replaceAll(',2.00,', ',,');
    expect(fill(silent)).toMatchObject({ text: silent, preview: { waitsFor: 'maximum' } });
    expect(fill(silent, { source: 'total', outOf: 2, rescale: false }).outcomes['Søren Kjær']).toBe('out-of-range');
  });

  test('gets the words of a scale only from thresholds that the teacher gives', () => {
    const file = MOODLE.replace('"Maximum Grade"', 'Scale').replaceAll(',2.00,', ',"Not yet\nPass\nMerit",');
    expect(fill(file)).toMatchObject({ text: file, preview: { scale: ['Not yet', 'Pass', 'Merit'] } });
    const { text, outcomes } = fill(file, { scaleFrom: { Pass: 1, Merit: 2 } });
    expect(text).toBe(edited(file, mark('skjaer', 'Merit'), mark('jmunoz', 'Pass'), mark('snovotna', 'Merit')));
    expect(outcomes['Дарья Орлова']).toBe('no-scale-word');
  });

  test('is read by the order of its columns in another language', () => {
    const header = 'ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,Änderbar,"Zuletzt geändert"';
    const file = `${header}\nTeilnehmer/in7,"José Muñoz",jmunoz@example.edu,Abgabe,,"5,00",Ja,-\n`;
    expect(fill(file).text).toBe(edited(file, ['Abgabe,', '$&"1,00"']));
  });

  test('refuses a comment that its encoding cannot hold', () => {
    expect(() => fill(iconv.encode(MOODLE.slice(1), 'windows-1252'), {}, bookOf(SCIENCE, { 0: '很好' }))).toThrow(
      'cannot hold',
    );
  });
});

test.each([
  ['', 'is empty'],
  [`Marks for 9B\n${CANVAS}`, 'header of grades.csv is on line 2'],
  [CANVAS.replace('Student,ID', 'ID,Student'), 'Canvas would refuse'],
  ['name,mark\nAda,3\n', 'neither a Canvas gradebook nor'],
  [readFileSync('test/fixtures/answers/moodle-responses.csv'), 'neither a Canvas gradebook nor'],
  [readFileSync('test/fixtures/answers/microsoft-forms-quiz.xlsx'), 'not a CSV file'],
  [`${CANVAS}"Open,1,,,\n`, 'Line 13 of grades.csv has a quote out of place'],
  [MOODLE.replace(',Grade,', ',Other,'), 'Moodle would refuse it'],
])('refuses what cannot be filled in (%#)', (content, message) => {
  expect(() => fill(content)).toThrow(message);
});

test('setting one cell of any table changes that cell alone', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'é', '王', ' ', ',', '"', '\n', '\r\n'), maxLength: 5 });
  const rows = fc.array(fc.tuple(fc.constant('key'), cell, cell), { minLength: 1, maxLength: 5 });
  const check = fc.property(rows, cell, fc.nat(), (table, value, choice) => {
    // With a worksheet's byte order mark, since a few letters cannot show their encoding.
    const bytes = Buffer.from(`\uFEFF${Papa.unparse(table)}`);
    const csv = new EditableCsv(bytes, 'any.csv');
    expect(csv.bytes()).toEqual(bytes);
    const row = choice % table.length;
    csv.set(csv.rows[row], 1, value);
    const expected = table.map((cells, place) => (place === row ? cells.with(1, value) : cells));
    expect(Papa.parse(csv.bytes().toString(), { delimiter: ',', newline: '\r\n' }).data).toEqual(expected);
  });
  fc.assert(check, { seed: 1 });
});
