import { describe, expect, test } from 'vitest';
import { isGeneric } from '../../../src/classroom/merge/generic-wording';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileOf, fixture, startTeaching } from './teacher';

describe('what the teacher set in a question', () => {
  const QUIZ = fixture('quiz/mixed-canvas-quiz.csv');
  const unscored = () => fileOf(['name,Which is a metal?,Why does ice float?', 'Kim Lee,Iron,It is cold']);
  const listed = (points: number) =>
    fileOf([
      'question,points,reference,skill',
      `Which is a metal?,${points},Iron,Metals`,
      'Why does ice float?,1,Density,Density',
    ]);

  test.each([
    ['the file’s 4', () => QUIZ],
    ['the default', unscored],
  ])('stays when she set 1 point in place of %s', async (_, first) => {
    const { api, bring, record } = startTeaching();
    await bring(first());
    await api.questions.update({ id: record().questions[0].id, points: 1 });
    expect((await bring(QUIZ)).questions[0]).toMatchObject({ change: {}, disputed: { points: 4 } });
    await bring(listed(3));
    expect(record().questions[0]).toMatchObject({ points: 1, references: ['Iron'] });
    await bring(QUIZ, { choices: { overwrite: { 0: true } } });
    expect(record().questions[0].points).toBe(4);
  });

  test('stays when she emptied or reworded it, while a table corrects its own values', async () => {
    const { api, bring, record } = startTeaching();
    await bring(QUIZ);
    await bring(listed(2));
    await api.questions.update({ id: record().questions[0].id, references: [], skills: ['Materials'] });
    await api.questions.update({ id: record().questions[1].id, text: '' });
    await bring(listed(1), {
      target: { assignmentId: record().id },
      choices: { questions: { 1: record().questions[1].id } },
    });
    await bring(QUIZ);
    expect(record().questions).toMatchObject([{ points: 1, references: [], skills: ['Materials'] }, { text: '' }]);
  });

  test('is not the default, which a file fills until she has marked by it', async () => {
    for (const marked of [false, true]) {
      const { bring, markAll, record } = startTeaching();
      await bring(unscored());
      if (marked) markAll('correct');
      await bring(QUIZ);
      expect(record().questions[0].points).toBe(marked ? 1 : 4);
    }
  });

  test('includes the points of a question that has a rubric', async () => {
    const { api, bring, record } = startTeaching();
    await bring(unscored());
    const rubric = [{ id: 'iron', key: 'q', text: 'Names a metal', points: 1 }];
    await api.questions.update({ id: record().questions[0].id, rubric });
    await bring(QUIZ);
    await bring(listed(3));
    expect(record().questions[0].points).toBe(1);
  });

  test('may be any points that an earlier version stored', async () => {
    const folder = temporaryFolder();
    seedClass(folder, {
      students: [{ name: 'Kim Lee' }],
      assignments: [{ questions: [{ text: 'Which is a metal?', answers: ['Iron'] }] }],
    });
    const { bring, record } = startTeaching(folder);
    await bring(QUIZ);
    await bring(QUIZ);
    expect(record().questions.map(({ text, points }) => [text.slice(0, 5), points])).toEqual([
      ['Which', 1],
      ['Why d', 1],
    ]);
  });
});

describe('all-new answers', () => {
  const NAMES = ['Ann Lee', 'Bo Diaz', 'Cy Wu', 'Di Roy', 'Ed Fox', 'Flo Kay', 'Gus Oti', 'Hal Poe'];
  const WORDED = 'name,Why does ice float?,Define osmosis';
  const sitting = (header: string, students: number, week: string, name?: string) =>
    fileOf(
      [header, ...NAMES.slice(0, students).map((student, at) => `${student},${week} one ${at},${week} two ${at}`)],
      name,
    );

  async function offered(first: string[], next: string) {
    const { bring, preview, record } = startTeaching();
    for (const path of first) await bring(path);
    const { target, questions } = await preview(next);
    return target.assignmentId === record().id ? questions.map(({ place }) => typeof place) : target.assignmentId;
  }
  const SAME = ['number', 'number'];

  test.each([1, 3, 5])('from %i of 8 students to the same questions are retakes', async (students) => {
    expect(await offered([sitting(WORDED, 8, 'first')], sitting(WORDED, students, 'second'))).toEqual(SAME);
  });

  test.each(['name,Q1,Q2', 'name,Question 1,Question 2', 'name,Your answer,Explain your answer'])(
    'under %s are another quiz, however few sat it, unless the file is named as its retakes',
    async (header) => {
      const first = [sitting(header, 8, 'first', 'Heat.csv')];
      for (const students of [2, 3, 8]) {
        expect(await offered(first, sitting(header, students, 'second', 'Heat.csv'))).toBeUndefined();
      }
      expect(await offered(first, sitting(header, 3, 'second', 'Heat retakes.csv'))).toEqual(SAME);
    },
  );

  test('from the whole class, or to wording that comes back every week, are another quiz', async () => {
    const weeks = [sitting(WORDED, 8, 'first'), sitting(WORDED, 8, 'second')];
    expect(await offered([weeks[0]], weeks[1])).toBeUndefined();
    expect(await offered(weeks, sitting(WORDED, 3, 'third'))).toBeUndefined();
  });

  test('from the whole class are retakes if Canvas gives the questions the same ids', async () => {
    const canvas = (id: number, week: string) =>
      fileOf([
        `name,id,${id}: Why does ice float?,1.0,n correct`,
        ...NAMES.map((name, at) => `${name},${at + 1},${week} ${at},0.0,0`),
      ]);
    expect(await offered([canvas(501, 'first')], canvas(501, 'second'))).toEqual(['number']);
    expect(await offered([canvas(501, 'first')], canvas(777, 'second'))).toBeUndefined();
  });

  test('from the whole class are retakes if the export is named after the same Moodle quiz', async () => {
    const report = (answer: string, name: string) =>
      fileOf(['Name,Status,Question 1,Response 1', `Ann Lee,Finished,Why does ice float?,${answer}`], name);
    const { bring, preview, record } = startTeaching();
    await bring(report('It is cold', 'SCI9-Density-responses.csv'));
    const targetOf = async (name: string) => (await preview(report('Less dense', name))).target.assignmentId;
    expect(await targetOf('SCI9-Density-responses (1).csv')).toBe(record().id);
    expect(await targetOf('SCI9-End of term-responses.csv')).toBeUndefined();
  });

  test('under bare headings go to the same questions of the assignment that they are dropped on', async () => {
    const { bring, preview, record } = startTeaching();
    await bring(sitting('name,Q1,Q2', 8, 'first'));
    const { questions } = await preview(sitting('name,Q1,Q2', 3, 'second'), { near: { assignmentId: record().id } });
    expect(questions.map(({ place }) => place)).toEqual(record().questions.map(({ id }) => id));
  });
});

test('wording is generic only if it could head any quiz', () => {
  const generic = ['Frage 2', 'Question 3b', 'Type your answer here', 'Part A', '问题1'];
  const telling = ['12 × 4', 'Define osmosis', '冰为什么浮在水上', 'Why does ice float?', 'x + 2 = 5'];
  expect([...generic, ...telling].filter(isGeneric)).toEqual(generic);
});
