import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readForGrading } from '../../src/answers/sheet/read-for-grading';
import { fileWith, workbook } from '../tracing/import/helpers';
import { fixture, holdsAnswers, read, table } from './answer-files';

/** Each row as "student|question|answer", with the status in place of an answer that is not there. */
const brief = (rows: string[][]) =>
  rows.map(([student, question, text, status]) => [student, question, text || status].join('|'));
const briefOf = async (...rows: string[]) => brief((await read(table(...rows))).rows);

describe('Moodle', () => {
  test('has older headings, and an unfinished attempt does not replace a finished one', async () => {
    expect(
      await briefOf(
        'Surname,First name,Email address,State,Started on,Completed,Time taken,Grade/2.00,Response 1,Response 2',
        'Lee,Ada,ada@x.edu,Finished,3 May 2021 9:00 AM,3 May 2021 9:05 AM,5 mins,1.00,Heat,-',
        'Lee,Ada,ada@x.edu,In progress,4 May 2021 9:00 AM,-,-,-,Co,-',
        'Roy,Ben,ben@x.edu,-,-,-,-,-,-,-',
        'Overall average,,,,,,,1.00,,',
      ),
    ).toEqual([
      ...['ada@x.edu|Question 1|Heat', 'ada@x.edu|Question 2|blank'],
      ...['ben@x.edu|Question 1|absent', 'ben@x.edu|Question 2|absent'],
    ]);
  });

  test.each([
    ['Nachname,Vorname,Status,Beendet,Frage 1,Antwort 1,Richtige Antwort 1', '. März 2026'],
    ['Apellido(s),Nombre,Estado,Finalizado,Pregunta 1,Respuesta 1,Respuesta correcta 1', ' de marzo de 2026'],
    ['Nom,Prénom,État,Terminé,Question 1,Réponse 1,Réponse correcte 1', ' mars 2026'],
  ])('is read in another language: %s', async (header, month) => {
    const { rows, questions, answers } = await read(
      table(
        header,
        `Lee,Ada,ok,11${month}  09:05,Why?,Later,Heat`,
        `Lee,Ada,ok,9${month}  09:05,Why?,Earlier,Heat`,
        'Lee,Ada,open,-,Why?,Unfinished,Heat',
        `Lee,Ben,ok,9${month}  09:06,Why?,-,Heat`,
      ),
    );
    expect(brief(rows)).toEqual(['Ada Lee|Why?|Later', 'Ben Lee|Why?|blank']);
    expect([questions[0].references, answers[0].submittedAt]).toEqual([['Heat'], Date.UTC(2026, 2, 11, 9, 5)]);
  });

  test('may shuffle its questions', async () => {
    expect(
      await briefOf('Name,Question 1,Response 1,Question 2,Response 2', 'Ada,Why?,a,How?,b', 'Ben,How?,c,Why?,d'),
    ).toEqual(['Ada|Why?|a', 'Ada|How?|b', 'Ben|Why?|d', 'Ben|How?|c']);
  });

  test('may leave HTML in a worksheet, and call its first column "ID"', async () => {
    expect(
      await briefOf(
        'ID,Vollständiger Name,Status,Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung)',
        'Teilnehmer/in1,Ada Lee,Abgegeben,"Dienstag, 10. März 2026, 09:26",<p>a &lt; b</p><p>c<br>d</p>,-',
        'Teilnehmer/in2,Ben Roy,Keine Abgabe,-,,-',
      ),
    ).toEqual(['Ada Lee|quiz|a < b\nc\nd', 'Ben Roy|quiz|absent']);
  });

  test('has a report of grades, which is refused', () =>
    expect(briefOf('Surname,First name,State,Q. 1 /2.00', 'Lee,Ada,Finished,1.00')).rejects.toThrow('Responses'));
});

describe('a form', () => {
  test('need not be a quiz or know who answered', async () => {
    const { rows, told } = await read(
      table('Timestamp,Why?,What is time?', '3/14/2026 9:00:00,Heat,A clock', '3/14/2026 9:01:00,,'),
    );
    expect(brief(rows)).toEqual([
      ...['Student 1|Why?|Heat', 'Student 1|What is time?|A clock'],
      ...['Student 2|Why?|blank', 'Student 2|What is time?|blank'],
    ]);
    expect(told).toContain('names no students');
  });

  test.each([
    ['2026/03/10 1:05:00 PM EST', '2026/03/10 11:05:00 AM EST'],
    ['2026/03/10 1:05:00 p. m. GMT-5', '2026/03/10 11:05:00 a. m. GMT-5'],
    ['02.04.2026 09:00:00', '31.03.2026 09:00:00'],
    ['04/02/2026 09:00', '03/31/2026 09:00'],
    ['02/04/2026 09:00', '01/04/2026 10:00'],
  ])('keeps the attempt of %s over that of %s', async (later, earlier) => {
    const header = 'Timestamp,What is your name?,Why?';
    expect(await briefOf(header, `${later},Ada,Later`, `${earlier},ada ,Earlier`)).toMatchObject([
      expect.stringMatching(/^ada\|Why\?\|Later$/i),
    ]);
  });

  test.each([
    ['Zeitstempel,Nutzername,Gesamtpunktzahl,Warum?,Warum? [Punktzahl],Warum? [Feedback]', ''],
    [
      'ID,Heure de début,Heure de fin,Adresse de messagerie,Total des points,Warum?,Points – Warum?,Avis – Warum?',
      '1,,',
    ],
  ])('is read in another language: %s', async (header, start) => {
    expect(await briefOf(header, `${start}10.03.2026 09:00,ada@x.edu,0,Hitze,0,`)).toEqual(['ada@x.edu|Warum?|Hitze']);
  });
});

describe('a spreadsheet', () => {
  test('may be pasted with tabs, and hold a key, points and a total', async () => {
    const rows = [
      'Pupil\tQ1\tQ1 mark\tTotal',
      'Answer key\tHeat',
      'Points\t3',
      'Ada\t-5, so <b>\t2\t2',
      'Average\t\t2\t2',
    ];
    const found = await read(table(...rows));
    expect(brief(found.rows)).toEqual(['Ada|Q1|-5, so <b>']);
    expect(found.questions).toMatchObject([{ references: ['Heat'], points: 3 }]);
    expect(found.told).toContain('Not read as questions in quiz.csv: "Q1 mark", "Total"');
  });

  test.each([
    ['Name,First name', 'Lee,Ada', 'Lee,Ben'],
    ['Name,Surname', 'Ada,Lee', 'Ben,Lee'],
    ['Name,First name', 'Ada Lee,Ada', 'Ben Lee,Ben'],
  ])('names its students with %s, as in %s', async (header, ada, ben) => {
    expect(await briefOf(`${header},Q1`, `${ada},a`, `${ben},b`)).toEqual(['Ada Lee|Q1|a', 'Ben Lee|Q1|b']);
  });

  test('may keep its class list on an earlier worksheet', async () => {
    const answers = [
      ['Name', 'Question', 'Reference', 'Answer'],
      ['Ada', 'Q1', 'Heat', 'a'],
    ];
    const path = fileWith(workbook({ Class: [['Name'], ['Ada']], Empty: [], Quiz: answers }), 'quiz.xlsx');
    const { rows, told } = await read(path);
    expect([brief(rows), told]).toEqual([['Ada|Q1|a'], expect.stringContaining('only "Quiz" was read')]);
    expect((await readForGrading([path])).rows).toHaveLength(1);
  });

  test('with unknown headings is refused until its columns are chosen', async () => {
    const path = table('Kto,Co,Tekst', 'ada,Z1,a', 'ada,Z2,b');
    await expect(read(path)).rejects.toThrow('has "Kto", "Co", "Tekst". Choose the columns');
    const named = async (names: Record<string, string>) => brief((await read(path, { columns: names })).rows);
    expect(await named({ student: 'kto', question: '2', answer: 'Tekst' })).toEqual(['ada|Z1|a', 'ada|Z2|b']);
    expect(await named({ student: 'Tekst' })).toEqual(['a|Kto|ada', 'a|Co|Z1', 'b|Kto|ada', 'b|Co|Z2']);
    await expect(read(path, { layout: { shape: 'wide', name: 0, questions: [0] } })).rejects.toThrow('two things');
  });
});

describe('an export that a teacher has edited', () => {
  test('keeps a Canvas question whose heading was reworded or whose scores were removed', async () => {
    expect(await briefOf('name,id,71: Why?,1.0,How?,2.0,73: When?,score', 'Ada,9,a,0.0,b,0.0,c,')).toEqual([
      ...['9|71|a', '9|How?|b', '9|73|c'],
    ]);
  });

  test('gains no students from totals and stray rows', async () => {
    const rows = ['student,question,answer,points', ',,,(of 2)', 'ada,Q1,a,1', 'mean,Q1,b,1', 'Total,,,2', '```'];
    const found = await read(table(...rows));
    expect(brief(found.rows)).toEqual(['ada|Q1|a', 'mean|Q1|b']);
    expect(found.told).toMatch(/line 5\): left out, as a total.*lines 2, 6\): left out/s);
  });

  test('is flagged where a spreadsheet made a date or an error of an answer', async () => {
    const cells = [
      ['Name', 'Q1'],
      ['Ada', { days: 46024 }],
      ['Ben', '#NAME?'],
      ['Cy', { number: '12' }],
    ];
    const { told } = await read(fileWith(workbook({ Quiz: cells }), 'quiz.xlsx'));
    expect(told).toContain('(lines 2, 3): an answer is a date or an error');
  });
});

test('a doubtful student is kept apart from the roster, with a note', async () => {
  const { students, told } = await read([table('Name,Q1', 'Jose Munos,a'), fixture('roster.csv')]);
  expect(students).toHaveLength(9);
  expect(told).toContain('"Jose Munos" in quiz.csv is kept as a separate student, but may be "José Muñoz"');
});

describe('grading', () => {
  const quiz = () => table('Name,Why does ice float?,Pick one', 'Ada,It is light,B');

  test('needs a reference for some questions, but not for a multiple-choice one among them', async () => {
    const questions = table('name,question,answer', 'ice,Why does ice float?,It is less dense');
    const { rows, notes } = await readForGrading([quiz()], { questions });
    expect(rows.map(({ question }) => question.references)).toEqual([['It is less dense'], []]);
    expect(notes.join()).toContain('No suggestions for "Pick one"');
    await expect(readForGrading([quiz()])).rejects.toThrow('no reference for "Why does ice float?", "Pick one"');
    await expect(readForGrading([quiz()], { questions: quiz() })).rejects.toThrow('needs a "reference" column');
  });

  test('keeps an earlier attempt only if it is marked', async () => {
    const rows = ['1,first,partial', '3,third,', '2,second,'].map((cells) => `ada,Why?,Heat,${cells}`);
    const path = table('student,question,reference,attempt,answer,mark', ...rows);
    const { rows: kept, notes } = await readForGrading([path], { latestOnly: true });
    expect(kept.map(({ text }) => text)).toEqual(['first', 'third']);
    expect(notes.join()).toContain('(line 4): left out');
  });
});

describe('answers are told from a log', () => {
  test.each([
    [true, 'student,question,response', 'a,Q1,It is hot', 'b,Q1,1'],
    [false, 'student,question,response', 'a,Q1,0', 'b,Q1,1'],
    [true, 'student,question,answer,mark', 'a,Q1,It is hot,correct', 'b,Q1,Cold,incorrect'],
    [true, 'student,question,answer,mark,skill', 'a,Q1,It is hot,correct,heat', 'b,Q1,Cold,,heat'],
    [false, 'student,question,answer,score', 'a,Q1,B,1', 'b,Q1,C,0'],
    [false, 'student,question,answer,correct', 'a,Q1,It is hot,1'],
    [true, 'student,Q1,Q2,score', 'a,Hot,Cold,1'],
    [true, 'Timestamp,Name,Topic,Score,Why?', '2026-03-01,Ada,Heat,1 / 2,Hot'],
    [false, 'timestamp,student,skill,correct', '2026-03-01,a,x,1'],
    [false, 'student,skill,time', 'a,x,1'],
    [false, 'student,Thema,richtig', ...Array<string>(6).fill('a,x,1')],
    [false, 'Kind,Thema,Punkte', 'a,x,1'],
  ])('%s for %s', async (expected, ...rows) => expect(await holdsAnswers([table(...rows)])).toBe(expected));

  test('on a later worksheet', async () => {
    const sheets = {
      Notes: [['Due Friday']],
      Quiz: [
        ['Name', 'Q1'],
        ['Ada', 'a'],
      ],
    };
    expect(await holdsAnswers([fileWith(workbook(sheets), 'quiz.xlsx')])).toBe(true);
  });

  test('in every sample log, and in a folder', async () => {
    const folder = 'test/fixtures/logs';
    const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
    for (const path of paths) expect([path, await holdsAnswers([path])]).toEqual([path, false]);
  });
});
