import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readingGraders } from '../../../src/features/reading/graders';
import { QuestionReading } from '../../../src/features/reading/question-reading';
import { judgementsIn } from '../../../src/features/reading/store';
import { readabilityOf } from '../../../src/grading/unreadable';
import { FOREIGN_ANSWERS } from '../../support/energy-quiz';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { startReading, wordOverlapResources, writeScaledGrader } from './start-reading';

const LANGUAGES = 'en ar bn de es fa fr he hi id it ja ko mr nl pl ps pt ru sv sw ta tr uk ur vi zh'.split(' ');
const text = 'Why does a metal bench feel colder than a wooden one?';
const references = ['Metal conducts heat away from the hand faster than wood.'];
const ENGLISH = 'Metal conducts the heat away faster.';
const GERMAN = 'Metall leitet die Wärme schneller von der Hand weg als Holz.';
const FINNISH = 'Metalli johtaa lämpöä pois kädestä nopeammin kuin puu, joten se tuntuu kylmemmältä.';
const ANSWERS = [ENGLISH, GERMAN, FINNISH];

/** Its multilingual grader finds every mark as likely as the others, which tells its judgements apart. */
async function start({ isDownloaded }: { isDownloaded: boolean }) {
  const resourcesFolder = wordOverlapResources();
  await writeScaledGrader(join(resourcesFolder, 'ready-multilingual.safetensors'), 0, {
    languages: LANGUAGES,
    base: isDownloaded ? null : { kind: 'hub', name: 'not/downloaded', revision: 'a'.repeat(40) },
  });
  const folder = temporaryFolder();
  const rubric = [{ id: 'a', text: 'Metal conducts heat', points: 1, key: 'q' }];
  const [{ questions, answers }] = seedClass(folder, {
    students: ANSWERS.map(() => ({})),
    assignments: [
      {
        questions: [
          { text, references, answers: ANSWERS },
          { text, references, rubric, answers: ANSWERS },
        ],
      },
    ],
  }).assignments;
  const reading = startReading(folder, { resourcesFolder });
  const tried = () =>
    reading.api.graders.suggest({ question: text, references, answers: ANSWERS.map((text) => ({ text })) });
  return { ...reading, tried, questionIds: questions.map(({ id }) => id), answerIds: answers.map(({ id }) => id) };
}

test('until the multilingual grader is downloaded, the advice says which answers it would read', async () => {
  const { api, tried, questionIds, answerIds } = await start({ isDownloaded: false });
  const [english, german, finnish] = answerIds;
  const advice = await api.advice.forQuestion({ questionId: questionIds[0] });
  expect(advice).toMatchObject({ unreadable: [german, finnish], multilingual: [german] });
  expect(Object.keys(advice.suggestions)).toEqual([String(english)]);
  expect((await tried()).unreadable).toEqual([false, true, true]);
});

test('then it reads those alone, key points too, and each grader is opened once', async () => {
  const { api, slices, reach, tried, questionIds, answerIds } = await start({ isDownloaded: true });
  const [english, german, finnish] = answerIds;
  await reach(6);
  expect(slices.map(({ graderFile, texts }) => [basename(graderFile, '.safetensors'), texts])).toEqual([
    ...Array(3).fill(['word-overlap', [ENGLISH, FINNISH]]),
    ...Array(3).fill(['ready-multilingual', [GERMAN]]),
  ]);
  const advice = await api.advice.forQuestion({ questionId: questionIds[0] });
  expect(advice).toMatchObject({ unreadable: [finnish], multilingual: [german] });
  expect(advice.suggestions[german].confidence).toBeCloseTo(1 / 3);

  const { suggestions, unreadable, languageWarning } = await tried();
  expect(unreadable).toEqual([false, false, true]);
  expect(languageWarning).toMatch(/^1 of 3 answers seems to be in Finnish/);
  expect(suggestions[0].confidence).toBeCloseTo(advice.suggestions[english].confidence, 5);
  expect(suggestions[1].confidence).toBeCloseTo(1 / 3);
});

test("the second grader's embeddings are dropped", async () => {
  const { services, reach, questionIds } = await start({ isDownloaded: true });
  const { workspace } = services;
  await reach(6);
  const graders = await readingGraders(workspace);
  const reading = new QuestionReading(workspace, questionIds[1], graders);
  const embedding = Float32Array.of(1, 0);
  const rows = judgementsIn(workspace).judgements(questionIds[1], reading.graderKeys);
  const withEmbeddings = rows.map((row) => ({ ...row, judgement: { ...row.judgement, embedding } }));
  vi.spyOn(judgementsIn(workspace), 'judgements').mockReturnValue(withEmbeddings);
  expect(reading.judgedAnswers()?.map(({ judgement, points }) => [judgement.embedding, points[0].embedding])).toEqual([
    [embedding, embedding],
    [undefined, undefined],
    [embedding, embedding],
  ]);
});

test('short German and Spanish answers go to a grader of many languages, and English ones stay', async () => {
  const foreign = [
    ...FOREIGN_ANSWERS,
    ...['Wärmeleitung', 'weil es leitet', 'Keine Ahnung', 'Holz isoliert', 'guter Wärmeleiter', 'Es ist kälter'],
    ...['conduce el calor', 'No lo sé', 'porque es frío', 'La madera aísla', 'conducción térmica', 'mejor conductor'],
    ...['金属导热更快', 'Металл лучше проводит тепло', 'Le métal conduit mieux la chaleur que le bois.'],
  ];
  const english = [ENGLISH, 'conduction', 'It is colder', 'wood insulates', 'no idea', 'metal condcuts heat beter'];
  const texts = [...foreign, ...english, FINNISH, 'nem tudom', 'Το μέταλλο άγει τη θερμότητα πιο γρήγορα από το ξύλο.'];
  const found = await readabilityOf(texts, { id: '1', text, references }, ['en'], LANGUAGES);
  const readBy = (wanted: string) => texts.filter((_, index) => found[index] === wanted);
  expect({ own: readBy('own'), none: readBy('none') }).toEqual({ own: english, none: texts.slice(-3) });
});
