import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isMaskedCopy } from '../../../src/classroom/privacy/masks';
import { reviewNames, SearchedClass } from '../../../src/classroom/privacy/name-review';
import { researchFiles } from '../../../src/classroom/privacy/research-files';
import type { NameChoices } from '../../../src/classroom/privacy/types';
import type { ClassRecord } from '../../../src/classroom/types';
import { recordOf } from '../exports/mark-books';

const STUDENTS = [
  { name: 'José Muñoz', login: 'jmunoz', number: '007' },
  { name: 'Will Newton', number: '108' },
  { name: 'Min-jun Park', canvasId: '51012' },
  { name: '小雨 王' },
  { name: "Zoë O'Connell" },
  { name: 'Søren Müller' },
  { name: 'Rose van Brown' },
  { name: 'Mark Ray' },
  { name: 'Ann Leeward' },
  { name: 'May Doe' },
  { email: 'oluwadara.quist@example.edu' },
];

const classWith = (answers: string[], question: object = {}) =>
  recordOf({
    students: STUDENTS,
    assignments: [
      {
        questions: [
          { text: 'What will the ice do?', ...question, answers: STUDENTS.map((_, place) => answers[place] ?? '') },
        ],
      },
    ],
  });

const saved = (record: ClassRecord, choices?: NameChoices) =>
  Object.values(unzipSync(researchFiles({ record, choices })))
    .map((bytes) => strFromU8(bytes))
    .join();

const maskedAnswers = (record: ClassRecord) =>
  record.assignments[0].answers.map(new SearchedClass(record).masking()).filter(Boolean);

/** Each text is what is written, with the part that must be masked in braces. */
const MASKED = [
  '{JOSE MUNOZ} here',
  'by {Muñoz, José}.',
  "{josé}'s idea",
  'it was {joses} idea',
  'same as {anns}',
  'I used {Anns} notes',
  'I asked {Will} and {Min-jun Park}',
  '{minjun} did it',
  "{zoe o'connell} did it",
  '{oconnell} did it',
  '{soren} and {mueller} and {MULLER}',
  '我是{王小雨}。',
  'ask {ann99}',
  'ask {leewrad}',
  'ask {Ann L}.',
  '{oluwadara} knows',
  'I copied from {will}',
  'i copied from {will} because it will melt',
  '{will} told me it will melt',
  '{Will} and I think so',
  'me and {will} think so',
  'i think {will} is right',
  '{will} pushed the block',
  "it is {will}'s answer",
  'it is {wills} answer',
  'less dense - {will}',
  'it will melt, said {will newton}',
  'I worked with {rose} today',
  '{rose} said the water rose',
  '{Rose} measures the mass',
  '{Rose} set up the test',
  'i saw {mark} do it',
  'my partner {mark} got 5',
  '{may} helped me but it may melt',
  'thanks {may}',
  // Nobody on the roster.
  'I copied from {zelda}',
  'it was {zeldas} idea',
  '{Priya} found that it floats',
  'as Mr {Baker} said',
  'mrs {okonkwo} showed it',
  'I sat with {Sam Stone} in class',
  '{Xiadani} thinks it floats',
  'i worked with {qwenthia}',
  'i copied from {grace}',
  '{john} has the same',
  'I asked {Hope} about it',
  "{Jin}'s group has more than {Bee}'s",
];

const UNTOUCHED = [
  'it will melt',
  'the ice will melt and the water will rise',
  'Will it melt? Yes it will.',
  'will melt',
  'if one goes out the other will too',
  'ice will not sink, and will also float',
  'it may melt or it may not',
  'the water rose',
  'temperature rose quickly',
  'mark the line on the beaker',
  'it goes past the mark',
  'it turns brown',
  'a ray of light, and the rays bend',
  'it does melt in the park',
  'the van stops',
  "I don't know. I hope it floats",
  'Light is a wave. Heat moves to the ion.',
  'Mitochondria make ATP from NaCl at 20 Celsius on Monday',
  'Becuase electrisity flows',
  'he parked 108 cars for 51.012 s',
  'it can float even at 300 kelvin',
  'By Newton’s third law and Hooke’s law it is 5 Newtons, or 1 newton',
  'the ice will mark the beaker',
];

describe('by default', () => {
  test.each(MASKED)('%s', (marked) => {
    const record = classWith([marked.replace(/[{}]/g, ''), 'it will fall', 'it will be cold']);
    expect(maskedAnswers(record)[0]).toBe(marked.replace(/\{.*?\}/g, '[name]'));
  });

  test.each(UNTOUCHED)('%s', (text) => expect(maskedAnswers(classWith([text]))).toEqual([text]));

  test('identifiers and any address are masked', () => {
    const record = classWith(['login jmunoz, no. 007, 51012, or someone.else@home.example.']);
    expect(maskedAnswers(record)).toEqual(['login [id], no. [id], [id], or [id].']);
  });

  test('a name is masked though a question has it and classmates write it in lower case', () => {
    const record = classWith(['ann is right', 'ann is wrong', 'so is ann'], {
      text: 'Is Ann right?',
      references: ['Yes, Ann is.'],
    });
    record.assignments[0].questions[0].skills = ['Ann’s method'];
    expect(saved(record)).not.toMatch(/\bann\b/i);
    expect(saved(record)).toContain('Is [name] right?');
  });

  test.each([
    ['Write your first and last name here', ['Bright Day', 'xolo']],
    ['Nombre', ['Bright Day', 'xolo']],
    ['Who did you work with?', ['hope', 'xolo and bright']],
    ['Jina lako?', ['jose m', 'Billy Newton', 'xolo']],
  ])('the answers to %j are names', (text, answers) => {
    expect(maskedAnswers(classWith(answers, { text }))).toEqual(answers.map(() => '[name]'));
  });

  test.each(['Name the gas.', 'What is the name of this process?', 'Give the full name of DNA.'])(
    'the answers to %j are not',
    (text) => expect(maskedAnswers(classWith(['oxygen', 'melting'], { text }))).toEqual(['oxygen', 'melting']),
  );

  test('a name that only a question asked for is masked in other answers too', () => {
    const record = recordOf({
      students: [{ email: 's1@example.edu' }, { email: 's2@example.edu' }],
      assignments: [
        {
          questions: [
            { text: 'Your name', answers: ['Xolo Brightwater', 'Bo Rayner'] },
            { answers: ['it floats', 'like xolo wrote'] },
          ],
        },
      ],
    });
    expect(maskedAnswers(record)).toEqual(['[name]', '[name]', 'it floats', 'like [name] wrote']);
  });

  test('German keeps its nouns, and loses its names', () => {
    const answers = ['Das Eis hat eine kleinere Dichte als Wasser', 'Weil die Dichte kleiner ist, sagt Jürgen zu jose'];
    expect(maskedAnswers(classWith(answers, { text: 'Warum schwimmt das Eis auf dem Wasser?' }))).toEqual([
      answers[0],
      'Weil die Dichte kleiner ist, sagt [name] zu [name]',
    ]);
  });
});

test('the review shows each use in its context, and what is chosen there is what is saved', () => {
  const record = classWith(['Like Newton’s cart it will melt', 'Newton told me', 'ask Priya']);
  const { revision, names } = reviewNames(record);
  expect(names.map(({ word, isLikely, isOnRoster, uses }) => [word, isLikely, isOnRoster, uses.length])).toEqual([
    ['Newton', true, true, 2],
    ['will', false, true, 2],
    ['Priya', true, false, 1],
  ]);
  const [[cart, classmate], [, will], [priya]] = names.map(({ uses }) => uses);
  expect(cart).toMatchObject({ where: 'Quiz 1, Q1, an answer', before: 'Like ', after: '’s cart it will melt' });

  const choices = { revision, masked: [classmate.id, will.id, priya.id] };
  for (const text of ['Like Newton’s cart it [name] melt', '[name] told me', 'ask [name]', 'What will the ice do?']) {
    expect(saved(record, choices)).toContain(text);
  }
  record.assignments[0].answers[3].text = 'Zelda knows';
  expect(() => saved(record, choices)).toThrow('The class has changed');
});

test.each([
  ['I copied from [name].', 'I copied from Zelda Quartermain.', true],
  ['[name] and [name]’s idea, [id]', 'rose and Will’s idea, zq@example.edu', true],
  ['I copied from [name].', 'I copied from the book.', false],
  ['I copied from [name].', 'I copied from Zelda. Sorry.', false],
  ['I copied from [name]', 'I copied from an', true],
  ['[name]', 'less dense', false],
  ['ask [name]', 'ask ', false],
  ['ask Zelda', 'ask Zelda', false],
])('%j as a masked copy of %j: %s', (stored, original, is) => expect(isMaskedCopy(stored, original)).toBe(is));
