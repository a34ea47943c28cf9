import { describe, expect, test } from 'vitest';
import { marksIn } from '../../../src/features/marking/store';
import { fileOf, fixture, fixtureText, startTeaching } from './teacher';

const gradebook = (maximum: string, ...rows: string[]) =>
  fileOf(['Student,ID,SIS User ID,SIS Login ID,Section,Quiz (401)', `Points Possible,,,,,${maximum}`, ...rows]);
const marksSent = ({ rows }: { rows: { mark: { after: string } }[] }) => rows.map(({ mark }) => mark.after);

test('1 of 1 goes into a 100-point column only as the teacher says', async () => {
  const { bring, markAll, send, text } = startTeaching();
  await bring(fileOf(['name,student number,Why does ice float?', 'Ann Lee,1001,It is less dense']));
  markAll('correct');
  const path = gradebook('100.00', '"Lee, Ann",11,1001,,A,');
  expect(await send(path)).toMatchObject({ waitsFor: 'maxima', saved: null });
  expect(marksSent(await send(path, { rescale: true }))).toEqual(['100.00']);
  expect(marksSent(await send(path, { rescale: false }))).toEqual(['1.00']);

  const choice = { kind: 'moodle-import', identifier: 'number', outOf: 10 } as const;
  await expect(text(choice)).rejects.toThrow('Say whether to scale');
  expect(await text({ ...choice, rescale: true })).toContain('1001,10\n');
});

test.each([[[]], [['    Points Possible,,,,,']]])(
  'a gradebook that states no maximum waits for it: %j',
  async (possible) => {
    const { bring, markAll, send } = startTeaching();
    await bring(fileOf(['name,Why?', 'Kim Lee,It is cold']));
    markAll('correct');
    const header = 'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)';
    const gradebook = fileOf([header, ...possible, '"Lee, Kim",77,077,klee,9D,'], 'gradebook.csv');
    expect(await send(gradebook)).toMatchObject({ waitsFor: 'maximum', saved: null });
    expect(await send(gradebook, { outOf: 100 })).toMatchObject({ waitsFor: 'maxima', saved: null });
    expect((await send(gradebook, { outOf: 100, rescale: true })).saved).toMatch(/9D,100$/);
    expect((await send(gradebook, { outOf: 1 })).saved).toMatch(/9D,1$/);
  },
);

describe('questions that are drawn from a group', () => {
  const GROUP = 'reading/canvas-group.csv';
  const rows = ['"Lee, Ann",11,1001,,A,', '"Roy, Bob",12,1002,,A,'];

  test('give each student a total out of what they were asked', async () => {
    const { bring, markAll, totals, send, sheets, summary, record } = startTeaching();
    const shown = await bring(fixture(GROUP));
    expect(shown.added).toBe(2);
    expect(shown.questions[0].counts).toMatchObject({ answered: 1, 'not-asked': 1, absent: 0 });
    await bring(fileOf(['name,email', 'Cy Tan,cy@example.org']), { target: { assignmentId: record().id } });
    markAll('correct');
    expect(await totals()).toEqual(['2/2', '2/2', 'absent']);
    expect(await summary()).toMatchObject({ maxima: [2], partlyAbsent: 0 });
    expect(marksSent(await send(gradebook('2.00', ...rows), { column: 5 }))).toEqual(['2.00', '2.00']);
    const one = await send(gradebook('2.00', ...rows), { column: 'One', source: record().questions[0].id });
    expect(one.rows.map(({ outcome }) => outcome).sort()).toEqual(['filled', 'not-asked']);
    expect(sheets().match(/Why does/g)).toHaveLength(4);
  });

  test.each([{}, { 0: 'left-out' as const }])(
    'make nobody absent when late work has other questions (%j)',
    async (questions) => {
      const { bring, markAll, totals, record } = startTeaching();
      const quiz = (ids: number[], ...lines: string[]) =>
        fileOf([`name,id,${ids.map((id) => `${id}: Why does substance ${id} float?,2.0`)},n correct`, ...lines]);
      await bring(quiz([101, 102], 'Ann Lee,11,light,2.0,,,1', 'Bob Roy,12,,,air,2.0,1'), { choices: { questions } });
      await bring(quiz([102], 'Cy Tan,13,density,2.0,1'), { near: { assignmentId: record().id } });
      await bring(quiz([102, 103], 'Di Fox,14,,,gas,2.0,1', 'Ed Wu,15,foam,2.0,,,1'), {
        near: { assignmentId: record().id },
      });
      markAll('correct');
      expect(await totals()).toEqual(Array(5).fill('2/2'));
    },
  );

  test('are scaled each by its own maximum', async () => {
    const { api, bring, markAll, send, record } = startTeaching();
    await bring(fixture(GROUP));
    await api.questions.update({ id: record().questions[0].id, points: 4 });
    markAll('partial');
    const path = gradebook('2.00', ...rows);
    expect(await send(path, { column: 5 })).toMatchObject({ waitsFor: 'maxima', ourMaxima: [4, 2] });
    expect(marksSent(await send(path, { column: 5, rescale: true }))).toEqual(['1.00', '1.00']);
  });

  test('are swapped, never added, when another attempt draws the other', async () => {
    const { bring, markAll, totals } = startTeaching();
    await bring(fixture(GROUP));
    markAll('incorrect');
    const retake = fileOf(
      fixtureText(GROUP).replace(/03-14(.*),1,less dense,0.0,,/, '03-15$1,2,,,it is less dense,0.0'),
    );
    const { changes } = await bring(retake);
    expect(changes).toMatchObject([{ before: 'less dense', after: 'it is less dense', redrawn: 0, replace: false }]);
    expect(await totals()).toEqual(['0/2', '0/2']);
    await bring(retake, { choices: { replace: { [changes[0].answerId]: true } } });
    markAll('correct');
    expect((await totals()).sort()).toEqual(['0/2', '2/2']);
  });
});

describe('a Moodle worksheet', () => {
  const STRIPPED = 'reading/moodle-worksheet-stripped.csv';

  test('gets nothing for a picture or a file until it is marked, and a later one is asked about', async () => {
    const { bring, markAll, send, totals, preview } = startTeaching();
    expect((await bring(fixture(STRIPPED))).questions[0].counts).toMatchObject({
      answered: 1,
      attachment: 1,
      blank: 0,
    });
    expect((await send(fixture(STRIPPED))).rows[1]).toMatchObject({ outcome: 'unmarked', mark: { after: '' } });
    markAll('correct');
    expect(await totals()).toEqual(['1/2', '2/2']);
    expect(await preview(fixture(STRIPPED))).toMatchObject({ unchanged: 2, changes: [] });
    const again = fileOf(fixtureText(STRIPPED).replace('9:06 AM', '11:06 AM'), 'moodle-worksheet-stripped.csv');
    expect((await preview(again)).changes).toMatchObject([{ guard: 'marked', statuses: { after: 'attachment' } }]);
  });

  test.each([
    ['Good startName the force', ['Good start', 'Name the force'], []],
    ['Good startName the force', ['Good start\nName the force'], []],
    ['Good startName the force', ['Name the force', 'Good', 'the force'], ['Good', 'the force']],
    ['goodunits?', ['good', 'units?'], []],
    ['Seen on Monday.units?', ['units?'], []],
    ['很好注意单位', ['很好', '注意单位'], []],
    ['Use a<b and b>cWell done', ['Use a<b and b>c'], []],
    ['incorrect', ['correct'], ['correct']],
    ['See page 12', ['See page 1'], ['See page 1']],
  ])('with the feedback %j is sent of %j only %j', async (feedback, comments, added) => {
    const { bring, markAll, send, record, workspace } = startTeaching();
    await bring(fixture(STRIPPED));
    markAll('partial');
    const [{ id }] = record().answers;
    for (const text of comments) marksIn(workspace).comments.add([id], text);
    const { rows } = await send(fileOf(fixtureText(STRIPPED).replace('Good startName the force', feedback)));
    expect(rows[0].feedback?.after.split('\n').slice(1) ?? []).toEqual(added);
  });

  test.each(['it', 'nl'])('in %s is filled in, and comes with the box to tick in Moodle', async (language) => {
    const name = `reading/moodle-worksheet-${language}.csv`;
    const { bring, markAll, send, record, workspace } = startTeaching();
    await bring(fixture(name));
    markAll('partial');
    const [{ id }] = record().answers;
    marksIn(workspace).comments.add([id], 'Perché?');
    const { saved, uploadNote } = await send(fixture(name));
    expect(saved).toBe(
      fixtureText(name)
        .replace(/(valutazione|beoordelen),,/g, '$1,"5,00",')
        .replace('dense,-,', '$&Perché?'),
    );
    expect(uploadNote).toContain('Allow updating records that have been modified more recently');
    const locked = fileOf(fixtureText(name).replace(/,(Sì|Ja),/, language === 'it' ? ',No,' : ',Nee,'));
    expect((await send(locked)).rows.map(({ outcome }) => outcome)).toEqual(['locked', 'filled', 'absent']);
  });

  test('in English needs no box ticked, unless its dates are translated', async () => {
    const { bring, markAll, send } = startTeaching();
    await bring(fixture(STRIPPED));
    markAll('correct');
    expect((await send(fixture(STRIPPED))).uploadNote).toBeNull();
    const dated = fileOf(fixtureText(STRIPPED).replace('Wednesday, 11 March', 'Mittwoch, 11. März'));
    expect((await send(dated)).uploadNote).toContain('Allow updating');
  });
});

describe('a gradebook’s row', () => {
  test('is found by a name with one accent', async () => {
    const { bring, markAll, send } = startTeaching();
    await bring(fixture('reading/utf8-one-accent.csv'));
    markAll('correct');
    const name = 'reading/utf8-one-accent-gradebook.csv';
    expect(await send(fixture(name), { column: 5 })).toMatchObject({
      saved: fixtureText(name).replaceAll('9B,\n', '9B,1.00\n'),
      notes: [],
    });
  });

  test('is filled in whatever the language of the headings', async () => {
    const { bring, markAll, send } = startTeaching();
    await bring(fileOf(['name,Why does ice float?', 'Ann Lee,It is less dense']));
    markAll('partial');
    const lines = [
      'Estudiante;ID;ID de usuario de SIS;ID de inicio de sesión de SIS;Sección;Quiz (401);Puntaje actual',
      '    Puntos posibles;;;;;1,00;(solo lectura)',
      'Lee, Ann;11;1001;alee;A;;0,00',
    ];
    const { saved, columns } = await send(fileOf(lines));
    expect([saved, columns.length]).toEqual([lines.join('\n').replace('A;;', 'A;0,50;'), 1]);
  });

  test('never gets the mark of another student who has its identifier', async () => {
    const { bring, send, record, workspace } = startTeaching();
    await bring(fixture('reading/same-roll-number.csv'));
    const marks = ['correct', 'partial', 'incorrect'] as const;
    record().answers.forEach(({ id }, place) =>
      marksIn(workspace).give([id], { mark: marks[place], origin: 'single' }),
    );
    const sent = async (...rows: string[]) => marksSent(await send(gradebook('1.00', ...rows), { column: 5 }));
    expect(await sent('"Ray, Bo",1,7,,B,', '"Lee, Ann",2,7,,A,')).toEqual(['0.50', '1.00']);
    expect(await sent('"Ray, Bo",1,7,,B,')).toEqual(['0.50']);
    expect(await sent('"Fox, Di",3,8,,C,', '"Oti, Gus",4,7,,C,')).toEqual(['', '']);
    expect(await sent('"Tan, May",3,8,,C,')).toEqual(['']);
  });
});
