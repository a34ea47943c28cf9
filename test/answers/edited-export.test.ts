import { describe, expect, test } from 'vitest';
import { read } from '../../src/features/classes/tasks';
import { csvRowsIn, csvText } from '../support/tables';
import { fileWith } from '../tracing/import/helpers';
import { exportOf, pointsOf, readExport, readingCase, readRows } from './lms-files';

test.each([
  ['moodle-responses-it.csv', 'Completato'],
  ['moodle-polish.csv', 'Zakończono'],
  ['moodle-worksheet-nl.csv', 'Maximaal cijfer'],
  ['canvas-es.csv', '2.0'],
  ['d2l-attempt-details.csv', 'Q Text'],
])('%s without "%s" asks for its columns', async (name, heading) => {
  const rows = csvRowsIn(readingCase(name));
  const column = rows[0].indexOf(heading);
  const path = fileWith(csvText(rows.map((cells) => cells.toSpliced(column, 1))), name);
  await expect(readExport(path)).rejects.toThrow('Choose the columns');
  expect((await read({ paths: [path], options: {} })).table?.header).toHaveLength(rows[0].length - 1);
});

const edited = (path: string, edit: (cells: string[], row: number) => string[]): string =>
  fileWith(csvText(csvRowsIn(path).map(edit)), 'edited.csv');

describe.each([
  [
    'a Spanish Microsoft form',
    'ID|Hora de inicio|Hora de finalización|Correo electrónico|Nombre|Total de puntos|Why?|Puntos: Why?|Comentarios: Why?',
    '1|3/13/26 9:00:01|3/13/26 9:05:01|ada@x.edu|Ada Lee|1|Heat|1|Good',
    null,
  ],
  [
    'a German Microsoft form',
    'ID|Startzeit|Fertigstellungszeit|E-Mail|Name|Gesamtpunktzahl|Prüfungsfeedback|Why?|Punkte – Why?|Feedback – Why?',
    '1|3/13/26 9:00:01|3/13/26 9:05:01|ada@x.edu|Ada Lee|1||Heat|1|',
    null,
  ],
  [
    'a Google quiz',
    'Timestamp|Total score|Username|Name|Why?|Why? [Score]|Why? [Feedback]',
    '2026/03/13 9:00:00 AM GMT+1|1.00 / 2|ada@x.edu|Ada Lee|Heat|1.00 / 2|Good',
    2,
  ],
  [
    'a German Google quiz',
    'Zeitstempel|Gesamtpunktzahl|Nutzername|Name|Why?|Why? [Punktzahl]|Why? [Feedback]',
    '2026/03/13 9:00:00 AM GMT+1|1.00 / 2|ada@x.edu|Ada Lee|Heat|1.00 / 2|Good',
    2,
  ],
])('%s', (_, header, row, worth) => {
  test.each([
    ['as it is', (cells: string[]) => cells],
    ['reversed', (cells: string[]) => cells.toReversed()],
    ['without its first columns', (cells: string[]) => cells.slice(3)],
  ])('%s has its one question, and its points', async (_, edit) => {
    const found = await readExport(edited(exportOf([header, row]), edit));
    expect([found.brief, pointsOf(found), found.questions[0].points]).toEqual([['Ada Lee|Why?|Heat'], [1], worth]);
  });
});

test('questions of one wording each have their own score', async () => {
  const triple = 'Why?|Why? [Score]|Why? [Feedback]';
  const found = await readRows(`Username|${triple}|${triple}`, 'ada@x.edu|Heat|1 / 2||Cold|3 / 4|');
  expect([pointsOf(found), found.questions.map(({ points }) => points)]).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test('a Canvas quiz whose points no longer follow their questions asks for its columns', () =>
  expect(readExport(edited(readingCase('canvas-group.csv'), (cells) => cells.toReversed()))).rejects.toThrow(
    'Choose the columns',
  ));

test.each([
  'reading/canvas-group.csv',
  'answers/canvas-new-quizzes-student-analysis.csv',
  'answers/moodle-responses.csv',
  'reading/moodle-worksheet-stripped.csv',
  'reading/struck-out.csv',
  'reading/d2l-attempt-details.csv',
])('a column that was added to %s is named, and none of its own', async (name) => {
  const path = edited(`test/fixtures/${name}`, (cells, row) => [...cells, row === 0 ? 'Oral exam' : 'fluent']);
  const { notes } = await readExport(path);
  expect(notes.filter((note) => note.startsWith('Not read'))).toEqual([
    'Not read as questions in edited.csv: "Oral exam".',
  ]);
});

test('an unknown English export asks about the columns among its own', () =>
  expect(
    readRows('Learner|Progress|Device|IP address|Result|Why?', 'Ada Lee|Complete|iPad|10.0.0.1|50%|Heat'),
  ).rejects.toThrow('Nothing shows what "Progress", "Device"'));

test('a teacher’s own sheet has short headings among its dates and totals', async () =>
  expect((await readRows('Name|Date|Capital|Total|Why?', 'Ada Lee|3/3|Paris|2|Heat')).questions).toHaveLength(2));

test.each([
  ['|(m/s)|kg', 1],
  ['|2 marks|/3', 1],
  ['|14|', 2],
  ['|no idea|(b)', 2],
])('a nameless first row "%s" leaves %i students', async (row, count) =>
  expect((await readRows('Name|Q1|Q2', row, 'Ada Lee|12|3')).students).toHaveLength(count),
);
