import { expect, test } from 'vitest';
import { type EarlierMark, marksThatTeach, MOST_OTHER_ANSWERS } from '../../src/classroom/reuse/earlier-marks';
import { wordingKeyOf, wordingKeysOf } from '../../src/classroom/reuse/wording';

test.each([
  ['Solve 4x + 1 = 4', '3.  Solve 4x+1=4.'],
  ['Why do leaves look green?', 'Q12: Why do leaves\nlook green ?'],
  ['Why do leaves look green?', 'Question 2 Why do leaves look green'],
  ['Define osmosis', '(b) Define osmosis'],
  ['What is 3 + 4?', '7) What is 3+4?'],
  ['What is Newton’s third law?', "904: What is Newton's third law?"],
  ['Qu’est-ce qu’un élément ?', "Qu'est-ce qu'un élément?".normalize('NFD')],
  ['光合作用的产物是什么', '1. 光合作用的产物是什么'],
])('%s is %s', (a, b) => {
  expect(wordingKeyOf(a)).not.toBeNull();
  expect(wordingKeyOf(b)).toBe(wordingKeyOf(a));
});

test.each([
  ['Solve 4x + 1 = 4', 'Solve 4x + 1 = 5'],
  ['Solve 4x + 1 = 4', 'Solve 4x - 1 = 4'],
  ['3.5 kg of ice melts. How much water is there?', '4.5 kg of ice melts. How much water is there?'],
  ['12: 4 + 1 =', '16: 4 + 1 ='],
  ['Write 1 1/2 as a decimal', 'Write 11/2 as a decimal'],
  ['Name the substance CO', 'Name the substance Co'],
  ['Which organ makes bile?', 'Which organ stores bile?'],
  ['Evaluate 3 + 5!', 'Evaluate 3 + 5'],
])('%s is not %s', (a, b) => {
  expect(wordingKeyOf(a)).not.toBeNull();
  expect(wordingKeyOf(b)).not.toBe(wordingKeyOf(a));
});

test.each([
  '',
  'Q1',
  'Frage 2',
  'Explain your answer',
  '3. Explain your reasoning. (2 marks)',
  'Show your working',
  'True or false?',
  'Which of the following is true?',
  'Begründe deine Antwort.',
  'Explain your answer to question 3',
])('"%s" names no question', (text) => expect(wordingKeyOf(text)).toBeNull());

test('a wording that a quiz has twice names neither question', () => {
  const keys = wordingKeysOf(['1. Name the organ', '2. Name the organ', 'Define osmosis'].map((text) => ({ text })));
  expect(keys).toEqual([null, null, 'Define osmosis']);
});

test('only so many earlier answers teach, but always one that was given again', () => {
  const marks = Array.from({ length: 1000 }, (_, place) => ({ text: `Answer ${place}` }) as EarlierMark);
  const texts = marksThatTeach(marks, ['answer 999']).map(({ text }) => text);
  expect(texts).toHaveLength(MOST_OTHER_ANSWERS + 1);
  expect(texts.slice(0, 2)).toEqual(['Answer 999', 'Answer 0']);
});
