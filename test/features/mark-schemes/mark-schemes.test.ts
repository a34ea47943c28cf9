import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Api, ClassQuestion, ImportTarget, SchemeChoices } from '../../../src/api/types';
import { setupOf } from '../../../src/classroom/reuse/setup';
import { classesIn } from '../../../src/features/classes/store';
import { importQuiz, quizFile, setUpEnergyQuiz } from '../../support/reused-quiz';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { startReading } from '../reading/start-reading';

const SPOON = 'Why does a metal spoon feel colder than a wooden spoon?';
const QUESTION = {
  label: 'Q1',
  text: SPOON,
  points: 2,
  references: ['It conducts.'],
  skills: ['Heat'],
  rubric: [],
  comments: [],
};
const KEY_POINT = { text: 'Metal is a conductor.', points: 2, key: 'q' };

function open(folder = temporaryFolder()) {
  const opened = startReading(folder, { readsAhead: false });
  return { ...opened, classes: classesIn(opened.services.workspace) };
}

function fileWith(content: string | Buffer, name = 'Energy quiz mark scheme.json') {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

const schemeWith = (...questions: object[]) => JSON.stringify({ type: 'tracemark-mark-scheme', format: 1, questions });

/** As the dialog saves it if nothing is ticked or unticked. */
async function savedScheme(api: Api, assignmentId: string) {
  const parts = (await api.markSchemes.contents({ assignmentId })).flatMap((question) => question.parts);
  const partIds = parts.filter(({ concern }) => !concern).map(({ id }) => id);
  const file = await api.markSchemes.file({ assignmentId, partIds });
  return { text: await file.text(), heldBack: parts.filter(({ concern }) => concern) };
}

async function use(api: Api, path: string, choices?: SchemeChoices, near?: ImportTarget) {
  const { target, revision, questions } = await api.markSchemes.preview({ path, choices, near });
  return { questions, id: await api.markSchemes.apply({ path, ...target, choices, revision }) };
}

const withoutIds = (question: ClassQuestion) => ({
  ...setupOf(question),
  rubric: question.rubric.map((entry) => ({ ...entry, id: '' })),
});

test.each(['before', 'after'])('a colleague who opens the scheme %s her export gets all of it', async (order) => {
  const author = open();
  const { id, questions } = await setUpEnergyQuiz(author);
  const { text, heldBack } = await savedScheme(author.api, id);
  expect(heldBack).toEqual([]);
  const path = fileWith(text);

  const colleague = open();
  const early = order === 'before' ? await use(colleague.api, path) : undefined;
  const imported = await importQuiz(colleague, [quizFile('quiz-9C')]);
  expect((early ?? (await use(colleague.api, path))).id).toBe(imported.id);
  expect(new Date(colleague.classes.assignment(imported.id).date).toISOString()).toMatch(/^2026-03-10/);
  const hers = colleague.classes.assignment(imported.id).questions;
  expect(hers.map(withoutIds)).toEqual(questions.map(withoutIds));
  expect(hers.filter(({ voided }) => voided)).toEqual([]);

  const again = await use(colleague.api, path);
  expect(again.questions.flatMap(({ change, kept }) => Object.keys({ ...change, ...kept }))).toEqual([]);
  expect(colleague.classes.comments(hers[6].id).map(({ text }) => text)).toEqual(['Say which way the heat flows.']);
});

test('no name and no answer is in the file, unless she ticks it', async () => {
  const folder = temporaryFolder();
  const taken = 'The spoon drinks the warmth out of my fingers. Wood keeps it in my hand for longer.';
  const answers = [taken, 'cold seeps in from the drawer', 'it steals heat'];
  const students = [{ name: 'Odalys Quintero', login: 'oq4471' }, { name: 'Ben Adeyemi' }, { name: 'Chen Wei' }];
  const rubric = [{ id: 'a', text: 'Wood keeps it in my hand for longer.', points: 1, key: 'q' }];
  const { assignments } = seedClass(folder, {
    students,
    assignments: [
      {
        questions: [
          { text: SPOON, references: ['Metal conducts heat.', taken, answers[2]], rubric, skills: ['Heat'], answers },
          { text: 'Why did Odalys Quintero’s kettle boil?', references: ['It was on.'], answers: [] },
        ],
      },
    ],
  });
  const { api } = open(folder);
  const [{ id: assignmentId, answers: stored }] = assignments;
  const comments = [
    'Well done, odalys!',
    'Ask Priya for help.',
    'See oq4471',
    'You wrote "seeps in from the drawer".',
    'Name the process.',
  ];
  for (const text of comments) await api.comments.add({ answerIds: [stored[0].id], text });

  const { text, heldBack } = await savedScheme(api, assignmentId);
  expect(text).not.toMatch(/odalys|quintero|adeyemi|chen|priya|oq4471|fingers|longer|seeps|steals|Year 9/i);
  expect(JSON.parse(text).questions).toEqual([
    { ...QUESTION, points: 1, references: ['Metal conducts heat.'], comments: ['Name the process.'] },
  ]);
  const [{ parts }] = await api.markSchemes.contents({ assignmentId });
  const file = await api.markSchemes.file({ assignmentId, partIds: [parts[0].id, heldBack[0].id] });
  expect(JSON.parse(await file.text()).questions[0].references).toEqual([taken]);
});

test('a further reference stays out when the answer that it came from is gone', async () => {
  const folder = temporaryFolder();
  const references = ['Metal conducts heat.', 'The spoon drinks the warmth out of my fingers.'];
  const { assignments } = seedClass(folder, {
    students: [{ name: 'Ben Adeyemi' }],
    assignments: [{ questions: [{ text: SPOON, references, answers: ['A retake'] }] }],
  });
  const { text } = await savedScheme(open(folder).api, assignments[0].id);
  expect(JSON.parse(text).questions[0].references).toEqual([references[0]]);
});

test('what she has set stays until she says otherwise, and a changed question is shown again', async () => {
  const folder = temporaryFolder();
  const own = { points: 2, answers: [{ text: 'Heat flows', mark: 'partial' as const }] };
  const { assignments } = seedClass(folder, {
    students: [{ name: 'Ben Adeyemi' }],
    assignments: [
      {
        questions: [
          { ...own, text: SPOON, references: ['It is thinner.'] },
          { ...own, text: 'Define conduction', skills: ['Mine'] },
          { ...own, text: 'Explain your answer' },
        ],
      },
    ],
  });
  const { api, classes } = open(folder);
  const [spoon, definition, generic] = assignments[0].questions;
  const path = fileWith(
    schemeWith(
      { ...QUESTION, text: 'Explain your answer' },
      { ...QUESTION, text: '2. Define conduction.', rightOrWrong: true },
      { ...QUESTION, rubric: [KEY_POINT], comments: ['Which way?'] },
    ),
  );
  await use(api, path);
  expect([spoon, generic].map(({ id }) => classes.question(id))).toEqual([spoon, generic]);
  expect(classes.comments(spoon.id)).toEqual([]);
  expect(classes.question(definition.id)).toEqual({ ...definition, references: QUESTION.references });

  const choices = { places: { 0: generic.id }, overwrite: { 1: true, 2: true } };
  const stale = await api.markSchemes.preview({ path, choices });
  expect(stale.questions[1].effect).toMatchObject({ lowered: 1 });
  await api.questions.update({ id: generic.id, skills: ['Typed meanwhile'] });
  await expect(api.markSchemes.apply({ path, ...stale.target, choices, revision: stale.revision })).rejects.toThrow(
    'have changed',
  );
  await use(api, path, choices);
  expect(classes.question(spoon.id)).toMatchObject({ references: QUESTION.references, rubric: [KEY_POINT] });
  expect(classes.question(definition.id)).toMatchObject({ skills: ['Heat'], rightOrWrong: true });
  expect(classes.question(generic.id)).toMatchObject({ references: QUESTION.references, skills: ['Typed meanwhile'] });
});

test('a file that is no good is refused with its cause, and one that an editor saved again is read', async () => {
  const { api, classes } = open();
  const good = schemeWith({ ...QUESTION, skills: ['Wärme'] });
  const refused: [string, string | RegExp][] = [
    ['', 'is not a mark scheme'],
    ['name,answer\nBen,heat', 'is not a mark scheme'],
    ['{"format":1,"kind":"tracing"}', 'is not a mark scheme'],
    [good.slice(0, -20), 'is damaged: it is cut short'],
    [good.replace('"format":1', '"format":2'), 'newer Tracemark'],
    [good.replace('"format":1', '"format":null'), 'is damaged in "format"'],
    [good + ' '.repeat(6e6), 'too large'],
    [schemeWith(), 'It has no questions.'],
    [schemeWith(QUESTION, { ...QUESTION, points: -1 }), 'in question 2, "points": Points cannot be negative.'],
    [schemeWith({ ...QUESTION, kind: { name: 'essay' } }), 'in question 1, "kind"'],
    [schemeWith({ ...QUESTION, voided: 'dropped' }), 'cannot have "voided"'],
    [schemeWith({ ...QUESTION, rubric: [null] }), 'in question 1, "rubric"'],
    [schemeWith({ ...QUESTION, rubric: [KEY_POINT, KEY_POINT] }), 'Two key points have the key "q"'],
  ];
  for (const [content, message] of refused)
    await expect(api.markSchemes.preview({ path: fileWith(content) })).rejects.toThrow(message);
  expect(classes.list()).toEqual([]);
  for (const content of [`\uFEFF${good}`, Buffer.from(`\uFEFF${good}`, 'utf16le')]) {
    const { questions } = await api.markSchemes.preview({ path: fileWith(content) });
    expect(questions[0].offered.skills).toEqual(['Wärme']);
  }
});
