import { expect, test } from 'vitest';
import { languageWarning } from '../../src/grading/language';

test.each([
  ['Spanish', 'El metal conduce el calor mejor que la madera'],
  ['French', 'parce que le circuit est ouvert'],
  ['German', 'Weil der Stromkreis unterbrochen ist'],
  ['Turkish', 'Çünkü metal ısıyı daha iyi iletir'],
  ['Russian', 'Металл лучше проводит тепло, чем дерево'],
  ['Chinese', '金属导热更快'],
  ['Arabic', 'المعدن يوصل الحرارة'],
  ['the Khmer script', 'លោហៈចម្លងកំដៅ'],
  ['another language', 'kwa sababu chuma hupitisha joto haraka'],
])('the warning names %s', async (language, answer) => {
  expect(await languageWarning([answer], 9, ['en'])).toContain(`1 of 9 answers seems to be in ${language}.`);
});

test('answers too short to tell are counted, and name no language', async () => {
  expect(await languageWarning(['Meiose', 'agua'], 9, ['en'])).toContain(
    '2 of 9 answers seem to be in another language.',
  );
});

test('the warning says what the grader knows', async () => {
  expect(await languageWarning(['Metal conducts heat better than wood.'], 1, ['de'])).toMatch(
    /in English. The grader was trained only on German/,
  );
});
