import { expect, test } from 'vitest';
import { marksIn } from '../../../src/features/marking/store';
import { fileOf, fixture, startTeaching } from '../exports/teacher';
import { canvasQuiz, newQuiz, type Row } from './lms-files';

const ENERGY = fixture('quiz/energy-quiz-9A-9B.csv');
const ENERGY_QUESTIONS = fixture('quiz/energy-questions.csv');
const ENERGY_KINDS = ['choice', 'choice', 'number', 'term', 'number', 'expression', 'written', 'written'];
const METALS: Row[] = [
  ['Ann', 'Iron', 4],
  ['Ben', 'Wood', 0],
  ['Cat', 'Iron', 4],
];

const cells = () => fileOf(['name,What makes gametes?', 'Ann,meiosis', 'Ben,mitosis']);
const cellsKey = (reference = 'meiosis') =>
  fileOf(['question,reference', `What makes gametes?,${reference}`], 'questions.csv');
const SENTENCE = 'A cell divides twice and makes four cells that each have half of its chromosomes.';

function startWithKinds() {
  const teacher = startTeaching();
  return {
    ...teacher,
    first: () => teacher.record().questions[0],
    kinds: () => teacher.record().questions.map(({ kind }) => kind?.name),
  };
}

test('the energy quiz gets the same kinds whether its references come with it, before it or after it', async () => {
  for (const steps of [[[ENERGY, ENERGY_QUESTIONS]], [ENERGY, ENERGY_QUESTIONS], [ENERGY_QUESTIONS, ENERGY]]) {
    const teacher = startWithKinds();
    let shown = await teacher.bring(steps[0]);
    if (steps[1]) shown = await teacher.bring(steps[1], { target: { assignmentId: teacher.record().id } });
    expect(teacher.kinds()).toEqual(ENERGY_KINDS);
    expect(shown.questions.map(({ details }) => details.kind?.name)).toEqual(ENERGY_KINDS);
    expect(teacher.first().references).toEqual(['B']);
  }
});

test('a kind that she chose, in the preview or the form, outlasts imports and new references', async () => {
  const teacher = startWithKinds();
  await teacher.bring(cells(), { choices: { kinds: { 0: { name: 'written' } } } });
  await teacher.bring(cellsKey());
  expect(teacher.first()).toMatchObject({ kind: { name: 'written' }, references: ['meiosis'] });

  const { id, text } = teacher.first();
  const kind = { name: 'term', allowSlips: false } as const;
  await teacher.api.questions.update({ id, kind });
  expect(await teacher.api.questions.inferredKind({ id, text, references: [SENTENCE] })).toBeNull();
  await teacher.api.questions.update({ id, references: [SENTENCE], infersKind: true });
  await teacher.bring(cells());
  expect(teacher.first().kind).toEqual(kind);
});

test('an inferred kind follows the reference that she types, as often as she changes it', async () => {
  const teacher = startWithKinds();
  await teacher.bring(cells());
  const { id, text } = teacher.first();
  for (const [reference, name] of [
    ['meiosis', 'term'],
    [SENTENCE, 'written'],
  ]) {
    const shown = await teacher.api.questions.inferredKind({ id, text, references: [reference] });
    const saved = await teacher.api.questions.update({ id, references: [reference], infersKind: true });
    expect([shown?.name, saved.kind]).toEqual([name, shown]);
  }
});

test.each(['a mark', 'a rubric'])('a question that has %s keeps its kind when a reference arrives', async (what) => {
  const teacher = startWithKinds();
  await teacher.bring([cells(), cellsKey(SENTENCE)]);
  const { id, text } = teacher.first();
  const rubric = [{ id: 'a', text: 'Names meiosis', points: 1, key: 'q' }];
  await teacher.api.questions.update({ id, references: [], ...(what === 'a rubric' && { rubric }) });
  if (what === 'a mark') {
    marksIn(teacher.workspace).give([teacher.record().answers[0].id], { mark: 'correct', origin: 'single' });
  }
  expect(await teacher.api.questions.inferredKind({ id, text, references: ['meiosis'] })).toBeNull();
  await teacher.bring(cellsKey(), { choices: { overwrite: { 0: true } } });
  expect(teacher.first()).toMatchObject({ kind: { name: 'written' }, references: ['meiosis'] });
});

test('a choice takes the LMS’s key, follows a regrade, and gives way to a table of questions', async () => {
  const teacher = startWithKinds();
  await teacher.bring(canvasQuiz(METALS));
  expect(teacher.first()).toMatchObject({ kind: { name: 'choice' }, references: ['Iron'] });
  const regraded = canvasQuiz(METALS.map(([name, answer, score]) => [name, answer, 4 - score]));
  await teacher.bring(regraded);
  expect(teacher.first().references).toEqual(['Wood']);
  await teacher.bring(fileOf(['question,reference', 'Which is a metal?,Iron']));
  await teacher.bring(regraded);
  expect(teacher.first().references).toEqual(['Iron']);
});

test('scores that she declines give no reference', async () => {
  const teacher = startWithKinds();
  await teacher.bring(canvasQuiz(METALS), { choices: { scores: { 0: false } } });
  expect(teacher.first().references).toEqual([]);
});

test.each([
  ['choice', 'Iron', 'choice'],
  ['true-false', 'Iron', 'choice'],
  ['multi-answer', 'Iron', 'choices'],
  ['numeric', 'Iron', 'number'],
  ['essay', 'Iron', 'written'],
  ['essay', '12 m/s', 'number'],
])('what New Quizzes calls %s, with the reference %s, is of the kind %s', async (type, reference, kind) => {
  const teacher = startWithKinds();
  await teacher.bring(newQuiz(type, [['Ann', reference, 0]]));
  await teacher.bring(fileOf(['question,reference', `Which is a metal?,${reference}`]));
  expect(teacher.kinds()).toEqual([kind]);
});

test('every kind is offered with a form that the screens can draw', async () => {
  const kinds = await startTeaching().api.questions.kinds();
  expect(kinds.map(({ title }) => title)).toContain('Written answer');
  for (const { defaults, settings } of kinds) {
    expect(['name', ...Object.keys(settings)].sort()).toEqual(Object.keys(defaults).sort());
    for (const { type, title } of Object.values(settings)) {
      expect(['number', 'integer', 'boolean', 'string']).toContain(type);
      expect(title).toBeTruthy();
    }
  }
});

test('a kind column comes before inference, and a corrected table corrects the kind', async () => {
  const teacher = startWithKinds();
  const key = (kind: string) =>
    fileOf(['question,reference,kind', `What makes gametes?,meiosis,${kind}`], 'questions.csv');
  await teacher.bring([cells(), key('written')]);
  expect(teacher.kinds()).toEqual(['written']);
  await teacher.bring(key('Choice'), { target: { assignmentId: teacher.record().id } });
  expect(teacher.kinds()).toEqual(['choice']);
});
