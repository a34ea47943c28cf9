import { describe, expect, test } from 'vitest';
import { canvasAnswer } from '../../src/answers/layouts/canvas/parts';
import { briefOf, exportOf, pointsOf, readExport, readingCase, readRows } from './lms-files';

const STUDENT = 'name|id|section|section_id|submitted|attempt';
const TOTALS = 'n correct|n incorrect|score';
const row = (name: string, id: number, cells: string, attempt = 1): string =>
  `${name}|${id}|A|5|2026-03-14 09:10:00 UTC|${attempt}|${cells}|0|1|0.0`;

describe('a classic quiz', () => {
  test('in Spanish has the attempt with the higher number', async () => {
    const found = await readExport(readingCase('canvas-es.csv'));
    expect(found.brief).toEqual(['Ana Silva|101|segundo intento']);
    expect([found.students[0], pointsOf(found)]).toMatchObject([{ canvasId: '11', number: '1001' }, [0]]);
  });

  test.each([
    ['Aa|Bb|Cc|Dd', 'Ada|11|A|5', ''],
    ['Aa|Bb|Rr|Cc|Dd', 'Ada|11|x.edu|A|5', ''],
    ['Aa|ID|Ss|Cc|Dd|Ee', 'Ada|11|0041|A|5|', '0041'],
    ['Aa|Bb|Ss|Rr|Cc|Dd|Ee', 'Ada|11|0041|x.edu|A|5|', '0041'],
  ])('in an unknown language may start with %s', async (headings, cells, number) => {
    const { brief, students } = await readRows(
      `${headings}|Tt|7: Why?|1.0|Xx|Yy|Zz`,
      `${cells}|2026-03-14 09:10:00 UTC|Earlier|0.0|0|1|0.0`,
      `${cells}|2026-03-15 09:10:00 UTC|Later|0.0|0|1|0.0`,
    );
    expect([brief, students]).toMatchObject([['Ada|7|Later'], [{ canvasId: '11', number }]]);
  });

  test('gives the points that Canvas holds', async () =>
    expect(pointsOf(await readExport('test/fixtures/quiz/mixed-canvas-quiz.csv'))).toEqual([4, 0]));

  test('did not ask the question of a group that a student did not draw', async () =>
    expect((await readExport(readingCase('canvas-group.csv'))).brief).toEqual([
      ...['Ann Lee|101|less dense', 'Ann Lee|102|not-asked', 'Bob Roy|101|not-asked', 'Bob Roy|102|it is lighter'],
    ]));

  test('counts only what the latest attempt drew, and leaves out what nobody did', async () => {
    const { brief, notes } = await readRows(
      `${STUDENT}|1: Why?|2.0|2: How?|2.0|3: When?|2.0|${TOTALS}`,
      ...[row('Ada', 11, 'a|0.0||||'), row('Ada', 11, '|||0.0||', 2)],
    );
    expect(brief).toEqual(['Ada|1|not-asked', 'Ada|2|blank']);
    expect(notes.join()).toContain('no student was asked: "When?"');
  });

  test('did not ask a question that only another section drew', async () => {
    const first = [
      `${STUDENT}|1: Why?|2.0|2: How?|2.0|${TOTALS}`,
      row('Ada', 11, 'a|0.0||'),
      row('Ben', 12, '||b|0.0'),
    ];
    const second = [`${STUDENT}|1: Why?|2.0|${TOTALS}`, row('Cy', 13, 'c|0.0')];
    const { brief } = await readExport(exportOf(first, 'a.csv'), exportOf(second, 'b.csv'));
    expect(brief.slice(4)).toEqual(['Cy|1|c', 'Cy|2|not-asked']);
  });

  test('has blanks and ticks in parts', async () =>
    expect((await readExport(readingCase('canvas-blanks.csv'))).brief).toEqual([
      ...['Ann Lee|101|light; its molecules, frozen, are further apart', 'Ann Lee|102|Cold, hard; Clear'],
      ...['Bob Roy|101|blank', 'Bob Roy|102|blank'],
    ]));

  test.each([
    [',dense', 'Ice is [a] and [b]', '(blank); dense'],
    ['Cold, hard', 'Why?', 'Cold, hard'],
    ['1,5', 'How far?', '1,5'],
    ['\\frac{1}{2}\\,m', 'How far?', '\\frac{1}{2}\\,m'],
    ['a=>,b=>', 'Match', ''],
    ['d=>36.0,t=>3,12', 'How fast?', '12 (d = 36.0, t = 3)'],
    ['d=>36.0,t=>3,', 'How fast?', ''],
  ])('reads %s for "%s" as "%s"', (cell, question, text) => expect(canvasAnswer(cell, question)).toBe(text));

  test.each([
    ['cell.pdf', 'My cell.JPG', 'attachment'],
    ['[cell.png] (/courses/1/files/77/preview)', 'https://x.edu/users/2/files/78/preview', 'attachment'],
    ['See [cell.png] (/courses/1/files/77/preview)', 'See cell.pdf, page 2', 'answered'],
    ['photo.jpg', 'photo.jpg', 'answered'],
  ])('takes %s and %s as %s', async (ada, ben, status) => {
    const rows = [row('Ada', 11, `${ada}|0.0`), row('Ben', 12, `${ben}|0.0`)];
    const { answers } = await readRows(`${STUDENT}|1: Draw it|2.0|${TOTALS}`, ...rows);
    expect(answers.map((answer) => answer.status)).toEqual([status, status]);
  });
});

test.each([
  'Name|ID|SISID|SectionIDs|SectionNames|SectionSISIDs|Submitted|ElapsedTime|Attempt|#|#|A|B|C|D|E'.replaceAll(
    '#',
    'ItemID|ItemType|Why?|EarnedPoints|Status',
  ),
  'Aa|Bb|Cc|Dd|Ee|Ff|Gg|Hh|Ii|Jj|Kk|Why?|Ll|Mm|Jj|Kk|Why?|Ll|Mm|Nn|Oo|Pp|Qq|Rr',
])('a new quiz has attempts, banks, uploads and points under %s', async (header) => {
  const attempt = (name: string, number: number, cells: string): string =>
    `${name}|${name.length}|00${name.length}|7|9B|S9|2026-03-10 09:08:41 UTC|00:05:05|${number}|${cells}|0|0|0|5.0|0.0`;
  const found = await readRows(
    header,
    attempt('Ada', 2, '61|essay|<p>Later</p>|1.5|Graded|||||'),
    attempt('Ada', 1, '61|essay|<p>Earlier</p>|0.0|Graded|||||'),
    attempt('Benny', 1, '61|essay|<p><img src="a.png"></p>|0.0|Not Graded|62|file-upload|cell.py|0.0|Not Graded'),
  );
  expect(found.brief).toEqual(['Ada|61|Later', 'Ada|62|not-asked', 'Benny|61|attachment', 'Benny|62|attachment']);
  expect([pointsOf(found), found.students[0].number]).toEqual([[1.5, undefined, 0, 0], '003']);
});

test('a translated gradebook is a class list', async () => {
  const rows = [
    'Estudiante|Identificación|ID de usuario SIS|ID de inicio SIS|Sección|Prueba (9)',
    '    Puntos posibles|||||5,00',
    'Lee, Kim|77|077|klee|9D|4,00',
  ];
  expect((await readRows(...rows)).students).toMatchObject([
    { name: 'Kim Lee', canvasId: '77', number: '077', login: 'klee' },
  ]);
  expect(await briefOf(...rows)).toEqual([]);
});
