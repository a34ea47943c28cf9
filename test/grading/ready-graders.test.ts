import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SMALL_BASE } from '../../scripts/ready-grader/build-small';
import { RECIPES } from '../../scripts/ready-grader/recipes';
import { findMultilingual } from '../../src/grading/grader/multilingual';
import { suggestWithKeyPoints } from '../../src/grading/grader/suggest-key-points';
import { Suggester, withSuggester } from '../../src/grading/grader/suggester';
import { openModel } from '../../src/grading/models/open-model';
import { hasModel, realStore } from '../support/real-models';
import { csvRecords } from '../support/tables';

const DOWNLOADING = 600_000;

const casesIn = (file: string) => csvRecords(readFileSync(`test/fixtures/${file}`, 'utf8'));

async function kindsThatFool(suggester: Suggester) {
  const rows = casesIn('gaming.csv');
  const suggestions = await suggester.suggest(
    rows.map(({ question, reference, answer }) => ({
      question: { id: question, text: question, references: [reference] },
      text: answer,
    })),
  );
  expect(rows).toHaveLength(41);
  return rows
    .filter((row, index) => row.must_not_be.split('|').includes(suggestions[index].mark))
    .map(({ kind }) => kind);
}

const question = {
  id: '1',
  text: 'Why is salt spread on roads in winter?',
  references: ['Salt lowers the freezing point of water, so the ice melts and cars do not skid.'],
};

it.runIf(hasModel(SMALL_BASE))(
  'the small ready grader avoids the forbidden suggestion for at least 36 of the 41 gaming answers',
  async () => {
    const fooled = await withSuggester(await openModel('ready-small', realStore), 'cpu', kindsThatFool);
    expect(fooled.length, fooled.join()).toBeLessThanOrEqual(5);
  },
  DOWNLOADING,
);

describe.runIf(hasModel(RECIPES.ready.base.name))('the ready grader', { timeout: DOWNLOADING }, () => {
  let suggester: Suggester;
  beforeAll(async () => {
    suggester = await Suggester.open(await openModel('ready', realStore));
  }, DOWNLOADING);
  afterAll(() => suggester.release());

  it('avoids the forbidden suggestion for at least 39 of the 41 gaming answers', async () => {
    const fooled = await kindsThatFool(suggester);
    expect(fooled.length, fooled.join()).toBeLessThanOrEqual(2);
  });

  it('judges at least 92% of the key points of two questions rightly', async () => {
    const rows = casesIn('quiz/key-points.csv').slice(0, 60);
    const suggestions = await suggestWithKeyPoints(
      suggester,
      rows.map((row) => ({
        question: { id: row.key_point, text: row.question, references: [row.key_point], isKeyPoint: true },
        text: row.answer,
      })),
    );
    const right = rows.filter(({ made }, index) => (made === 'yes') === (suggestions[index].mark === 'correct'));
    expect(right.length / rows.length).toBeGreaterThanOrEqual(0.92);
  });

  it('finds the words of the reference in a paraphrase, and only those that it says', async () => {
    const [{ support }] = await suggester.judge([{ question, text: 'So vehicles keep their grip.' }]);
    const chanceOf = (word: string) => support?.chances[question.references[0].split(' ').indexOf(word)];
    expect(chanceOf('cars')).toBeGreaterThan(0.5);
    expect(chanceOf('freezing')).toBeLessThan(0.5);
  });

  it('judges an answer to the digit alike, alone and in a class', async () => {
    const answers = ['It makes the road taste nice.', 'So ice thaws.', 'Grip.'].map((text) => ({ question, text }));
    expect((await suggester.judge(answers))[1]).toEqual((await suggester.judge([answers[1]]))[0]);
  });

  it.runIf(hasModel(RECIPES['ready-multilingual'].base.name))(
    'hands German and Spanish answers to the multilingual one',
    async () => {
      const marks = {
        'Salz senkt den Gefrierpunkt von Wasser, deshalb schmilzt das Eis und die Autos rutschen nicht.': 'correct',
        'Das Salz macht die Straße weiß, damit man sie in der Nacht besser sieht.': 'incorrect',
        'La sal baja el punto de congelación del agua, así que el hielo se derrite y los coches no patinan.': 'correct',
        'La sal sirve para alimentar a los animales del bosque durante el invierno.': 'incorrect',
      };
      const answers = Object.keys(marks).map((text) => ({ question, text }));
      expect((await suggester.unreadable(answers)).unreadable.size).toBe(4);
      await realStore.download(RECIPES['ready-multilingual'].base);
      suggester.useMultilingual(await findMultilingual(realStore.cacheFolder));
      expect((await suggester.unreadable(answers)).unreadable.size).toBe(0);
      expect((await suggester.suggest(answers)).map(({ mark }) => mark)).toEqual(Object.values(marks));
    },
  );
});
