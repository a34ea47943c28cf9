import { expect, test } from 'vitest';
import { importLog } from '../../../src/tracing/import/import-log';
import { importText, lines } from './helpers';

const outcomes = async (heading: string, scores: string, passMark?: number): Promise<string> => {
  const rows = scores.split(' ').map((score) => `A,s,${score}`);
  return (await importText(lines(`student,skill,${heading}`, ...rows), { passMark })).log.correct.join('');
};

test('scores out of 5 are refused until a pass mark is given', async () => {
  const paths = ['test/fixtures/reading/score5.csv'];
  await expect(importLog(paths)).rejects.toThrow('"5" on line 3 of score5.csv is neither 0 nor 1. Give a pass mark');
  expect([...(await importLog(paths, { passMark: 3 })).log.correct]).toEqual([0, 1, 0, 1, 0, 1]);
});

test.each([
  ['score', '1 0 1 0 1 0 1 1 0.5'],
  ['points', '1 0 1 0 1 0 1 1 2'],
  ['result', '1 0 1 0 1 0 1 1 -1'],
  ['grade', '100% 0% 100% 80%'],
  ['mark', '5/5 0/5 5/5 3/5'],
  ['correct', '1 0 2 1 0 1 0 1 2 1 0 1'],
  ['correct', '1 5 0'],
  ['correct', '1 -1 1 1 -1'],
  ['correct', '0.2 0.9 1 0.4'],
])('%s of %s needs a pass mark', async (heading, scores) => {
  await expect(outcomes(heading, scores)).rejects.toThrow('Give a pass mark');
});

test.each([
  ['score', '1 0 1.0 0%', undefined, '1010'],
  ['correct', '1 0 0.25 1', undefined, '101'],
  ['mark', '5/5 2/5 3/5', 0.6, '101'],
  ['mark', '5/5 2/5 3/5', 3, '101'],
])('%s of %s with the pass mark %s', async (heading, scores, passMark, expected) => {
  expect(await outcomes(heading, scores, passMark)).toBe(expected);
});

test('letter grades are refused, and not cut down to the F that also means false', async () => {
  await expect(outcomes('grade', 'A B F C')).rejects.toThrow('Most results, such as "A" on line 2');
});
