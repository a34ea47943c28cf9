import { describe, expect, test } from 'vitest';
import { readSubmissions } from '../../src/answers/read-submissions';
import { readForGrading } from '../../src/answers/sheet/read-for-grading';
import { NOBODY } from '../../src/answers/students/identifiers';
import type { Identity } from '../../src/answers/students/identity';
import { matchStudents } from '../../src/answers/students/roster';
import type { Sameness } from '../../src/answers/types';
import { fileWith, lines } from '../tracing/import/helpers';
import { read, table } from './answer-files';

/** Each answer as "name: text", and each doubt as "name ~ candidates". */
async function who(paths: string | string[], sameness?: Sameness) {
  const { students, answers, doubts = [] } = await readSubmissions([paths].flat(), { sameness });
  return {
    answers: answers.map(
      ({ student, text, status }) => `${students[student].name || students[student].number}: ${text || status}`,
    ),
    asked: doubts.map(({ name, candidates }) => `${name} ~ ${candidates.map((other) => other.name).join(', ')}`),
  };
}

const named = (name: string, ...rows: string[]) => fileWith(lines(...rows), name);

describe('within one file', () => {
  describe.each([
    ['Roll No', '7'],
    ['Student ID', '204817'],
    ['Student number', '0'],
    ['Student number', 'n/a'],
    ['Student number', '?'],
    ['Email', 'the.lees@example.org'],
    ['Email', 'none'],
    ['Username', 'guest'],
    ['Canvas ID', '11'],
  ])('two names with the %s %s', (heading, value) => {
    const expected = { answers: ['Ann Lee: a', 'Bo Lee: b'], asked: [] };

    test('are two students in a row each', async () => {
      expect(await who(table(`Name,${heading},Q1`, `Ann Lee,${value},a`, `Bo Lee,${value},b`))).toEqual(expected);
    });

    test('are two in a row for each answer, when converted and when graded', async () => {
      const rows = [`Ann Lee,${value},1,Why?,Heat,a`, `Bo Lee,${value},2,Why?,Heat,b`];
      const path = table(`Name,${heading},attempt,question,reference,answer`, ...rows);
      expect(await who(path)).toEqual(expected);
      const graded = (await readForGrading([path], { latestOnly: true })).rows;
      expect(graded.map(({ student, text }) => `${student}: ${text}`)).toEqual(expected.answers);
      expect((await read(path)).rows.map(([student, , text]) => `${student}: ${text}`)).toEqual(expected.answers);
    });
  });

  test.each(['ann lee', 'Lee, Ann', 'LEE Ann', 'Ánn  Lee', 'Ann', 'Ann L.', ''])(
    '"%s" with her identifier is her second attempt',
    async (name) => {
      const { answers, asked } = await who(table('Name,Roll No,Q1', 'Ann Lee,7,first', `"${name}",7,second`));
      expect([answers, asked]).toEqual([[expect.stringMatching(/: second$/)], []]);
    },
  );

  test.each(['Anne Lee', 'Ann Lea', 'Nan Lee', 'Annabel Lee', 'Ann Marie Lee', 'A. Lee', '李安'])(
    '"%s" with her identifier is asked about, and either answer is followed',
    async (name) => {
      const path = table('Name,Email,Attempt,Q1', `${name},lee@x.org,2,second`, 'Ann Lee,lee@x.org,1,first');
      const { answers, doubts = [] } = await readSubmissions([path]);
      expect([answers.map(({ text }) => text), doubts.length]).toEqual([['second', 'first'], 1]);
      const [{ position, candidates }] = doubts;
      expect((await who(path, { [position]: 'new' })).answers).toHaveLength(2);
      expect((await who(path, { [position]: candidates[0].position })).answers).toEqual([
        expect.stringMatching(/second$/),
      ]);
    },
  );

  test('each of two who share a number keeps her own second attempt, and a row with no name is asked about', async () => {
    const rows = ['Ann Lee,7,a1', 'Bo Ray,7,b1', 'Ann Lee,7,a2', 'bo ray,7,b2', ',7,whose'];
    expect(await who(table('Name,Roll No,Q1', ...rows))).toEqual({
      answers: ['Ann Lee: a2', 'Bo Ray: b2', '7: whose'],
      asked: ['7 ~ Ann Lee, Bo Ray'],
    });
  });

  test('a placeholder with no name is nobody twice, unless the numbers start from 0', async () => {
    const rows = ['2041,a', '0,b', '0,c', 'N/A,d', 'N/A,e'];
    expect((await who(table('Student ID,Q1', ...rows))).answers).toEqual([
      ...['2041: a', 'Unnamed 1: b', 'Unnamed 2: c', 'Unnamed 3: d', 'Unnamed 4: e'],
    ]);
    expect((await who(table('Student ID,Q1', '0,a', '1,b', '0,c'))).answers).toEqual(['0: c', '1: b']);
  });

  test.each([
    ['Roll No', '7', []],
    ['Name', 'Ben', []],
    ['Name', 'Ben Smith', ['Ben Smith (2) ~ Ben Smith (1)']],
  ])(
    'one %s, %s, in two sections is kept apart, and asked about only if it is a full name',
    async (heading, value, asked) => {
      expect(await who(table(`${heading},Section,Q1`, `${value},9A,a`, `${value},9B,b`))).toEqual({
        answers: [`${value}: a`, `${value}: b`],
        asked,
      });
    },
  );

  test('a section of the paper divides no student', async () => {
    expect(await who(table('Name,Section,question,answer', 'Ann,A,Q1,a', 'Ann,B,Q2,b'))).toEqual({
      answers: ['Ann: a', 'Ann: b'],
      asked: [],
    });
  });

  test('rows that only a name ties together are asked about, and both answers are kept until then', async () => {
    const path = table('Name,Q1', 'Ben Smith,a', 'Cy Tan,c', 'Ben Smith,b');
    expect(await who(path)).toEqual({
      answers: ['Ben Smith: a', 'Cy Tan: c', 'Ben Smith: b'],
      asked: ['Ben Smith (2) ~ Ben Smith (1)'],
    });
    expect((await who(path, { 2: 0 })).answers).toEqual(['Ben Smith: b', 'Cy Tan: c']);
    expect((await read(path)).told).toContain(
      'Only the name ties line 4 of quiz.csv ("b") to line 2 of quiz.csv ("a")',
    );
    expect((await who(table('Name,Attempt,Q1', 'Ben Smith,1,a', 'Ben Smith,2,b'))).asked).toEqual([]);
  });

  test('a name that comes back to a form at a later time is asked about, and is a second attempt until then', async () => {
    const path = table('Timestamp,Name,Q1', '2026-03-13 09:00,Ben Smith,a', '2026-03-13 09:20,Ben Smith,b');
    expect(await who(path)).toEqual({ answers: ['Ben Smith: b'], asked: ['Ben Smith (2) ~ Ben Smith (1)'] });
  });

  test('a name or a number that a student mistyped in a form is asked about, but not in a list of the class', async () => {
    const at = '2026-03-13 09:00';
    expect(
      (await who(table('Timestamp,Name,Q1', `${at},Jon Smith,a`, `${at},John Smith,b`, `${at},Joy Smith,c`))).asked,
    ).toEqual(['Jon Smith ~ John Smith']);
    const numbered = table('Timestamp,Name,Student number,Q1', `${at},Ann Lee,1041,a`, `${at},Ann Lee,1014,b`);
    expect((await who(numbered)).asked).toEqual(['Ann Lee (1014) ~ Ann Lee (1041)']);
    expect((await who(table('Name,Q1', 'Jon Smith,a', 'John Smith,b'))).asked).toEqual([]);
  });
});

describe('across files', () => {
  test('the roll numbers of two sections are different students, unless the names cannot be compared', async () => {
    const paths = [
      named('9A.csv', 'Name,Roll No,Q1', 'Ann Lee,1,a', 'Cy Tan,2,c'),
      named('9B.csv', 'Name,Roll No,Q1', 'Bo Ray,1,b', '王小雨,2,x'),
    ];
    const { answers, asked } = await who(paths);
    expect(answers).toEqual(['Ann Lee: a', 'Cy Tan: c', 'Bo Ray: b', '王小雨: x']);
    expect(asked).toEqual([expect.stringMatching(/^王小雨 ~ Cy Tan/)]);
  });

  test('brothers and sisters with one address each find their own row of the roster', async () => {
    const roster = named('roster.csv', 'Name,Email', 'Ann Lee,lees@x.org', 'Bo Lee,lees@x.org');
    expect(await who([table('Name,Email,Q1', 'Bo Lee,lees@x.org,b'), roster])).toEqual({
      answers: ['Ann Lee: absent', 'Bo Lee: b'],
      asked: [],
    });
    expect((await who([table('Email,Q1', 'lees@x.org,b'), roster])).asked).toEqual(['lees@x.org ~ Ann Lee, Bo Lee']);
  });

  test('one name in two files is asked about only if it has two answers to one question', async () => {
    const first = named('9A.csv', 'Name,Q1', 'Ben Smith,a');
    expect((await who([first, named('9B.csv', 'Name,Q1', 'Ben Smith,b')])).asked).toHaveLength(1);
    expect((await who([first, named('copy.csv', 'Name,Q1', 'Ben Smith,a')])).asked).toEqual([]);
    expect((await who([first, named('q2.csv', 'Name,Q2', 'Ben Smith,b')])).asked).toEqual([]);
  });

  test('files that name nobody lose no answer to each other', async () => {
    const paths = ['a', 'b'].map((text) =>
      named(`${text}.csv`, 'Timestamp,Why?,How?', `2026-03-13 09:00,${text},${text}`),
    );
    expect((await who(paths)).answers).toEqual(['Student 1: a', 'Student 1: a', 'Student 2: b', 'Student 2: b']);
  });
});

describe('against a stored class', () => {
  const student = (details: Partial<Identity>): Identity => ({ ...NOBODY, ...details });
  const ann = student({ name: 'Ann Lee', number: '7', email: 'lees@x.org', canvasId: '11' });

  test.each<[Partial<Identity>, string]>([
    [{ name: 'Bo Ray', number: '7' }, 'new'],
    [{ name: 'Bo Lee', number: '7' }, 'doubtful'],
    [{ name: 'Bo Lee', email: 'lees@x.org' }, 'doubtful'],
    [{ name: 'Bo Ray', canvasId: '11' }, 'doubtful'],
    [{ name: 'Anne Lee', number: '7' }, 'doubtful'],
    [{ name: 'Anne Lee', canvasId: '11' }, 'same'],
    [{ name: 'Lee, Ann Marie', number: '7' }, 'same'],
    [{ number: '7' }, 'same'],
  ])('%j is %s', (details, kind) => expect(matchStudents([ann], [student(details)])[0].kind).toBe(kind));

  test('a brother is new once his sister has been found', () => {
    const incoming = ['Bo Lee', 'Ann Lee'].map((name) => student({ name, email: 'lees@x.org' }));
    expect(matchStudents([ann], incoming)).toEqual([{ kind: 'new' }, { kind: 'same', student: 0 }]);
  });
});
