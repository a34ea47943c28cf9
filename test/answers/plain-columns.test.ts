import { describe, expect, test } from 'vitest';
import { UnclearColumns } from '../../src/answers/columns/column-notes';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { readSubmissions } from '../../src/answers/read-submissions';
import { readForGrading } from '../../src/answers/sheet/read-for-grading';
import { read as readForApp } from '../../src/features/classes/tasks';
import { fileWith, lines } from '../tracing/import/helpers';
import { read, table } from './answer-files';

const labelsOf = async (...rows: string[]) => (await read(table(...rows))).questions.map(({ label }) => label);

const form = (heading: string, [first, second]: string[]) =>
  table(
    `Timestamp,Email Address,"${heading}",Why does ice float?`,
    `2026-03-13 09:00,s4417@x.edu,${first},less dense`,
    `2026-03-13 09:01,s4418@x.edu,${second},air inside`,
  );

describe('a column that asks for the name', () => {
  test.each([
    'Write your first and last name here',
    'Please type your full name below:',
    "Student's name",
    'Name of the pupil',
    'First & last name',
    '1. Full name',
    'Name and class',
    'First name and last initial',
    'Name (as on the register)',
    'Name (in English)',
    'Before you start, tell me your name!',
    'Escribe tu nombre y apellidos',
    'Vor- und Nachname',
    'Nom et prénom',
    'Wie heißt du?',
    'Imię i nazwisko',
    '姓名',
  ])('is the name: %s', async (heading) => {
    const { students, questions } = await read(form(heading, ['Ann Leeward', 'Boris Rayner']));
    expect([students.map(({ name }) => name), questions.length]).toEqual([['Ann Leeward', 'Boris Rayner'], 1]);
  });

  test.each([
    ['Name (the gas given off)', 'Hydrogen', 'Oxygen'],
    ['Name (gas)', 'hydrogen', 'oxygen'],
    ['Number (of protons in carbon)', '6', '12'],
    ['Name the capital', 'Paris', 'Lyon'],
    ['Name a scientist', 'Marie Curie', 'Isaac Newton'],
    ['What is the name?', 'Paris', 'Lyon'],
    ['How many letters are in your name?', '3', '5'],
    ['State (of water in a cloud)', 'liquid', 'gas'],
    ['Parent cells divide into how many?', 'two', 'four'],
  ])('is not %s', async (heading, ...answers) => {
    const { students, questions } = await read(form(heading, answers));
    expect([students[0].name, students[0].number, questions[0].label]).toEqual(['', '', heading]);
  });

  test('may be in any language if the addresses bear it out, and is asked about if nothing does', async () => {
    const rows = (first: string, second: string) => [
      'Timestamp,Email Address,Kirjoita oma koko nimesi,Miksi jää kelluu?',
      `2026-03-13 09:00,${first}@x.fi,Aino Virtanen,kevyt`,
      `2026-03-13 09:01,${second}@x.fi,Eero Laine,ilmaa`,
    ];
    expect(await labelsOf(...rows('aino.v', 'elaine'))).toEqual(['Miksi jää kelluu?']);
    await expect(labelsOf(...rows('s1', 's2'))).rejects.toThrow('"Kirjoita oma koko nimesi" in quiz.csv');
  });

  test('is a question where the student has been named already', async () => {
    expect(await labelsOf('Name,¿Cómo te llamas?', 'Ann Lee,Me llamo Ana', 'Bo Ray,Soy Roberto')).toEqual([
      '¿Cómo te llamas?',
    ]);
  });

  test('is asked about if everyone gives a different full name, since brothers and sisters may share an address', async () => {
    const rows = (...names: string[]) => names.map((name) => `2026-03-13 09:00,home@x.org,${name},a`);
    const header = 'Timestamp,Email Address,Who is it?,Why?';
    await expect(labelsOf(header, ...rows('Ann Lee', 'Bo Lee', 'Cy Lee'))).rejects.toThrow('"Who is it?" in quiz.csv');
    expect(await labelsOf(header, ...rows('Isaac Newton', 'Isaac Newton', 'Marie Curie'))).toHaveLength(2);
  });

  test('is a question if most students give one answer to it', async () => {
    const rows = ['hydrogen,1', 'hydrogen,1', 'Hydrogen,1', 'oxygen,8'].map(
      (cells, at) => `2026-03-13 09:00,s${at}@x.org,${cells}`,
    );
    expect(await labelsOf('Timestamp,Email Address,Name,Number', ...rows)).toEqual(['Name', 'Number']);
  });

  test('may be asked in two halves', async () => {
    const { students } = await read(table('What is your last name?,What is your first name?,Q1', 'Lee,Ann,a'));
    expect(students[0].name).toBe('Ann Lee');
  });
});

describe('every column is a question or is listed', () => {
  test.each([
    [
      'No.,Name,Student ID,Roll No,Class,Parent email,Date,Q1,Q1 mark,Notes,Total',
      '1,Ann,2041,7,9B,p@x.org,2026-03-01,a,1,,1',
    ],
    ['Timestamp,Email Address,Score,Your name,Name2,Why?', '2026-03-01,a@x.org,1 / 2,Ann,Bo,a'],
    ['id,student,question,answer,topic,marker,subject,score', '1,ann,Q1,a,heat,JB,physics,1'],
  ])('%s', async (header, row) => {
    const { questions, told } = await read(table(header, row));
    const labels = questions.map(({ label }) => label);
    expect(header.split(',').filter((heading) => !labels.includes(heading) && !told.includes(`"${heading}"`))).toEqual(
      [],
    );
  });
});

describe('a table that is not understood', () => {
  const TIMES = '2026-03-03 10:01,2026-03-03 10:11';

  test.each([
    [
      ['Pavardė', 'Vardas', 'Būsena'],
      'Pavardė,Vardas,E-mail,Būsena,Ats. 1',
      'Kaz,Ona,o@x.lt,Baigta,a',
      'Jan,Tom,t@x.lt,Baigta,b',
    ],
    [
      ['Apelyido', 'Pangalan'],
      'ID,Apelyido,Pangalan,Paliwanag',
      '11,Cruz,Ana,mas magaan ito sa tubig',
      '12,Reyes,Jo,may hangin sa loob nito',
    ],
    [['Hali', 'Mwanzo', 'Mwisho', 'Alama/10'], 'Name,Hali,Mwanzo,Mwisho,Alama/10,Jibu 1', `Asha,Tayari,${TIMES},4,a`],
    [['Pavardė'], 'Timestamp,E-mail,Pavardė,Kodėl?', '2026-03-03 10:01,a@x.lt,Kaz,a', '2026-03-03 10:02,b@x.lt,Jan,b'],
    [['Ocena'], 'Student,Ocena,Pytanie 1', 'Ola Nowak,4,a'],
    [['Nota'], 'Nombre,Grupo,Nota,P1', 'Ana Gil,B,7,a'],
    [['Campus'], 'Name,Campus,Q1,Q2', ...['Ann', 'Bo', 'Cy', 'Di'].map((name) => `${name},North,a,b`)],
    [['Kid'], 'Kid,question,answer', 'ann,Q1,a', 'bo,Q1,b', 'bo,Q2,c', 'ann,Q2,d'],
  ])('asks about %j', async (unclear, header, ...rows) => {
    const path = table(header, ...rows);
    await expect(read(path)).rejects.toThrow(UnclearColumns);
    const reading = await readForApp({ paths: [path], options: {} });
    expect(reading).toMatchObject({ submissions: null, asksForColumns: true });
    const { header: headings, unclear: columns, layout } = reading.table!;
    expect(columns.map((column) => headings[column])).toEqual(unclear);
    expect(
      Object.values(layout)
        .flat()
        .filter((column) => columns.includes(column as number)),
    ).toEqual([]);
  });

  test('is still refused when only the student is named, and is read once the answers are too', async () => {
    const path = table('Pavardė,Vardas,Būsena,Ats. 1,Ats. 2', 'Kaz,Ona,Baigta,a,b');
    await expect(read(path, { columns: { student: '2,1' } })).rejects.toThrow('"Būsena" in quiz.csv');
    for (const answers of ['4-5', '4,5', 'Ats. 1, Ats. 2']) {
      expect((await read(path, { columns: { student: 'Vardas,Pavardė', answers } })).rows).toEqual([
        ['Ona Kaz', 'Ats. 1', 'a', 'answered'],
        ['Ona Kaz', 'Ats. 2', 'b', 'answered'],
      ]);
    }
    await expect(read(path, { columns: { answers: '4-9' } })).rejects.toThrow('has no column 9');
  });

  test('does not take an answer of "No" for its header', async () => {
    const { table: shown } = await readForApp({
      paths: [table('Kim,Ne', 'Zoë,Yes', 'Ali,No', 'Can,Yes')],
      options: {},
    });
    expect(shown!.header).toEqual(['Kim', 'Ne']);
    const wider = table('Aa,Bb,Cc,Dd,Ee', 'ada,Lee,x,student,y');
    expect((await readForApp({ paths: [wider], options: {} })).table!.header[0]).toBe('Aa');
  });

  test('may be one of several, each with columns and an encoding of its own', async () => {
    const paths = [
      fileWith(lines('Kim,Ne', 'Zoë Ak,a'), 'quiz.csv'),
      fileWith(Buffer.from('Sira,Ogrenci\n1,Zo\xeb Ak\n2,\xddpek Su\n', 'latin1'), 'list.csv'),
    ];
    const byFile = { 'quiz.csv': { layout: { shape: 'wide' as const, name: 0, questions: [1] } } };
    expect(await readForApp({ paths, options: { byFile } })).toMatchObject({
      asksForColumns: true,
      table: { name: 'list.csv' },
      tables: [{ encoding: 'utf-8' }, { encoding: 'windows-1252' }],
    });
    const list = { encoding: 'windows-1254', layout: { shape: 'wide' as const, name: 1, questions: [] } };
    const { rows } = await read(paths, { byFile: { ...byFile, 'list.csv': list } });
    expect(rows.map(([student, , , status]) => `${student} ${status}`)).toEqual(['Zoë Ak answered', 'İpek Su absent']);
  });
});

test.each([
  [['Capital', 'River'], 'Name,Capital,River', 'Ann,Paris,Seine', 'Bo,Lyon,Loire'],
  [['Capital', 'Why?'], 'Student ID,Capital,Why?', '2041,Paris,a', '2042,Lyon,b'],
  [['Osmosis', 'Speed'], 'Email,Osmosis,Speed', 'a@x.org,water moves,12 m/s', 'b@x.org,salt,13'],
  [['Hola', 'Adiós'], 'Name,Hola,Adiós', 'Ann,hello,bye'],
  [['1', '2a', '2b'], 'Pupil,Form,1,2a,2b,Total /10', 'Ann,9B,a,b,c,4'],
  [['P1', 'Explicación'], 'Nombre,P1,Explicación', 'Ana,a,porque es menos denso que el agua'],
  [
    ['Task A', 'Task B'],
    'Surname,First name,State,Started on,Handed in,Grade/10,Task A,Task B',
    'Lee,Ann,Done,x,2026-03-03 10:11,4,a,b',
  ],
  [['Q1'], 'Name,Student ID,Roll number (1-40),Seat,Marker,Q1', 'Ann,2041,7,3,JB,a'],
  [['Q1'], 'Name,Contact,Q1', 'Ann,ann@x.org,a', 'Bo,bo@x.org,b'],
])("a teacher's sheet has the questions %j without asking", async (labels, ...rows) => {
  expect(await labelsOf(...rows)).toEqual(labels);
});

test('one table is read alike as a class, for grading and for training', async () => {
  const path = table('Quiz 3', 'Schüler,Frage,Richtige Antwort,Antwort,mark', 'ada,Warum?,Hitze,heiß,correct');
  const expected = { text: 'heiß', question: { text: 'Warum?', references: ['Hitze'] } };
  expect((await readMarkedAnswers([path])).answers).toMatchObject([expected]);
  expect((await readForGrading([path])).rows).toMatchObject([{ ...expected, student: 'ada' }]);
  expect(await read(path)).toMatchObject({
    rows: [['ada', 'Warum?', 'heiß', 'answered']],
    questions: [expected.question],
  });
});

test("every status of convert's output is read back", async () => {
  const rows = ['ann,Q1,,attachment', 'bo,Q1,,not-asked', 'cy,Q1,,absent', 'di,Q1,,blank'];
  const path = table('student,question,answer,status', ...rows);
  expect((await read(path)).rows.map((cells) => cells.join())).toEqual(rows);
  const graded = await readForGrading([path], { questions: table('id,reference', 'Q1,Heat') });
  expect(graded.rows.map(({ status }) => status)).toEqual(['attachment', 'not-asked', 'absent', 'blank']);
});

describe('more than 2 million answers', () => {
  const LIMIT = 'more than the limit of 2 million answers';

  test('are refused before the rest of the file is read', async () => {
    const header = ['student', ...Array.from({ length: 500 }, (_, question) => `Q${question + 1}`)];
    const rows = Array.from({ length: 6000 }, (_, student) => `s${student}${',a'.repeat(500)}`);
    // Reading on to the end would report this quote instead.
    await expect(readSubmissions([table(header.join(), ...rows, 'last,"never closed')])).rejects.toThrow(
      `quiz.csv has ${LIMIT}`,
    );
  });

  test('are refused when few rows would make that many', async () => {
    const rows = Array.from({ length: 1500 }, (_, at) => `s${at},Q${at},a`);
    await expect(readSubmissions([table('student,question,answer', ...rows)])).rejects.toThrow(
      `1,500 students with 1,500 questions each, which makes ${LIMIT}`,
    );
  });
});

test('a form keeps its points when its columns are corrected', async () => {
  const path = table('Timestamp,Kto,Why?,Why? [Score],Why? [Feedback]', '2026-03-13 09:00,ola,a,1.00 / 2,');
  const { rows, questions, answers } = await read(path, { layout: { shape: 'wide', login: 1, questions: [2] } });
  expect([rows, questions[0].points, answers[0].lmsPoints]).toEqual([[['ola', 'Why?', 'a', 'answered']], 2, 1]);
});

test("naming the student in an export does not make its system's columns questions", async () => {
  const path = table('name,id,section_id,71: Why?,1.0,n correct', 'Ada,9,5,a,0.0,0');
  await expect(read(path, { columns: { student: 'name' } })).rejects.toThrow('Choose the answers too');
});

describe('a table that another tool has saved', () => {
  test('may have whole numbers with a point, and full-width brackets', async () => {
    const { students, questions } = await read(
      table('No.,Name（first and last）,Roll No,Q1（2）', '1.0,Ann Lee,7.0,a'),
    );
    expect([students, questions]).toMatchObject([[{ name: 'Ann Lee', number: '7', login: '' }], [{ points: 2 }]]);
  });

  test('may end in a total, which is neither a student nor an answer to grade', async () => {
    expect((await read(table('Timestamp,Name,Q1', '2026-03-13 09:00,Ann,6', 'Total,,6'))).students).toHaveLength(1);
    const { rows } = await readForGrading([table('student,question,reference,answer', 'ann,Why?,Heat,a', 'Total,,,')]);
    expect(rows).toHaveLength(1);
  });
});
