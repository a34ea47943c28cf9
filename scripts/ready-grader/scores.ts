// The measures of a shipped grader that docs/results.md reports. Each gives rows of a label and its figures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import { Random } from '../../src/common/random';
import { compareWithMarks, evaluate, type Evaluation } from '../../src/grading/evaluate';
import { drawMarks, suggestAfterMarks } from '../../src/grading/given-marks';
import { suggestWithKeyPoints } from '../../src/grading/grader/suggest-key-points';
import type { Suggester } from '../../src/grading/grader/suggester';
import { type Answer, type MarkedAnswer, MARKS } from '../../src/grading/types';
import { mean } from '../../src/statistics/summary';
import { inBrokenEnglish, misspelt } from './rewrites';

const DRAWS = 5;
const REWRITTEN_ANSWERS = 300;
const FIXTURES = join(import.meta.dirname, '../../test/fixtures');

type Score = (suggester: Suggester, data: string) => Promise<string[][]>;

const percentOf = (results: boolean[]): string => `${(100 * mean(results.map(Number))).toFixed(1)}%`;

async function answersIn(data: string, split: string): Promise<MarkedAnswer[]> {
  return (await readMarkedAnswers([join(data, 'grading', `${split}.csv.gz`)])).answers;
}

function casesIn(file: string): Record<string, string>[] {
  const options = { header: true, skipEmptyLines: true };
  return Papa.parse<Record<string, string>>(readFileSync(join(FIXTURES, file), 'utf8'), options).data;
}

/** Shows the grader some random marks for each question, and scores it on the other answers alone. */
async function afterMarks(
  suggester: Suggester,
  answers: MarkedAnswer[],
  count: number,
  seed: number,
): Promise<Evaluation> {
  const draw = drawMarks(answers, [], count, seed);
  return compareWithMarks(draw.scored, await suggestAfterMarks(suggester, draw, count));
}

function onSplit(split: string, marksPerQuestion = [0]): Score {
  return async (suggester, data) => {
    const answers = await answersIn(data, split);
    const rows: string[][] = [];
    for (const count of marksPerQuestion) {
      const draws: Evaluation[] = [];
      while (draws.length < (count > 0 ? DRAWS : 1))
        draws.push(await afterMarks(suggester, answers, count, draws.length));
      const [macroF1, accuracy, error] = (['macroF1', 'accuracy', 'calibrationError'] as const).map((key) =>
        mean(draws.map((draw) => draw[key])).toFixed(3),
      );
      rows.push([`${split}, ${count} marks`, `macro-F1 ${macroF1}, accuracy ${accuracy}, calibration error ${error}`]);
    }
    return rows;
  };
}

/** Classes made of each question's answers with one label. */
const uniformClasses: Score = async (suggester, data) => {
  const answers = await answersIn(data, 'scientsbank/test-unseen-domains');
  const rows: string[][] = [];
  for (const label of ['correct', 'incorrect']) {
    const { suggestions } = await evaluate(
      suggester,
      answers.filter(({ mark }) => mark === label),
    );
    const shares = MARKS.map(
      (mark) => `${mark} ${percentOf(suggestions.map((suggestion) => suggestion.mark === mark))}`,
    );
    rows.push([`classes that are all ${label}`, shares.join(', ')]);
  }
  return rows;
};

const rewritten: Score = async (suggester, data) => {
  const random = new Random('rewritten');
  const sample = random.shuffled(await answersIn(data, 'scientsbank/test-unseen-domains')).slice(0, REWRITTEN_ANSWERS);
  const asWritten = await evaluate(suggester, sample);
  const rewrites = {
    'as written': String,
    misspelt: (text: string) => misspelt(text, random),
    'in broken English': inBrokenEnglish,
  };
  const rows: string[][] = [];
  for (const [name, rewrite] of Object.entries(rewrites)) {
    const { evaluation, suggestions } = await evaluate(
      suggester,
      sample.map((answer) => ({ ...answer, text: rewrite(answer.text) })),
    );
    const moves = suggestions.map(
      ({ mark }, index) => MARKS.indexOf(mark) - MARKS.indexOf(asWritten.suggestions[index].mark),
    );
    const moved = `${percentOf(moves.map((move) => move > 0))} lower, ${percentOf(moves.map((move) => move < 0))} higher`;
    rows.push([`${sample.length} answers ${name}`, `macro-F1 ${evaluation.macroF1.toFixed(3)}, ${moved}`]);
  }
  return rows;
};

const cases: Score = async (suggester) => {
  const answerOf = (question: string, reference: string, text: string, isKeyPoint: boolean): Answer => ({
    question: { id: `${question} ${reference}`, text: question, references: [reference], isKeyPoint },
    text,
  });
  const gaming = casesIn('gaming.csv');
  const onGaming = await suggester.suggest(
    gaming.map((row) => answerOf(row.question, row.reference, row.answer, false)),
  );
  const missed = gaming.filter((row, index) => row.must_not_be.split('|').includes(onGaming[index].mark));
  const points = casesIn('quiz/key-points.csv');
  const onPoints = await suggestWithKeyPoints(
    suggester,
    points.map((row) => answerOf(row.question, row.key_point, row.answer, true)),
  );
  return [
    [
      'gaming.csv',
      `${gaming.length - missed.length} of ${gaming.length}. Missed: ${missed.map(({ kind }) => kind).join(', ') || 'none'}`,
    ],
    [
      'key-points.csv',
      percentOf(points.map(({ made }, index) => (made === 'yes') === (onPoints[index].mark === 'correct'))),
    ],
  ];
};

export const SCORES: Record<string, Score> = {
  cases,
  questions: onSplit('scientsbank/test-unseen-questions'),
  domains: onSplit('scientsbank/test-unseen-domains', [0, 5, 10, 20]),
  beetle: onSplit('beetle/test-unseen-questions'),
  mohler: onSplit('mohler'),
  uniform: uniformClasses,
  rewritten,
};
