import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileOf, fixture, fixtureText, startTeaching } from './teacher';

const QUIZ = fixture('quiz/mixed-canvas-quiz.csv');
const GRADEBOOK = fixture('quiz/mixed-canvas-gradebook.csv');
const GRADEBOOK_TEXT = fixtureText('quiz/mixed-canvas-gradebook.csv');
const leaving = (position: number) => ({ choices: { questions: { [position]: 'left-out' as const } } });

const quiz = (...rows: string[]) =>
  fileOf(['name,id,submitted,attempt,11: Which is a metal?,4.0,12: Why does ice float?,1.0,n correct,score', ...rows]);
const kim = (day: number, cells: string) => `Kim Lee,77,2026-03-${day} 09:00:00 UTC,1,${cells},0,0`;
const bo = (day: number, cells: string) => `Bo Ray,78,2026-03-${day} 09:00:00 UTC,1,${cells},0,0`;

describe('a choice that Canvas scored and that is left out', () => {
  async function leftOut() {
    const teacher = startTeaching();
    const shown = await teacher.bring(QUIZ, leaving(0));
    return { ...teacher, shown };
  }

  test('stays in the gradebook’s total', async () => {
    const { shown, markAll, send } = await leftOut();
    expect(shown.questions[0].quiz).toMatchObject({ counted: true, points: 4, known: 1, unknown: 0 });
    expect((await send(GRADEBOOK)).rows).toMatchObject([{ outcome: 'unmarked' }]);
    markAll('incorrect');
    expect(await send(GRADEBOOK)).toMatchObject({ saved: GRADEBOOK_TEXT, ourMaxima: [5], rows: [{ outcome: 'same' }] });
    expect((await send(fileOf(GRADEBOOK_TEXT.replace('4.00', '')))).saved).toBe(GRADEBOOK_TEXT);
  });

  test('stays in the total of every other file, whose lines sum to it', async () => {
    const { markAll, table, text, sheets } = await leftOut();
    markAll('partial');
    expect(await table('students')).toMatchObject([
      { total: '4.5', maximum: '5', 'Q1 points': '0.5', 'Left out 1 points': '4' },
    ]);
    expect((await table('answers')).map(({ points, maximum }) => `${points}/${maximum}`)).toEqual(['0.5/1', '4/4']);
    expect(await text({ kind: 'moodle-import', identifier: 'number', outOf: 5 })).toContain('\n077,4.5\n');
    const sheet = DomUtils.textContent(parseDocument(sheets()));
    expect(sheet).toMatch(/4.5 \/ 5.*partial · 0.5 \/ 1.*Which is a metal\?marked elsewhere · 4 \/ 4/s);
  });

  test('does not let the written question alone into the quiz’s column', async () => {
    const { markAll, send, record } = await leftOut();
    markAll('correct');
    const source = record().questions[0].id;
    await expect(send(GRADEBOOK, { source, rescale: true })).rejects.toThrow('would stand as its total');
    const renamed = fileOf(GRADEBOOK_TEXT.replace('Mixed canvas quiz', 'Week 3'));
    expect(await send(renamed, { source, column: 5 })).toMatchObject({ waitsFor: 'maxima', saved: null });
    expect((await send(GRADEBOOK, { source, column: 'Ice' })).saved).toContain('4.00,1.00');
  });

  test('stays out when the file comes again, and counts once if it is brought in after all', async () => {
    const { bring, markAll, totals, record } = await leftOut();
    expect((await bring(QUIZ)).questions.map(({ place }) => place)).toEqual(['left-out', record().questions[0].id]);
    await bring(QUIZ, { choices: { questions: { 0: 'new' } } });
    markAll('partial');
    expect(await totals()).toEqual(['4.5/5']);
    await bring(QUIZ, leaving(0));
    expect(await totals()).toEqual(['4.5/5']);
  });

  test('stays worth what the teacher says', async () => {
    const { api, bring, markAll, totals, summary } = await leftOut();
    markAll('correct');
    await api.exports.decideLeftOut({ id: (await summary()).leftOut[0].id, points: 6 });
    await bring(QUIZ);
    expect(await totals()).toEqual(['5/7']);
  });

  test('can be said not to count, which another import does not undo', async () => {
    const { api, bring, markAll, totals, summary, send } = await leftOut();
    markAll('correct');
    await api.exports.decideLeftOut({ id: (await summary()).leftOut[0].id, counted: false });
    await bring(QUIZ);
    expect(await totals()).toEqual(['1/1']);
    expect((await send(GRADEBOOK)).waitsFor).toBe('maxima');
  });
});

test('a deleted question keeps the LMS’s points in the total, unless no LMS has any', async () => {
  const { api, bring, record, markAll, totals, summary } = startTeaching();
  await bring(QUIZ);
  await api.questions.delete({ id: record().questions[0].id });
  markAll('incorrect');
  expect(await totals()).toEqual(['4/5']);

  const plain = fileOf(['name,Name a gas,Name a liquid', 'Ann Roy,air,water']);
  await bring(plain);
  await api.questions.delete({ id: record().questions[0].id });
  await bring(plain);
  markAll('correct');
  expect([await totals(), (await summary()).leftOut]).toEqual([['1/1'], []]);
});

test('a quiz is recognised again when most of it was left out', async () => {
  const { bring, preview, record } = startTeaching();
  const path = fileOf(['name,A,B,C,Why?', 'Ann Roy,1,2,3,It is less dense']);
  await bring(path, { choices: { questions: { 0: 'left-out', 1: 'left-out', 2: 'left-out' } } });
  expect((await preview(path)).target.assignmentId).toBe(record().id);
});

describe('the LMS’s points', () => {
  test('follow a regrade, late work and a later attempt, but not an older file', async () => {
    const { bring, markAll, totals } = startTeaching();
    await bring(quiz(kim(10, 'Iron,4.0,It is cold,0.0')), leaving(0));
    markAll('correct');
    await bring(quiz(kim(10, 'Iron,3.0,It is cold,0.0'), bo(11, 'Wood,0.0,,0.0')));
    expect(await totals()).toEqual(['4/5', '0/5']);
    await bring(quiz(kim(12, 'Wood,0.0,It is cold,0.0')));
    await bring(quiz(kim(10, 'Iron,4.0,It is cold,0.0')));
    expect(await totals()).toEqual(['1/5', '0/5']);
  });

  test('are of the attempt whose written answer is kept', async () => {
    const { bring, markAll, totals, record } = startTeaching();
    await bring(quiz(kim(10, 'Iron,4.0,It is cold,0.0')), leaving(0));
    markAll('incorrect');
    const retake = quiz(kim(12, 'Wood,0.0,It is less dense,0.0'));
    await bring(retake);
    expect(await totals()).toEqual(['4/5']);
    await bring(retake, { choices: { replace: { [record().answers[0].id]: true } } });
    markAll('correct');
    expect(await totals()).toEqual(['1/5']);
  });

  test('are missing for a student whose work came without the question', async () => {
    const { bring, markAll, totals, record } = startTeaching();
    await bring(QUIZ, leaving(0));
    await bring(fileOf(['name,Why does ice float?', 'Di Fox,Less dense']), { near: { assignmentId: record().id } });
    markAll('correct');
    expect(await totals()).toEqual(['5/5', 'partly absent']);
  });
});

describe('points that are not known are asked for:', () => {
  test('the 0 that Canvas writes for an essay that nobody has marked', async () => {
    const { api, bring, markAll, totals, summary, send, text } = startTeaching();
    await bring(QUIZ, leaving(1));
    markAll('correct');
    expect(await totals()).toEqual(['some points unknown']);
    expect((await send(GRADEBOOK)).rows).toMatchObject([{ outcome: 'points-unknown' }]);
    await expect(text({ kind: 'moodle-import', identifier: 'number' })).rejects.toThrow('left out');

    const [{ id, open }] = (await summary()).leftOut;
    expect(open).toMatchObject([{ name: 'Kim Lee', isZeroInLms: true, typed: null }]);
    await expect(api.exports.decideLeftOut({ id, typed: { [open[0].studentId]: 2 } })).rejects.toThrow(
      'more than the 1',
    );
    await expect(api.exports.decideLeftOut({ id, typed: { 999: 1 } })).rejects.toThrow('no answer');
    await api.exports.decideLeftOut({ id, typed: { [open[0].studentId]: 0 } });
    await bring(QUIZ);
    expect(await totals()).toEqual(['4/5']);
    await bring(fileOf(fixtureText('quiz/mixed-canvas-quiz.csv').replace('cold,0.0', 'cold,0.5')));
    expect(await totals()).toEqual(['4.5/5']);
  });

  test('a 0 among essays of which only some are marked, and again after another attempt', async () => {
    const { api, bring, markAll, totals, summary } = startTeaching();
    await bring(
      quiz(kim(10, 'Iron,4.0,It is less dense,1.0'), bo(10, 'Iron,4.0,It has air inside it,0.0')),
      leaving(1),
    );
    markAll('correct');
    expect(await totals()).toEqual(['5/5', 'some points unknown']);
    const [{ id, open }] = (await summary()).leftOut;
    await api.exports.decideLeftOut({ id, typed: { [open[0].studentId]: 0.5 } });
    expect(await totals()).toContain('4.5/5');
    await bring(quiz(bo(12, 'Iron,4.0,Its molecules are further apart,0.0')));
    expect(await totals()).toContain('some points unknown');
  });

  test('those of a Moodle quiz, whose export has none', async () => {
    const { api, bring, markAll, totals, summary, send } = startTeaching();
    await bring(
      fileOf([
        'Last name,First name,State,Grade/5.00,Response 1,Response 2',
        'Lee,Kim,Finished,Not yet graded,Iron,It is cold',
      ]),
      leaving(0),
    );
    markAll('correct');
    expect(await send(GRADEBOOK, { column: 5 })).toMatchObject({ waitsFor: 'left-out', saved: null });
    const [{ id, open }] = (await summary()).leftOut;
    await api.exports.decideLeftOut({ id, typed: { [open[0].studentId]: 3 } });
    expect(await totals()).toEqual(['some points unknown']);
    await api.exports.decideLeftOut({ id, points: 4 });
    expect(await totals()).toEqual(['4/5']);
  });

  test('those of an assignment from before they were kept, until its file comes again', async () => {
    const folder = temporaryFolder();
    const question = {
      label: '2',
      text: 'Why does ice float?',
      answers: [{ text: 'It is cold', mark: 'incorrect' as const }],
    };
    const seeded = seedClass(folder, {
      students: [{ name: 'Kim Lee' }],
      assignments: [{ name: 'Mixed canvas quiz', questions: [question] }],
    });
    const { api, bring, send } = startTeaching(folder);
    const assignmentId = seeded.assignments[0].id;
    expect(await api.exports.gradebook({ assignmentId, path: GRADEBOOK })).toMatchObject({
      preview: { waitsFor: 'maxima' },
      file: null,
    });
    expect((await bring(QUIZ, leaving(0))).target).toMatchObject({ assignmentId });
    expect((await send(GRADEBOOK)).rows).toMatchObject([{ outcome: 'same' }]);
  });
});
