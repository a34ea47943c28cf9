import { describe, expect, test } from 'vitest';
import { briefOf, pointsOf, readExport, readingCase, readRows } from './lms-files';

describe('Microsoft Forms', () => {
  const TIMES = '3/4/26 9:00:01|3/4/26 9:05:01';

  test('in Spanish has one question, and its points', async () => {
    const found = await readExport(readingCase('msforms-spanish.csv'));
    expect(found.brief).toEqual([
      'Ana Gil|¿Por qué flota el hielo?|es menos denso',
      'Luis Paz|¿Por qué flota el hielo?|por el aire',
    ]);
    expect(pointsOf(found)).toEqual([1, 0]);
  });

  test.each([
    ['Ff|Gg|Why?|Pisteet – Why?|Palaute – Why?', '2||Heat|2|Good', 2],
    ['Ff|Gg|Hh|Why?|フィードバック - Why?|点数 - Why?', '2|||Heat||2', 2],
    ['Ff|Gg|Why?|Pp: Why?', '2||Heat|2', 2],
    ['Hh|Why?', '|Heat', undefined],
    ['Why?', 'Heat', undefined],
  ])('in an unknown language may end with %s', async (headings, cells, points) => {
    const found = await readRows(`Aa|Bb|Cc|Dd|Ee|${headings}`, `1|${TIMES}|ada@x.edu|Ada Lee|${cells}`);
    expect([found.brief, pointsOf(found)]).toEqual([['Ada Lee|Why?|Heat'], [points]]);
  });

  test('keeps the response with the higher number, where the day or the month could be first', async () =>
    expect(
      await briefOf(
        'ID|Start time|Completion time|Email|Name|Why?',
        '2|2/1/26 9:00|2/1/26 9:05|ada@x.edu|Ada|Later',
        '1|1/2/26 9:00|1/2/26 9:05|ada@x.edu|Ada|Earlier',
      ),
    ).toEqual(['Ada|Why?|Later']));

  test.each([
    ['Child’s name', ['Ann Lee', 'Tom Lee']],
    ['Child’s name', ['Ann Lee']],
    ['What is your name?', ['Ann Lee', 'Tom Roy']],
    ['First name|Last name', ['Ann|Lee', 'Tom|Lee']],
  ])('takes "%s" before the name of an account that is not the student’s: %j', async (headings, names) => {
    const rows = names.map((name, at) => `${at + 1}|${TIMES}|mum@x.edu|Mary Lee|${name}|answer ${at}`);
    expect(await briefOf(`ID|Start time|Completion time|Email|Name|${headings}|Why?`, ...rows)).toEqual(
      names.map((name, at) => `${name.replace('|', ' ')}|Why?|answer ${at}`),
    );
  });

  test('keeps the account’s name for a student who types hers in two ways', async () => {
    const rows = ['Ada', 'ada lee'].map((name, at) => `${at + 1}|${TIMES}|ada@x.edu|Ada Lee|${name}|answer ${at}`);
    expect(await briefOf('ID|Start time|Completion time|Email|Name|Your name|Why?', ...rows)).toEqual([
      'Ada Lee|Why?|answer 1',
    ]);
  });

  test('does not make one student of everyone who is anonymous', async () => {
    const rows = [`1|${TIMES}|anónimo||Ada|a`, `2|${TIMES}|anónimo||Ben|b`];
    expect(
      await briefOf('ID|Hora de inicio|Hora de finalización|Correo electrónico|Nombre|Your name|Why?', ...rows),
    ).toEqual([...['Ada|Why?|a', 'Ben|Why?|b']]);
    await expect(briefOf('ID|Bb|Cc|Dd|Ee|Plim|Why?', ...rows)).rejects.toThrow('Choose the columns');
  });
});

describe('Google Forms', () => {
  const TIME = '2026/03/10 10:08:41 AM GMT+1';

  test('in an unknown language has its questions, maximums and points', async () => {
    const found = await readRows(
      'Aa|Bb|Cc|Why?|Why? [Dd]|Why? [Ee]|Draw it|Draw it [Dd]|Draw it [Ee]',
      `${TIME}|ada@x.edu|1.50 / 5|Heat|1.50 / 2||https://drive.google.com/open?id=1a|-- / 3|`,
    );
    expect(found.brief).toEqual(['ada@x.edu|Why?|Heat', 'ada@x.edu|Draw it|attachment']);
    expect([found.questions.map(({ points }) => points), pointsOf(found)]).toEqual([
      [2, 3],
      [1.5, undefined],
    ]);
  });

  test('need not be a quiz', async () =>
    expect(await briefOf('Aa|Bb|Why?', `${TIME}|ada@x.edu|Heat`)).toEqual(['ada@x.edu|Why?|Heat']));

  test('asks for its columns where any question could be the name', () =>
    expect(
      briefOf('Aa|Cc|Plim|Plim [Dd]|Plim [Ee]|Why?|Why? [Dd]|Why? [Ee]', `${TIME}|0.00 / 2|Ada|-- / 0||Heat|-- / 2|`),
    ).rejects.toThrow('Choose the columns'));
});
