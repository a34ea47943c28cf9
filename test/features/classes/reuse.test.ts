import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import type { Mark } from '../../../src/api/types';
import { setupOf } from '../../../src/classroom/reuse/setup';
import { earlierQuestionsIn } from '../../../src/features/classes/earlier-questions';
import { classesIn } from '../../../src/features/classes/store';
import { keyOf } from '../../../src/features/reading/question-texts';
import { FOREIGN_ANSWERS } from '../../support/energy-quiz';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { importQuiz, type Opened, quizFile, setUpEnergyQuiz } from '../../support/reused-quiz';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { startReading, until } from '../reading/start-reading';

type SeedQuestion = SeedClass['assignments'][0]['questions'][0];

const NEW_CLASS = {};
const SPOON = 'Why does a metal spoon feel colder than a wooden spoon?';
const CONDUCTS = 'Metal conducts heat away from the hand.';
const ODD = 'The spoon drinks the warmth out of my fingers quickly';

function open(folder = temporaryFolder(), readsAhead = false) {
  const opened = startReading(folder, { readsAhead });
  return { ...opened, classes: classesIn(opened.services.workspace) };
}

const seed = (folder: string, questions: SeedQuestion[], more: Partial<SeedClass> = {}) =>
  seedClass(folder, {
    students: ['Odalys Quintero', 'Ben Adeyemi', 'Chen Wei', 'Dara Walsh'].map((name) => ({ name })),
    assignments: [{ questions }],
    ...more,
  });

function csvFile(name: string, rows: object[]) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, Papa.unparse(rows));
  return path;
}

/** Two new students' answers to the questions, with a table of questions if any has more than its wording. */
function importAgain(
  opened: Opened,
  questions: { question: string; [column: string]: unknown }[],
  reuse?: Record<number, boolean>,
) {
  const answers = ['Farah Haddad', 'Goran Ilic'].flatMap((student) =>
    questions.map(({ question }) => ({ student, question, answer: `It is what I wrote, ${student.length} times` })),
  );
  const table = Object.keys(questions[0]).length > 1 ? [csvFile('questions.csv', questions)] : [];
  return importQuiz(opened, [csvFile('answers.csv', answers), ...table], NEW_CLASS, { reuse });
}

describe('the energy quiz', () => {
  /** Against what the words suggest, so that only learning can explain a suggestion that agrees. */
  const verdictOf = (text: string): Mark => (/conduct/i.test(text) ? 'incorrect' : 'correct');
  const ticksOf = (text: string) => (/mutation/i.test(text) ? ['inherit'] : ['mutation']);

  test.each([
    ['the same assignment', true],
    ['a new class', false],
  ])('9C goes into %s with no set-up, and its suggestions follow the earlier marks', async (_, isSame) => {
    const opened = open();
    const { api, classes } = opened;
    const first = await setUpEnergyQuiz(opened);
    const writtenTo = (id: number) => classes.answers(id).filter(({ status }) => status === 'answered');
    const earlier = first.questions.slice(6).map(({ id }) => writtenTo(id));
    for (const { id, text } of earlier[0])
      await api.marks.give({ answerIds: [id], mark: verdictOf(text), origin: 'single' });
    for (const { id, text } of earlier[1])
      await api.marks.give({ answerIds: [id], keyPoints: ticksOf(text), origin: 'single' });

    const third = await importQuiz(opened, [quizFile('quiz-9C')], isSame ? undefined : NEW_CLASS);
    expect(third.id === first.id).toBe(isSame);
    expect(third.questions.map(setupOf)).toEqual(first.questions.map(setupOf));
    expect(third.questions[4].voided).toBe(isSame ? 'dropped' : undefined);
    const [spoon, selection] = third.questions.slice(6);
    const comments = classes.comments(spoon.id);
    expect(comments.map(({ text }) => text)).toEqual(['Say which way the heat flows.']);
    const unmarked = (id: number) => writtenTo(id).filter(({ given }) => !given);
    expect(unmarked(spoon.id).flatMap(({ commentIds }) => commentIds)).toEqual([]);

    const advice = await api.advice.forQuestion({ questionId: spoon.id });
    const suggested = unmarked(spoon.id).filter(({ id }) => advice.suggestions[id]);
    expect(suggested.length).toBeGreaterThan(15);
    expect(suggested.map(({ id }) => advice.suggestions[id].mark)).toEqual(
      suggested.map(({ text }) => verdictOf(text)),
    );
    const ownIds = writtenTo(spoon.id).map(({ id }) => id);
    expect(advice.groups.flat().sort((a, b) => a - b)).toEqual(ownIds);
    const sample = await api.advice.drawSample({ questionId: spoon.id });
    const named = [...advice.order, ...advice.conflicts.flat(), ...sample.map(({ answerId }) => answerId)];
    expect(ownIds).toEqual(expect.arrayContaining([...named, ...Object.keys(advice.suggestions).map(Number)]));

    // Though she marked the same words before, an answer that the grader cannot read has nothing to accept.
    const foreign = unmarked(spoon.id).filter(({ text }) => FOREIGN_ANSWERS.includes(text));
    expect(foreign.length).toBeGreaterThan(0);
    expect(foreign.filter(({ id }) => advice.suggestions[id] || !advice.unreadable.includes(id))).toEqual([]);

    const { suggestions } = await api.advice.forQuestion({ questionId: selection.id });
    const made = (id: number) => suggestions[id].ticks!.filter(({ isMade }) => isMade).map((tick) => tick.id);
    const essays = unmarked(selection.id).filter(({ id }) => suggestions[id]);
    const agreeing = essays.filter(({ id, text }) => made(id).join() === ticksOf(text).join());
    expect(essays.length).toBeGreaterThan(15);
    expect(agreeing.length / essays.length).toBeGreaterThan(0.8);
  });

  test('only questions 7 and 8 are read, in the background or when asked', async () => {
    const opened = open(temporaryFolder(), true);
    const { questions } = await setUpEnergyQuiz(opened);
    const read = () => [...new Set(opened.slices.map(({ question }) => question.text))].sort();
    await until(() => expect([read().length, opened.status().state]).toEqual([2, 'idle']));
    for (const { id } of questions.slice(0, 6))
      expect((await opened.api.advice.forQuestion({ questionId: id })).suggestions).toEqual({});
    expect(read()).toEqual([questions[7].text, questions[6].text]);
  });
});

describe('a question that comes again', () => {
  const rubric = [{ id: 'a', text: 'Metal is a conductor.', points: 2, key: 'q' }];
  const setUp = { text: SPOON, points: 2, references: [CONDUCTS], skills: ['Heat'], rubric, answers: [] };

  test('is a copy of the version that was set up last, and can be declined', async () => {
    const folder = temporaryFolder();
    const [original] = seed(folder, [setUp]).assignments[0].questions;
    const opened = open(folder);
    const copy = await importAgain(opened, [{ question: `4. ${SPOON}` }]);
    expect(setupOf(copy.questions[0])).toMatchObject({ points: 2, references: [CONDUCTS], skills: ['Heat'], rubric });
    expect(copy.preview.questions[0].reuse).toMatchObject({
      className: 'Year 9',
      assignmentName: 'Quiz 1',
      isTaken: true,
    });

    await opened.api.questions.update({ id: copy.questions[0].id, skills: ['Conduction'] });
    expect(opened.classes.question(original.id)).toEqual(original);
    expect((await importAgain(opened, [{ question: SPOON }])).questions[0].skills).toEqual(['Conduction']);
    await opened.api.questions.update({ id: original.id, skills: ['Energy'] });
    await opened.api.questions.update({ id: copy.questions[0].id, voided: 'dropped' });
    const declined = await importAgain(opened, [{ question: SPOON }], { 0: false });
    expect(declined.questions[0]).toMatchObject({ points: 1, references: [], skills: [], rubric: [] });
    expect((await importAgain(opened, [{ question: SPOON }])).questions[0].skills).toEqual(['Energy']);
  });

  test.each([
    [
      { reference: 'It is thinner.', points: 2 },
      { references: ['It is thinner.'], points: 2 },
    ],
    [
      { reference: CONDUCTS, points: 5 },
      { references: [CONDUCTS], points: 5 },
    ],
  ])('is not mixed with a file that gives %j', async (given, kept) => {
    const folder = temporaryFolder();
    seed(folder, [setUp]);
    const opened = open(folder);
    const taken = await importAgain(opened, [{ question: SPOON, ...given }], { 0: true });
    expect(taken.questions[0]).toMatchObject({ references: [CONDUCTS], points: 2, rubric });
    const { preview, questions } = await importAgain(opened, [{ question: SPOON, ...given }]);
    expect(preview.questions[0].reuse).toMatchObject({ doubt: 'clash', isTaken: false });
    expect(questions[0]).toMatchObject({ ...kept, rubric: [], skills: [] });
  });

  test('gets its kind from its references if it was stored before there were kinds', async () => {
    const folder = temporaryFolder();
    seed(folder, [
      { text: 'Name the type of cell division that makes gametes.', references: ['meiosis'], answers: [] },
      setUp,
    ]);
    const { questions } = await importQuiz(open(folder), [quizFile('quiz-9C')]);
    expect(questions[3]).toMatchObject({ references: ['meiosis'], kind: { name: 'term' } });
    expect(questions[6]).toMatchObject({ rubric, kind: { name: 'written' } });
  });

  test('is asked about if it points to a picture, unless the rest of its quiz comes too', async () => {
    const folder = temporaryFolder();
    const question = 'Name the part labelled A';
    seed(folder, [{ text: question, references: ['nucleus'], answers: [] }, setUp]);
    const opened = open(folder);
    const alone = await importAgain(opened, [{ question }]);
    expect([alone.preview.questions[0].reuse?.doubt, alone.questions[0].references]).toEqual(['unseen', []]);
    const together = await importAgain(opened, [{ question }, { question: SPOON }]);
    expect(together.questions[0].references).toEqual(['nucleus']);
  });

  test('takes nothing from the sample class, and no comment that names or quotes a student', async () => {
    const folder = temporaryFolder();
    seed(folder, [{ ...setUp, text: 'What does a battery store?' }], { sample: true });
    const [answer] = seed(folder, [{ ...setUp, answers: [ODD] }]).assignments[0].answers;
    const opened = open(folder);
    for (const text of ['See me, Odalys.', 'What is “drinks the warmth”?', 'Use the word conductor.'])
      await opened.api.comments.add({ answerIds: [answer.id], text });
    const { preview, questions } = await importAgain(opened, [
      { question: 'What does a battery store?' },
      { question: SPOON },
    ]);
    expect([preview.questions[0].reuse, questions[0].references]).toEqual([null, []]);
    expect(opened.classes.comments(questions[1].id).map(({ text }) => text)).toEqual(['Use the word conductor.']);
  });
});

describe('earlier marks', () => {
  function twoSittings(first: SeedQuestion['answers'], details: Partial<SeedQuestion> = {}, laterDetails = details) {
    const folder = temporaryFolder();
    const question = { text: SPOON, references: [CONDUCTS] };
    const earlier = seed(folder, [{ ...question, ...details, answers: first }]);
    const students = [{ name: 'Farah Haddad' }, { name: 'Goran Ilic' }];
    const later = seed(folder, [{ ...question, ...laterDetails, answers: [ODD, ODD] }], { students }).assignments[0];
    const opened = open(folder);
    const questionId = later.questions[0].id;
    const suggestion = async () =>
      (await opened.api.advice.forQuestion({ questionId })).suggestions[later.answers[0].id];
    return { ...opened, folder, earlier, later, questionId, suggestion };
  }

  test.each([
    ['single', 'correct'],
    ['accepted', 'incorrect'],
    ['rule', 'incorrect'],
    ['lms', 'incorrect'],
  ] as const)('a mark of origin %s leaves the same answer suggested %s', async (origin, expected) => {
    const { suggestion } = twoSittings([{ text: ODD, mark: 'correct', origin }]);
    expect((await suggestion()).mark).toBe(expected);
  });

  test('follow a changed mark, give way to this class, and stop when the references part', async () => {
    const { api, earlier, later, questionId, suggestion } = twoSittings([{ text: ODD, mark: 'correct' }]);
    await api.marks.give({ answerIds: [earlier.assignments[0].answers[0].id], mark: 'partial', origin: 'single' });
    expect((await suggestion()).mark).toBe('partial');
    await api.questions.update({ id: questionId, references: ['Wood is an insulator.'] });
    expect((await suggestion()).mark).toBe('incorrect');
    await api.questions.update({ id: questionId, references: [CONDUCTS] });
    expect((await suggestion()).mark).toBe('partial');
    await api.marks.give({ answerIds: [later.answers[1].id], mark: 'correct', origin: 'single' });
    expect((await suggestion()).mark).toBe('correct');
  });

  test('ticks find their key points under other ids and in another order', async () => {
    const texts = ['Metal is a conductor.', 'Heat leaves the hand.'];
    const rubricOf = (ids: string[]) =>
      ids.map((id, place) => ({ id, text: texts[place], points: 1, key: 'qw'[place] }));
    const rubrics = [rubricOf(['a', 'b']), rubricOf(['x', 'y']).reverse()].map((rubric) => ({ rubric, points: 2 }));
    const ticked = twoSittings([{ text: ODD, keyPoints: ['a'] }], rubrics[0], rubrics[1]);
    expect((await ticked.suggestion()).ticks).toMatchObject([
      { id: 'y', isMade: false },
      { id: 'x', isMade: true },
    ]);
    const plain = twoSittings([{ text: ODD, mark: 'partial' }], rubrics[0], rubrics[1]);
    expect((await plain.suggestion()).mark).toBe('partial');
  });

  test.each(['student', 'class', 'assignment'])('go with their %s, and so does what was read', async (gone) => {
    const own = 'My fingers lose their warmth into the spoon, said grandma';
    const { api, services, folder, earlier, questionId, suggestion } = twoSittings([
      { text: own, mark: 'correct' },
      { text: 'Spoons are shiny', mark: 'incorrect' },
    ]);
    const before = await suggestion();
    expect(filesHolding([join(folder, 'judgements')], [keyOf(own)])).toHaveLength(1);
    if (gone === 'assignment') await api.assignments.delete({ id: earlier.assignments[0].id });
    else await erase(api, { classId: earlier.id, studentId: gone === 'student' ? earlier.students[0].id : undefined });
    expect(filesHolding([join(folder, 'judgements')], [keyOf(own)])).toEqual([]);
    expect(
      earlierQuestionsIn(services.workspace)
        .marksFor(questionId)
        .map(({ text }) => text),
    ).not.toContain(own);
    expect(await suggestion()).not.toEqual(before);
  });

  test.each(['student', 'class'])('a copied reference that was an answer goes with its %s', async (gone) => {
    const folder = temporaryFolder();
    const earlier = seed(folder, [{ text: SPOON, references: [CONDUCTS, ODD], answers: [ODD, CONDUCTS, CONDUCTS] }]);
    const opened = open(folder);
    const { questions } = await importAgain(opened, [{ question: SPOON }]);
    expect(questions[0].references).toEqual([CONDUCTS, ODD]);
    await erase(opened.api, {
      classId: earlier.id,
      studentId: gone === 'student' ? earlier.students[0].id : undefined,
    });
    expect(opened.classes.question(questions[0].id).references).toEqual([CONDUCTS]);
    expect(filesHolding([folder], [ODD])).toEqual([]);
  });
});
