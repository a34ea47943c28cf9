import { describe, expect, test } from 'vitest';
import { isLocked } from '../../src/answers/layouts/moodle/worksheet';
import { read } from '../../src/features/classes/tasks';
import { briefOf, exportOf, pointsOf, readExport, readingCase, readRows } from './lms-files';

const ENGLISH = 'Last name|First name|Email address|Status|Started|Completed|Duration|Grade/2.00';
/** In no language, so that only the shape can tell. */
const UNKNOWN = 'Zorv|Plim|Kesh|Tavo|Ulm|Urd|Skep|Norr/2,00';

const attempt = (name: string, cells: string, end = '3 March 2026 10:11 AM', start = '3 March 2026 9:01 AM'): string =>
  `Lee|${name}|${name.toLowerCase()}@x.edu|Finished|${start}|${end}|10 mins|1.00|${cells}`;

describe('a translated report of responses', () => {
  test('in Italian has its texts and references, and the finished attempt', async () => {
    const { brief, questions, files } = await readExport(readingCase('moodle-responses-it.csv'));
    expect(files[0].format).toBe('Moodle quiz (responses)');
    expect(questions.map(({ text, references }) => [text, references])).toEqual([
      ['Why ice floats?', ['less dense']],
      ['What is H2O?', ['water']],
    ]);
    expect(brief).toEqual([
      ...['Ana Silva|Why ice floats?|it is less dense', 'Ana Silva|What is H2O?|water'],
      ...['Rui Costa|Why ice floats?|it is cold', 'Rui Costa|What is H2O?|ice'],
    ]);
  });

  test('in Polish has the later attempt, and "-" for a blank', async () => {
    const { brief, answers, students } = await readExport(readingCase('moodle-polish.csv'));
    expect(brief).toEqual([
      ...['Ola Nowak|Question 1|druga próba', 'Ola Nowak|Question 2|blank'],
      ...['Jan Lis|Question 1|lód jest lżejszy', 'Jan Lis|Question 2|blank'],
    ]);
    expect([answers[0].submittedAt, students[0].email]).toEqual([Date.UTC(2026, 2, 3, 10, 41), 'on@example.edu']);
  });

  test.each([
    ['Вопрос 1|Ответ 1|Правильный ответ: 1', 'Why?|#|Heat', 'Why?', ['Heat']],
    ['問題1|解答 1', 'Why?|#', 'Why?', []],
    ['Yanıt 1|Doğru yanıt 1', '#|Heat', 'Question 1', ['Heat']],
    ['Odpowiedź 1|Uwagi', '#|Late', 'Question 1', []],
    ['1. válasz', '#', 'Question 1', []],
    ['Vastaus 1|Oikea vastaus 1', '#|Heat', 'Question 1', ['Heat']],
    ['Gub 1|Wex 1', 'Why?|#', 'Why?', []],
    ['Wex 1|Yol 1', '#|Heat', 'Question 1', ['Heat']],
    ['Fub|Gub 1a|Wex 1a|Yol 1a', 'Well done|Why?|#|Heat', 'Why?', ['Heat']],
  ])('tells what %s hold', async (headings, cells, label, references) => {
    const { brief, questions } = await readRows(
      `${UNKNOWN}|${headings}`,
      attempt('Ada', cells.replace('#', 'Warmth')),
      attempt('Ben', cells.replace('#', 'Cold')),
      `Lee|Cy|cy@x.edu|-|-|-|-|-|${cells.replace(/[^|]+/g, '-')}`,
    );
    expect(brief).toEqual([`Ada Lee|${label}|Warmth`, `Ben Lee|${label}|Cold`, `Cy Lee|${label}|absent`]);
    expect(questions[0].references).toEqual(references);
  });

  test('finds the identifiers among the profile fields, with or without a grade', async () => {
    const times = 'ok|3.3.2026 10:01|3.3.2026 10:11|10 min';
    const { students, brief } = await readRows(
      'Zorv|Plim|Aa|Bb|Cc|Dd|Tavo|Ulm|Urd|Skep|Ответ 1',
      `Lee|Ada|alee|0041|ada@x.edu|9|${times}|a`,
      `Lee|Ada|alee2|0042|ada2@x.edu|9|${times}|b`,
      `Roy|Ben|broy|0043|ben@x.edu|9|${times}|c`,
    );
    expect(students[1]).toMatchObject({ name: 'Ada Lee', login: 'alee2', number: '0042', email: 'ada2@x.edu' });
    expect(brief).toEqual(['Ada Lee|Question 1|a', 'Ada Lee|Question 1|b', 'Ben Roy|Question 1|c']);
  });

  test('asks for its columns where two of them could be either way round', async () => {
    const path = exportOf([`${UNKNOWN}|Gub 1|Wex 1`, attempt('Ada', 'Heat|Heat')]);
    await expect(readExport(path)).rejects.toThrow('no column was recognised as the responses. Choose the columns');
    expect((await read({ paths: [path], options: {} })).table?.header).toContain('Wex 1');
  });

  test.each(['Frage 1', 'Właściwa odpowiedź 1'])('does not take %s for the responses', (heading) =>
    expect(briefOf(`${UNKNOWN}|${heading}`, attempt('Ada', 'Heat'))).rejects.toThrow('recognised as the responses'),
  );

  test('is not confused with the report of grades', () =>
    expect(briefOf(`${UNKNOWN}|В. 1 /1,00|В. 2 /1,00`, attempt('Ada', '1,00|0,00'))).rejects.toThrow(
      'report of grades',
    ));
});

describe('the latest attempt', () => {
  const latestOf = async (later: string, earlier: string, starts: string[] = [later, earlier]): Promise<string[]> => {
    const rows = [attempt('Ada', 'Later', later, starts[0]), attempt('Ada', 'Earlier', earlier, starts[1])];
    const briefs = await Promise.all([rows, rows.toReversed()].map((own) => briefOf(`${UNKNOWN}|Wex 1`, ...own)));
    return briefs.flat().map((row) => row.split('|')[2]);
  };

  test.each([
    ['1 апреля 2026  09:05', '31 марта 2026  10:05'],
    ['2026年 03月 10日 13:05', '2026年 03月 9日 14:05'],
    ['10 Blorp 2026 09:05', '9 Blorp 2026 10:05'],
  ])('is that of %s, not %s, in either order of the rows', async (later, earlier) =>
    expect(await latestOf(later, earlier)).toEqual(['Later', 'Later']),
  );

  test('started last, if two ended in one minute', async () => {
    const end = '3 March 2026 10:11 AM';
    expect(await latestOf(end, end, [end, '3 March 2026 10:01 AM'])).toEqual(['Later', 'Later']);
  });

  test('is not guessed where the times cannot be read', () =>
    expect(latestOf('1 Blorp 2026 09:05', '30 Glim 2026 10:05')).rejects.toThrow(
      /Lines 2, 3 of quiz.csv .* cannot be read/,
    ));
});

describe('a question as each attempt showed it', () => {
  const header = `${ENGLISH}|Question 1|Response 1|Right answer 1`;

  test('is one question, whatever the order of its choices', async () => {
    const { brief, questions } = await readExport(readingCase('moodle-shuffled-choices.csv'));
    expect(brief).toEqual([0, 1, 2].map((at) => `F${at} L${at}|Which conducts best?|copper`));
    expect(questions).toMatchObject([
      { text: 'Which conducts best?\n• air\n• copper\n• wood', references: ['copper'] },
    ]);
  });

  test.each([
    [
      'Note: pick a ratio: 1: 2; 3: 4|1: 2|1: 2',
      'Note: pick a ratio: 3: 4; 1: 2|1: 2|1: 2',
      'Note: pick a ratio',
      '1: 2',
    ],
    ['Tick: a; b; c|a; c|a; c', 'Tick: c; b; a|c; a|c; a', 'Tick', 'a; c'],
    ['Pick: a; b|-|-', 'Pick: b; a|-|-', 'Pick', 'blank'],
    ['Pair {a; b} -> {x; y}|a -> x; b -> y|-', 'Pair {b; a} -> {y; x}|b -> y; a -> x|-', 'Pair', 'a -> x; b -> y'],
    ['Ice is {cold; hot}|cold|cold', 'Ice is {hot; cold}|cold|cold', 'Ice is {cold; hot}', 'cold'],
  ])('is one question in %s and %s', async (ada, ben, label, text) =>
    expect(await briefOf(header, attempt('Ada', ada), attempt('Ben', ben))).toEqual([
      ...[`Ada Lee|${label}|${text}`, `Ben Lee|${label}|${text}`],
    ]),
  );

  test('keeps prose that only looks like choices', async () => {
    const { questions } = await readRows(header, attempt('Ada', 'Define: weight; mass|Both are heavy|-'));
    expect(questions[0].text).toBe('Define: weight; mass');
  });

  test.each([
    ['drawn at random', 'Why?|a|-', 'How?|b|-', 'Why?', 'How?'],
    ['calculated', 'Halve 8|a|4', 'Halve 6|b|3', 'Halve 8', 'Halve 6'],
    ['about another picture', 'Name it|a|lung', 'Name it|b|heart', 'Name it (lung)', 'Name it (heart)'],
  ])('is not asked of the others, if it was %s', async (_, ada, ben, first, second) =>
    expect(await briefOf(header, attempt('Ada', ada), attempt('Ben', ben))).toEqual([
      ...[`Ada Lee|${first}|a`, `Ada Lee|${second}|not-asked`, `Ben Lee|${first}|not-asked`, `Ben Lee|${second}|b`],
    ]),
  );

  test('has only its own right answer, where the report leaves out the texts', async () => {
    const rows = [attempt('Ada', '3|4'), attempt('Ben', '3|3')];
    const { questions } = await readRows(`${ENGLISH}|Response 1|Right answer 1`, ...rows);
    expect(questions.map(({ references }) => references)).toEqual([['4'], ['3']]);
  });

  test('does not count from an earlier attempt that drew it', async () =>
    expect(
      await briefOf(header, attempt('Ada', 'How?|b|-', '4 March 2026 9:00 AM'), attempt('Ada', 'Why?|a|-')),
    ).toEqual(['Ada Lee|How?|b', 'Ada Lee|Why?|not-asked']));

  test.each([
    ['Attachments: my cell.pdf (12.5 KB), b.png (1 MB)', 'attachment'],
    ['Anhänge: Zelle.pdf (12,5 KB)', 'attachment'],
    ['It is a cellAttachments: cell.pdf (12 KB)', 'answered'],
  ])('answered with "%s" is %s', async (text, status) =>
    expect((await readRows(header, attempt('Ada', `Draw it|${text}|-`))).answers[0].status).toBe(status),
  );
});

describe('a grading worksheet', () => {
  const TIME = '10 Blorp 2026, 09:05';

  test.each(['moodle-worksheet-it', 'moodle-worksheet-nl'])('%s has one question, and Eva is absent', async (name) => {
    const { brief, questions, answers } = await readExport(readingCase(`${name}.csv`));
    expect(brief).toEqual([
      `Ana Silva|${name}|it is less dense`,
      `Rui Costa|${name}|it is cold`,
      `Eva Lopes|${name}|absent`,
    ]);
    expect([questions[0].points, answers[0].submittedAt]).toEqual([10, Date.UTC(2026, 2, 10, 9, 5)]);
  });

  test('has an attachment where Moodle stripped what was handed in', async () => {
    const found = await readExport(readingCase('moodle-worksheet-stripped.csv'));
    expect(found.answers.map(({ status }) => status)).toEqual(['answered', 'attachment']);
    expect(pointsOf(found)).toEqual([1, undefined]);
  });

  test.each([
    ['the usual columns', 'Aa|Bb|Cc|Dd|Ee|Ff', '@|ok||10,00|Yup', 10],
    ['a number, a group and a workflow', 'Aa|Nn|Bb|Cc|Gg|Dd|Ee|Ww|Ff', '4#|@|ok|Team A|10,00|10,00|In work|Yup', 10],
    ['a scale', 'Aa|Bb|Cc|Dd|Ee|Ff', '@|ok||Poor\nGood|Yup', null],
  ])('is read in an unknown language with %s', async (_, headings, cells, points) => {
    const row = (id: number, name: string, rest: string): string =>
      `Osk${id}|${name}|${cells.replace('#', `${id}`).replace('@', `${name}@x.edu`)}|${rest}|-|`;
    const { brief, questions, students } = await readRows(
      `Id|${headings}|Hh|Ii|Jj|Kk`,
      ...[row(1, 'Ada', `${TIME}|Heat`), row(2, 'Ben', `${TIME}|`), row(3, 'Cy', '-|')],
    );
    expect(brief).toEqual(['Ada|quiz|Heat', 'Ben|quiz|attachment', 'Cy|quiz|absent']);
    expect([questions[0].points, students[0].email]).toEqual([points, 'Ada@x.edu']);
  });

  test('may be anonymous, and may have no online text', async () => {
    const rows = [1, 2].map((id) => `Osk${id}|ok||10,00|Yup|${TIME}`);
    expect(await briefOf('Aa|Bb|Cc|Dd|Ee|Ff|Gg|Hh', ...rows.map((row) => `${row}|Heat|-`))).toEqual([
      ...['Osk1|quiz|Heat', 'Osk2|quiz|Heat'],
    ]);
    const roster = await readRows('Aa|Bb|Cc|Dd|Ee|Ff|Hh|Ii', ...rows.map((row) => `${row}|-|Good`));
    expect([roster.students.length, roster.questions]).toEqual([2, []]);
  });

  test('keeps namesakes apart, and believes a status of no submission that has a time', async () =>
    expect(
      await briefOf(
        'ID|Vollständiger Name|Status|Bewertung|Bestwertung|Änderbar|Geändert|Text|Bewertet',
        `Teilnehmer/in1|Ada Lee|Abgegeben||2,00|Ja|${TIME}|a|-`,
        `Teilnehmer/in2|Ada Lee|Abgegeben||2,00|Ja|${TIME}|b|-`,
        `Teilnehmer/in3|Ben Roy|Keine Abgabe - Überfällig||2,00|Ja|${TIME}||-`,
      ),
    ).toEqual(['Ada Lee (Teilnehmer/in1)|quiz|a', 'Ada Lee (Teilnehmer/in2)|quiz|b', 'Ben Roy|quiz|absent']));

  test('says in its own language that a grade is locked', () =>
    expect(['No', 'Nein', 'Нет', 'Yes', 'Sì', 'Ja', 'Ναι', ''].map(isLocked)).toEqual([
      ...[true, true, true, false, false, false, false, false],
    ]));
});
