import { expect, test } from 'vitest';
import { scoreOf } from '../../../src/classroom/points';
import { marksIn } from '../../../src/features/marking/store';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileOf, fixture, startTeaching } from '../exports/teacher';
import { canvasQuiz, newQuiz, type Row } from './lms-files';

/** Of the first question, by student. */
function startScoring(workspaceFolder?: string) {
  const teacher = startTeaching(workspaceFolder);
  const question = () => teacher.record().questions[0];
  const answers = () => teacher.record().answers.filter(({ questionId }) => questionId === question().id);
  return {
    ...teacher,
    question,
    answers,
    marks: marksIn(teacher.workspace),
    points: () => answers().map((answer) => scoreOf(question(), answer).points),
    origins: () => answers().map(({ given }) => given?.origin ?? null),
  };
}

const METALS: Row[] = [
  ['Ann', 'Iron', 4],
  ['Ben', 'Wood', 0],
  ['Cat', 'Iron', 4],
];
const REGRADED: Row[] = [
  ['Ann', 'Iron', 0],
  ['Ben', 'Wood', 4],
  ['Cat', 'Iron', 0],
];
const LATER = '2026-03-12 09:00:00 UTC';

test('of the energy quiz, the two choices arrive marked, zeros included, and the rest do not', async () => {
  const teacher = startTeaching();
  const shown = await teacher.bring(fixture('quiz/energy-quiz-9A-9B.csv'));
  const { questions, answers } = teacher.record();
  const written = questions.map(({ id }) =>
    answers.filter(({ questionId, status }) => questionId === id && status === 'answered'),
  );
  const kept = written.map((own) => own.filter(({ given }) => given?.origin === 'lms').length);
  expect(kept).toEqual([written[0].length, written[1].length, 0, 0, 0, 0, 0, 0]);
  expect(shown.questions.map(({ scores }) => scores.kept)).toEqual(kept);
  expect(new Set(written[1].map((answer) => scoreOf(questions[1], answer).points))).toEqual(new Set([0, 1]));
});

test.each(['new', 'left-out'] as const)(
  'the gradebook gets 4.00 of 5 where the choice goes in as %s',
  async (place) => {
    const teacher = startTeaching();
    await teacher.bring(fixture('quiz/mixed-canvas-quiz.csv'), { choices: { questions: { 0: place } } });
    teacher.markAll('incorrect');
    expect(await teacher.totals()).toEqual(['4/5']);
    expect((await teacher.send(fixture('quiz/mixed-canvas-gradebook.csv'))).saved).toContain('4.00');
  },
);

test.each<[string, Row[], (number | null)[]]>([
  ['a choice', METALS, [4, 0, 4]],
  ['a choice that everyone got wrong', METALS.map(([name]) => [name, 'Wood', 0]), [null, null, null]],
  ['one student who was right', [['Ann', 'Iron', 4]], [4]],
  ['one student with 0', [['Ann', 'Wood', 0]], [null]],
  ['a short answer that is half marked by hand', [...METALS, ['Dev', 'iron', 0]], [4, null, 4, null]],
  [
    'essays that are half marked',
    [
      ['Ann', 'Iron conducts heat and is shiny', 3],
      ['Ben', 'Wood does not conduct anything', 0],
    ],
    [3, null],
  ],
  ['extra credit and a penalty', [...METALS, ['Dev', 'Steel', 5], ['Eve', 'Air', -1]], [4, 0, 4, 5, -1]],
  ['blanks', [...METALS, ['Dev', '', 0], ['Eve', '', 4]], [4, 0, 4, 0, 4]],
])('the scores of %s are the same as marks and once the question is deleted', async (_, rows, points) => {
  const teacher = startScoring();
  await teacher.bring(canvasQuiz(rows));
  expect(teacher.points()).toEqual(points);

  const [choice, essay] = teacher.record().questions;
  const essays = teacher.record().answers.filter(({ questionId }) => questionId === essay.id);
  teacher.marks.give(
    essays.map(({ id }) => id),
    { mark: 'correct', origin: 'group' },
  );
  await teacher.api.questions.delete({ id: choice.id });
  expect(await teacher.totals()).toEqual(
    points.map((each) => (each === null ? 'some points unknown' : `${each + 1}/5`)),
  );
});

test.each([
  ['wait', 'Mitochondria=1 Mitochondria=1 Mitochondria=1 The_mitochondria=0 The_mitochondria=0'],
  ['wait', 'Mitochondria=1 Mitochondria=1 Nucleus=0 Nucleus=0 Mitocondria=0'],
  ['wait', 'Mitochondria=1 Powerhouse=0 Nucleus=0 Nucleus=0'],
  ['wait', 'Iron=1 Iron=1 Copper=0 Gold=0 Wood=0'],
  ['wait', 'Iron=1 Iron=1 Wood=0 Wood=0 Wood=0 Wood=0 Air=0 Air=0 Copper=0 Gold=0 Tin=0 Zinc=0'],
  ['wait', '3.14=1 3.14=1 3.142=0 6=0 6=0'],
  ['wait', 'B=1 B=1 b)=0 C=0 C=0'],
  ['count', 'B=1 A=0 C=0 D=0'],
  ['count', '1918=1 1914=0 1917=0 1945=0 1066=0'],
  ['count', 'Meiosis=1 Mitosis=0 Mitosis=0'],
  ['count', 'Iron=1 Iron=1 Iron=1 Wood=0 Wood=0 Air=0 Glass=0'],
])('the zeros %s among %s', async (outcome, answers) => {
  const rows = answers.split(' ').map((each, at): Row => {
    const [text, score] = each.replace('_', ' ').split('=');
    return [`${'ABCDEFGHIJKL'[at]}na`, text, Number(score)];
  });
  const teacher = startScoring();
  await teacher.bring(canvasQuiz(rows, 1));
  expect(teacher.points()).toEqual(rows.map(([, , score]) => score || (outcome === 'wait' ? null : 0)));
});

test('a 0 on an answer that is the reference has not been reached yet', async () => {
  const teacher = startScoring();
  await teacher.bring(fileOf(['question,reference', 'Which is a metal?,Copper', 'Why does ice float?,Less dense']));
  const target = { assignmentId: teacher.record().id };
  await teacher.bring(canvasQuiz([...METALS, ['Dev', 'Copper', 0]]), { target });
  expect(teacher.points()).toEqual([4, null, 4, null]);
});

test('later files settle what the zeros of earlier ones meant', async () => {
  const teacher = startScoring();
  await teacher.bring(canvasQuiz([['Ben', 'Wood', 0]]));
  const target = { assignmentId: teacher.record().id };
  await teacher.bring(canvasQuiz([METALS[0], METALS[2]]), { target });
  expect(teacher.points()).toEqual([0, 4, 4]);
  const shown = await teacher.bring(canvasQuiz([['Dev', 'Iron', 0]]), { target });
  expect(teacher.points()).toEqual([null, 4, 4, null]);
  expect(shown.questions[0].scores).toMatchObject({ withdrawn: 1, unmarkedZeros: 2 });
});

test('one brief essay with points does not make scores of the next file’s zeros', async () => {
  const teacher = startScoring();
  await teacher.bring(canvasQuiz([['Ann', 'Iron', 4]]));
  const essays = ['Ben', 'Cat'].map((name): Row => [name, `${name} thinks that iron is a metal`, 0]);
  await teacher.bring(canvasQuiz(essays), { target: { assignmentId: teacher.record().id } });
  expect(teacher.points()).toEqual([4, null, null]);
});

test('a question that is worth nothing gets no marks from its zeros, unless it gives extra credit', async () => {
  const survey = startScoring();
  await survey.bring(canvasQuiz([['Ann', 'Iron', 0]], 0));
  expect(survey.origins()).toEqual([null]);

  const extra = startScoring();
  await extra.bring(canvasQuiz(METALS, 0));
  expect(extra.answers().map((answer) => scoreOf(extra.question(), answer))).toMatchObject([
    { points: 4, verdict: 'correct' },
    { points: 0, verdict: 'incorrect' },
    { points: 4, verdict: 'correct' },
  ]);
});

test('a regrade updates the LMS’s marks, and neither her own nor one that she cleared', async () => {
  const teacher = startScoring();
  await teacher.bring(canvasQuiz(METALS));
  const [ann, , cat] = teacher.answers();
  teacher.marks.give([ann.id], { mark: 'partial', origin: 'single' });
  teacher.marks.clear([cat.id]);
  expect((await teacher.bring(canvasQuiz(METALS))).questions[0].scores).toMatchObject({ kept: 1, changed: 0 });
  expect(teacher.points()).toEqual([2, 0, null]);

  const shown = await teacher.bring(canvasQuiz(REGRADED));
  expect(shown).toMatchObject({ marksKept: 1, questions: [{ scores: { kept: 1, changed: 1 } }, {}] });
  expect(teacher.points()).toEqual([2, 4, null]);

  // Undo uncovers the scores as they are now.
  const { id } = teacher.record();
  teacher.marks.history.undo(id);
  teacher.marks.history.undo(id);
  expect(teacher.points()).toEqual([0, 4, 0]);
  await teacher.bring(canvasQuiz(METALS));
  expect(teacher.points()).toEqual([4, 0, 4]);
  expect(teacher.marks.history.redo(id)?.keptLater).toBe(false);
  teacher.marks.history.redo(id);
  expect(teacher.points()).toEqual([2, 0, null]);
});

test('declined scores stay out until she asks for them, and then fill only unmarked answers', async () => {
  const teacher = startScoring();
  const shown = await teacher.bring(canvasQuiz(METALS), { choices: { scores: { 0: false } } });
  expect(shown.questions[0].scores).toMatchObject({ offered: 3, kept: 0 });
  await teacher.bring(canvasQuiz(METALS));
  expect(teacher.origins()).toEqual([null, null, null]);

  teacher.marks.give([teacher.answers()[1].id], { mark: 'partial', origin: 'single' });
  await teacher.bring(canvasQuiz(METALS), { choices: { scores: { 0: true } } });
  expect(teacher.points()).toEqual([4, 2, 4]);
  await teacher.bring(canvasQuiz(METALS), { choices: { scores: { 0: false } } });
  expect(teacher.points()).toEqual([null, 2, null]);
});

test('the score goes with the attempt whose text is stored', async () => {
  const teacher = startScoring();
  await teacher.bring(canvasQuiz([...METALS, ['Dev', 'Wood', 0]]));
  const [, ben, , dev] = teacher.answers();
  const retakes = canvasQuiz([
    ['Ben', 'Iron', 4, LATER],
    ['Dev', 'Iron', 4, LATER],
  ]);
  const shown = await teacher.bring(retakes, { choices: { replace: { [dev.id]: false } } });
  expect(shown.changes.find(({ answerId }) => answerId === ben.id)).toMatchObject({ guard: null, replace: true });
  expect(teacher.points()).toEqual([4, 4, 4, 0]);

  // The first export again brings back neither Ben's first answer nor its score.
  await teacher.bring(canvasQuiz(METALS));
  expect(teacher.points()).toEqual([4, 4, 4, 0]);
  teacher.markAll('correct');
  const totals = await teacher.totals();
  await teacher.api.questions.delete({ id: teacher.question().id });
  expect(await teacher.totals()).toEqual(totals);
});

test('scores keep their share where a table of questions gives another maximum', async () => {
  const teacher = startScoring();
  const table = fileOf(['question,reference,points', 'Which is a metal?,Iron,2'], 'questions.csv');
  const shown = await teacher.bring([canvasQuiz(METALS), table]);
  expect(shown.questions[0]).toMatchObject({ details: { points: 2 }, scores: { outOf: 4, outOfRange: 0 } });
  expect(teacher.points()).toEqual([2, 0, 2]);
});

test('a choice with no stated maximum is worth the one score that it gives', async () => {
  const teacher = startScoring();
  await teacher.bring(newQuiz('choice', METALS));
  expect(teacher.question().points).toBe(4);
  expect(teacher.points()).toEqual([4, 0, 4]);
});

test('points out of an unknown maximum stay as they are when she says what it is', async () => {
  const teacher = startScoring();
  const essays = newQuiz('essay', [
    ['Ann', 'Iron', 3],
    ['Ben', 'Wood', 0],
  ]);
  await teacher.bring(essays);
  expect(teacher.question().points).toBe(3);
  await teacher.api.questions.update({ id: teacher.question().id, points: 5 });
  expect(teacher.points()).toEqual([3, null]);
  expect((await teacher.bring(essays)).questions[0].scores.changed).toBe(0);
});

test('points out of an unknown maximum are not taken if they are above the question’s', async () => {
  const teacher = startScoring();
  const table = fileOf(['question,reference,points', 'Which is a metal?,Iron,2'], 'questions.csv');
  const shown = await teacher.bring([newQuiz('essay', [['Ann', 'Iron', 3]]), table]);
  expect(shown.questions[0].scores).toMatchObject({ isOffScale: true, kept: 0 });
  expect(teacher.points()).toEqual([null]);
});

const BRIGHTSPACE =
  'Org Defined ID,Username,FirstName,LastName,Attempt #,Attempt Start,Attempt End,Section #,Q #,Q Type,Q Title,Q Text,Bonus?,Difficulty,Answer,Answer Match,Score,Out Of';
const brightspaceRows = (rows: Row[]) =>
  rows.flatMap(([name, answer, score]) =>
    ['Iron', 'Wood'].map(
      (option) =>
        `,${name},${name},Lee,1,2026-03-14 09:00,2026-03-14 09:10,,1,MC,,Which is a metal?,False,1,${option},${option === answer ? 'Checked' : 'UnChecked'},${score},4`,
    ),
  );

test.each<[string, string, (row: Row) => string | string[]]>([
  [
    'Blackboard',
    'Username,Last Name,First Name,Question ID 1,Question 1,Answer 1,Possible Points 1,Auto Score 1,Manual Score 1',
    ([name, answer, score]) => `${name},Lee,${name},Question ID 1,Which is a metal?,${answer},4,${score},`,
  ],
  ['Brightspace', BRIGHTSPACE, (row) => brightspaceRows([row])],
  [
    'Google Forms',
    'Timestamp,Username,Total score,Which is a metal?,Which is a metal? [Score],Which is a metal? [Feedback]',
    ([name, answer, score]) =>
      `2026/03/14 10:08:41 AM GMT+1,${name}@example.edu,${score} / 4,${answer},${score}.00 / 4,`,
  ],
  [
    'Microsoft Forms',
    'Start time,Completion time,Email,Name,Which is a metal?,Points - Which is a metal?,Feedback - Which is a metal?',
    ([name, answer, score]) => `3/14/26 9:00:00,3/14/26 9:10:00,${name}@example.edu,${name} Lee,${answer},${score},`,
  ],
])('%s’s scores become marks', async (_, header, linesOf) => {
  const teacher = startScoring();
  await teacher.bring(fileOf([header, ...METALS.flatMap(linesOf)]));
  expect(teacher.question()).toMatchObject({ points: 4, kind: { name: 'choice' }, references: ['Iron'] });
  expect([teacher.points(), teacher.origins()]).toEqual([
    [4, 0, 4],
    ['lms', 'lms', 'lms'],
  ]);
});

test('everyone can be wrong where the export says that it is a choice', async () => {
  const teacher = startScoring();
  await teacher.bring(fileOf([BRIGHTSPACE, ...brightspaceRows([['Ben', 'Wood', 0]])]));
  expect(teacher.points()).toEqual([0]);
});

test('a Moodle grade is a score, unless the work was handed in again after it', async () => {
  const teacher = startScoring();
  const row = (name: string, grade: string, handedIn: number, graded: number) =>
    `Participant ${name.charCodeAt(0)},${name} Lee,Submitted for grading,${grade},4.00,Yes,"${handedIn} March 2026, 9:26 AM",${name} says that iron conducts,"${graded} March 2026, 9:26 AM"`;
  await teacher.bring(
    fileOf([
      'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Online text,Last modified (grade)',
      row('Ann', '3.00', 10, 11),
      row('Ben', '1.00', 12, 11),
      row('Cat', '', 10, 11),
    ]),
  );
  expect(teacher.points()).toEqual([3, null, null]);
});

test('importing again fills the unmarked answers of an assignment from an earlier version', async () => {
  const folder = temporaryFolder();
  const answers = [{ text: 'Iron', mark: 'incorrect' as const }, { text: 'Wood' }, { text: 'Iron' }];
  const { assignments } = seedClass(folder, {
    students: METALS.map(([name]) => ({ name })),
    assignments: [{ questions: [{ label: '1', text: 'Which is a metal?', points: 4, answers }] }],
  });
  const teacher = startScoring(folder);
  await teacher.bring(canvasQuiz(METALS), { target: { assignmentId: assignments[0].id } });
  expect(teacher.points()).toEqual([0, 0, 4]);
});

test('extra credit that was out of 0 stays as it was given when she makes the question a bonus', async () => {
  const { api, bring, question, points } = startScoring();
  await bring(
    canvasQuiz(
      [
        ['Ann', 'Iron', 2],
        ['Ben', 'Steel', 1],
      ],
      0,
    ),
  );
  await api.questions.update({ id: question().id, points: 2, bonus: true });
  expect(points()).toEqual([2, 1]);
});

test('a penalty can leave a total below 0, and taking more off does not raise it', async () => {
  const { api, bring, markAll, record, totals } = startScoring();
  await bring(
    canvasQuiz([
      ['Ann', 'Iron', 4],
      ['Ben', 'Air', -1],
    ]),
    { choices: { questions: { 0: 'left-out' } } },
  );
  markAll('incorrect');
  expect(await totals()).toEqual(['4/5', '-1/5']);
  const { id: assignmentId, answers } = record();
  const adjustment = { points: -2, reason: 'Late' };
  await api.studentPolicies.set({ assignmentId, studentId: answers[1].studentId, excused: false, adjustment });
  expect(await totals()).toEqual(['4/5', '-1/5']);
});

test('a sheet of points leaves the key that the LMS’s scores showed', async () => {
  const { bring, question, record } = startScoring();
  await bring(canvasQuiz(METALS), { choices: { kinds: { 0: { name: 'choice' } } } });
  expect(question().references).toEqual(['Iron']);
  await bring(fileOf(['name,Q1 /4', 'Ben,4', 'Cat,0']), { target: { assignmentId: record().id } });
  expect(question().references).toEqual(['Iron']);
});

test('declining the LMS’s scores declines no sheet of points, and a sheet does not bring them back', async () => {
  const { bring, points, record } = startScoring();
  await bring(canvasQuiz(METALS), { choices: { scores: { 0: false } } });
  const target = { assignmentId: record().id };
  await bring(fileOf(['name,Q1 /4', 'Ann,3', 'Ben,0']), { target });
  expect(points()).toEqual([3, 0, null]);
  await bring(canvasQuiz(METALS), { target });
  expect(points()).toEqual([3, 0, null]);
});

test('declining a sheet’s points leaves the LMS’s scores', async () => {
  const { bring, points, record } = startScoring();
  await bring(canvasQuiz(METALS));
  const target = { assignmentId: record().id };
  await bring(fileOf(['name,Q1 /4', 'Ann,3', 'Ben,0']), { target, choices: { scores: { 0: false } } });
  expect(points()).toEqual([4, 0, 4]);
  await bring(canvasQuiz(REGRADED), { target });
  expect(points()).toEqual([0, 4, 0]);
});
