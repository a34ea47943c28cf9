import { expect, test } from 'vitest';
import { PackMasks } from '../../../src/classroom/team/pack-masks';
import type { QuestionDetails } from '../../../src/classroom/types';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

const NAMES = ['Priya Newton', 'Maria Lopez', 'Will Lincoln', 'Paris Okafor', 'Marie Curie', '王伟'];

/** The answers are those of the students above, in order. */
function masksFor(question: Partial<QuestionDetails>, texts: string[]) {
  const record = seedClass(temporaryFolder(), {
    students: NAMES.map((name, place) => ({ name, number: String(29_979 + place) })),
    assignments: [{ questions: [{ ...question, answers: NAMES.map((_, place) => texts[place] ?? null) }] }],
  });
  const [assignment] = record.assignments;
  const [{ id }] = assignment.questions;
  const masks = (kept?: string[]) => new PackMasks(record, assignment, kept);
  return {
    list: () => masks().list(),
    answers: (kept?: string[]) => assignment.answers.slice(0, texts.length).map((one) => masks(kept).masked(id, one)),
    text: (text: string) => masks().masked(id, text),
  };
}

test.each<[string, Partial<QuestionDetails>, string[]]>([
  [
    'a scientist',
    { text: 'Who stated the laws of motion?', references: ['Isaac Newton'] },
    ['Newton', 'It was Newton', 'Einstein'],
  ],
  ['a unit', { text: 'Give the force.' }, ['5 newtons, by Newton’s second law']],
  ['a whole name', { text: 'Who found radium?', references: ['Marie Curie'] }, ['Marie Curie', 'Curie did']],
  ['a name in the question', { text: 'Maria drops a ball. What does she see?' }, ['Maria sees it fall']],
  ['a name in a long reference', { references: ['The war ended while Lincoln was president.'] }, ['Lincoln said so']],
  ['what many write', { text: 'What is the capital of France?' }, ['Paris', 'It is Paris', 'paris', 'Paris']],
  ['a number', { text: 'How fast is it?', references: ['29979'] }, ['29979', '29979']],
  [
    'people who are not in the class',
    { text: 'Discuss the play.' },
    ['Hamlet told Ophelia that Mr Darcy lied. It will end.'],
  ],
  ['a name that is asked for', { text: 'Give the family name.', references: ['Felidae'] }, ['Felidae', 'Canidae']],
])('%s stays', (_, question, texts) => expect(masksFor(question, texts).answers()).toEqual(texts));

test('a classmate’s whole name is masked however many write it, unless it is their answer', () => {
  const thrice = (text: string) => masksFor({ text: 'Who found radium?' }, [text, text, text]).answers();
  expect(thrice('I looked it up with Paris Okafor')).toEqual(Array(3).fill('I looked it up with [name]'));
  expect(thrice('It was Marie Curie')).toEqual(Array(3).fill('It was Marie Curie'));
});

test('signatures, classmates, friends and identifiers are masked', () => {
  const question = { text: 'Maria asks who stated the laws of motion.', references: ['Newton'] };
  const texts = [
    'Newton. By Priya Newton',
    'Newton (maria lopez, 29980)',
    'I copied from priya',
    'My friend Zelda knew. Write to po@home.example',
    'I worked with Will',
    '我是王伟',
  ];
  expect(masksFor(question, texts).answers()).toEqual([
    'Newton. By [name]',
    'Newton ([name], [id])',
    'I copied from [name]',
    'My friend [name] knew. Write to [id]',
    'I worked with [name]',
    '我是[name]',
  ]);
});

test('a question that asks for the student’s name gives none away', () =>
  expect(masksFor({ text: 'Your name' }, ['Pri', 'Mia L']).answers()).toEqual(['[name]', '[name]']));

test('a signed answer that became a reference is masked in both', () => {
  const signed = 'Metal conducts heat away from the hand. Maria Lopez';
  const masks = masksFor({ references: [signed] }, ['Maria Lopez told me', signed]);
  expect(masks.text(signed)).toBe('Metal conducts heat away from the hand. [name]');
  expect(masks.answers()).toEqual(['[name] told me', masks.text(signed)]);
});

test('the lead sees what is masked, and can keep it', () => {
  const masks = masksFor({ text: 'Name a city.' }, ['I went to Paris', 'Rome, says Priya']);
  const names = masks.list();
  expect(names.map(({ written }) => written)).toEqual(['Paris', 'Priya']);
  expect(masks.answers([names[0].id])).toEqual(['I went to Paris', 'Rome, says [name]']);
});
