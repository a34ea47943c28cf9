import { expect, test } from 'vitest';
import { briefOf, pointsOf, readExport, readingCase, readRows } from './lms-files';

const HEADER =
  'Org Defined ID|Username|FirstName|LastName|Attempt #|Attempt Start|Attempt End|Section #|Q #|Q Type|Q Title|Q Text|Bonus?|Difficulty|Answer|Answer Match|Score|Out Of';

/** The rows of one question. Each part is "answer|match". */
function question(
  type: string,
  parts: string[],
  { name = 'Ada', attempt = 1, end = '3/14/2026 9:10', number = 1, text = 'Q', score = 0 } = {},
): string[] {
  const start = `|${name.toLowerCase()}|${name}|Lee|${attempt}|3/14/2026 9:00|${end}||${number}|${type}||${text}|FALSE|1`;
  return parts.map((part) => `${start}|${part}|${score}|2`);
}

test('attempt details give one answer for each question, and its points', async () => {
  const found = await readExport(readingCase('d2l-attempt-details.csv'));
  expect(found.brief).toEqual([
    ...['Ann Lee|Why does ice float?|It is less dense', 'Ann Lee|Capital of France?|Paris'],
    ...['Bob Roy|Why does ice float?|It is cold', 'Bob Roy|Capital of France?|Lyon'],
  ]);
  expect(found.students[0]).toMatchObject({ number: '1001', login: 'ann' });
  expect([found.questions.map(({ points }) => points), pointsOf(found)]).toEqual([
    [2, 1],
    [0, 1, 0, 0],
  ]);
});

test.each([
  ['LA', ['<p>It is <del>more</del> less</p>|'], 'It is less'],
  ['WR', ['|'], 'blank'],
  ['T/F', ['True|UnChecked', 'False|Checked'], 'False'],
  ['MC', ['a|UnChecked', 'b|UnChecked'], 'blank'],
  ['M-S', ['c|Checked', 'b|Unchecked', 'a|Checked'], 'a; c'],
  ['SA', ['key|typed'], 'typed'],
  ['SA', ['key|'], 'blank'],
  ['MSA', ['|one', '|two'], 'one; two'],
  ['FIB', ['key|', 'key|two'], '(blank); two'],
  ['MAT', ['Fe|iron', 'Au|gold'], 'Au → gold; Fe → iron'],
  ['ORD', ['egg|1', 'larva|2'], 'egg → 1; larva → 2'],
  ['2+2', ['12|'], '12'],
])('a question of type %s with %j is "%s"', async (type, parts, text) =>
  expect(await briefOf(HEADER, ...question(type, parts))).toEqual([`Ada Lee|Q|${text}`]),
);

test('short answers are under "Answer" if they differ there and nothing is beside them', async () =>
  expect(await briefOf(HEADER, ...question('SA', ['a|']), ...question('SA', ['b|'], { name: 'Ben' }))).toEqual([
    ...['Ada Lee|Q|a', 'Ben Lee|Q|b'],
  ]));

test('the last attempt that ended counts, with the questions that it drew', async () => {
  const found = await readRows(
    HEADER,
    ...question('WR', ['open|'], { attempt: 3, end: '' }),
    ...question('WR', ['second|'], { attempt: 2, number: 2, score: 2 }),
    ...question('WR', ['first|']),
    ...question('WR', ['first|'], { number: 2, text: 'R' }),
  );
  expect([found.brief, pointsOf(found)]).toEqual([
    ['Ada Lee|Q|second', 'Ada Lee|R|not-asked'],
    [2, undefined],
  ]);
});

test('two questions with one text are told by their choices, in any order', async () =>
  expect(
    await briefOf(
      HEADER,
      ...question('MC', ['a|Checked', 'b|UnChecked']),
      ...question('MC', ['x|Checked', 'y|UnChecked'], { number: 2 }),
      ...question('MC', ['y|Checked', 'x|UnChecked'], { name: 'Ben' }),
      ...question('MC', ['b|Checked', 'a|UnChecked'], { name: 'Ben', number: 2 }),
    ),
  ).toEqual(['Ada Lee|Q|a', 'Ada Lee|Q (2)|x', 'Ben Lee|Q|b', 'Ben Lee|Q (2)|y']));

test('translated headings are read, but translated ticks are refused', async () => {
  const header = [...'abcdefghijklmnopqr'].map((letter) => `Z${letter}`).join('|');
  expect(await briefOf(header, ...question('MC', ['a|UnChecked', 'b|Checked']))).toEqual(['Ada Lee|Q|b']);
  await expect(briefOf(header, ...question('MC', ['a|Non coché', 'b|Coché']))).rejects.toThrow('line 2 of quiz.csv');
});
