import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { languageWarning } from '../../src/grading/language';
import { dataPath, hasData } from '../support/requirements';

const ENGLISH = [
  'Metal conducts heat better than wood.',
  'becuz its a insulater',
  '12 m/s',
  'idk',
  '',
  'ΔT',
  '5 Ω',
  'F = ma',
];

test('terse and misspelt English, numbers and symbols raise no warning', async () => {
  expect(await languageWarning(ENGLISH, ['en'])).toBeUndefined();
  expect(await languageWarning([], ['en'])).toBeUndefined();
});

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
])('one answer in %s is found among English ones', async (language, answer) => {
  expect(await languageWarning([...ENGLISH, answer], ['en'])).toContain(`1 of 9 answers seems to be in ${language}.`);
});

test('answers too short to tell alone are told together', async () => {
  const answers = ['se evapora', 'por el calor', 'no lo sé', 'queda la sal', 'más denso'];
  expect(await languageWarning(answers.slice(0, 1), ['en'])).toBeUndefined();
  expect(await languageWarning(answers, ['en'])).toMatch(/of 5 answers seem to be in Spanish/);
});

test('a language that the grader knows raises no warning, and English does if it is not one', async () => {
  const answers = ['El metal conduce el calor mejor que la madera', '金属导热更快'];
  expect(await languageWarning(answers, ['en', 'es', 'zh'])).toBeUndefined();
  expect(await languageWarning(ENGLISH, ['de'])).toMatch(/in English. The grader was trained only on German/);
});

test.runIf(hasData())(
  'no answer of SciEntsBank, Beetle or Mohler raises a warning, alone or with its question',
  async () => {
    const splits = ['scientsbank', 'beetle'].flatMap((corpus) =>
      readdirSync(dataPath('grading', corpus)).flatMap((name) =>
        name.endsWith('.gz') ? dataPath('grading', corpus, name) : [],
      ),
    );
    const { answers } = await readMarkedAnswers([...splits, dataPath('grading', 'mohler.csv.gz')]);
    expect(answers).toHaveLength(18_276);
    const questions = [...new Set(answers.map(({ question }) => question))];
    const groups = [
      answers,
      ...questions.map((one) => answers.filter(({ question }) => question === one)),
      ...answers.map((answer) => [answer]),
    ];
    const warned: string[] = [];
    for (const group of groups) {
      const warning = await languageWarning(
        group.map(({ text }) => text),
        ['en'],
      );
      if (warning) warned.push(`${group[0].text}: ${warning}`);
    }
    expect(warned).toEqual([]);
  },
);
