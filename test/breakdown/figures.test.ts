// Against scikit-learn and SciPy, through test/oracles/breakdown_figures.py.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { breakDown } from '../../src/breakdown/break-down';
import { type GradedAnswer, gradingCases } from '../../src/breakdown/grading-cases';
import { tracingCasesWithoutLog } from '../../src/breakdown/tracing-cases';
import type { Measure, Slice } from '../../src/breakdown/types';
import { twoSidedTailOfT } from '../../src/statistics/normal';
import { furtherScoresIn, type PredictedResponse } from '../../src/tracing/read-predictions';

const figures = JSON.parse(readFileSync('test/fixtures/breakdown-figures.json', 'utf8'));

const responses: PredictedResponse[] = figures.tracing.rows.map(
  ([student, skills, correct, chance]: [number, string, number, number], step: number) => ({
    ...{ student: `s${student}`, step, skills: skills.split('~~'), correct, chance },
    group: student % 3 === 0 ? 'smaller' : 'larger',
  }),
);
const ofResponses = (some: PredictedResponse[]) => breakDown(tracingCasesWithoutLog(some, ''));

const answersOf = (rows: [number, number, number, number[]?][]): GradedAnswer[] =>
  rows.map(([question, truth, predicted, chances = []], answer) => ({
    ...{ answer, question: `Q${question}`, truth, predicted, chances },
    ...{ domain: '', group: '', words: 5, trainingAnswers: 0 },
  }));

/** Two sets of resamples agree on an interval's ends only to a share of its width. */
function expectScores({ scores }: Slice, expected: Record<string, number[]>): void {
  for (const [measure, [value, low, high]] of Object.entries(expected)) {
    const own = scores[measure as Measure]!;
    expect(own.value, measure).toBeCloseTo(value, 6);
    expect(Math.abs(own.interval![0] - low) / (high - low), measure).toBeLessThan(0.1);
    expect(Math.abs(own.interval![1] - high) / (high - low), measure).toBeLessThan(0.1);
  }
}

function expectCalibration(slice: Slice, expected: { predicted: number[]; observed: number[]; error: number }): void {
  for (const side of ['predicted', 'observed'] as const)
    expect(slice.calibration.map((bin) => bin[side])).toEqual(expected[side].map((value) => expect.closeTo(value, 6)));
  expect(slice.calibrationError).toBeCloseTo(expected.error, 6);
}

test('RMSE, and AUC within a skill and within a student', () => {
  const own = furtherScoresIn(responses);
  for (const [name, value] of Object.entries(own)) expect(value, name).toBeCloseTo(figures.tracing.further[name], 6);
  expect(furtherScoresIn(responses.filter(({ correct }) => correct))).toMatchObject({ aucWithinSkill: null });
});

test("a run's scores, intervals and calibration, overall and on a skill that some responses share with another", async () => {
  const { overall, dimensions } = await ofResponses(responses);
  for (const slice of [overall, dimensions[1].slices.find(({ name }) => name === 'a')!]) {
    const expected = figures.tracing.slices[slice.name];
    expect(slice.count).toBe(expected.count);
    expectScores(slice, expected.scores);
    expectCalibration(slice, expected.calibration);
  }
});

test('ABROCA, and what permuting the students gives', async () => {
  const [own] = (await ofResponses(responses)).abroca;
  const { abroca, byChance, chanceLimit, p } = figures.tracing.abroca;
  expect(own).toMatchObject({ group: 'smaller', reference: 'larger', abroca: expect.closeTo(abroca, 5) });
  expect(Math.abs(own.byChance / byChance - 1)).toBeLessThan(0.06);
  expect(Math.abs(own.chanceLimit / chanceLimit - 1)).toBeLessThan(0.1);
  expect(Math.abs(own.p - p)).toBeLessThan(0.05);
});

test('five folds that predict the same responses alike give the counts and intervals of one', async () => {
  const [once, fiveTimes] = [await ofResponses(responses), await ofResponses(Array(5).fill(responses).flat())];
  const rounded = (breakdown: typeof once) =>
    JSON.stringify({ ...breakdown, notes: [] }, (key, value) =>
      key.endsWith('Roc') ? undefined : typeof value === 'number' ? Math.round(value * 1e5 + 0.123) : value,
    );
  expect(JSON.parse(rounded(fiveTimes))).toEqual(JSON.parse(rounded(once)));
  expect(fiveTimes.notes[0]).toMatch(/counts once/);
});

test('any labels, with questions resampled', async () => {
  const breakdown = await breakDown(gradingCases(answersOf(figures.labels.rows), ['correct', 'b', 'c', 'd']));
  expectScores(breakdown.overall, figures.labels.scores);
  expectCalibration(breakdown.overall, figures.labels.calibration);
  expect([breakdown.unit, ...breakdown.dimensions.map(({ name, unit }) => `${name} by ${unit}`)]).toEqual([
    'question',
    ...['question by answer', 'length by question', 'rarity by question'],
  ]);
});

test('a numeric score', async () => {
  const { overall, notes } = await breakDown(gradingCases(answersOf(figures.score.rows), null));
  expect(notes).toContain('AUC and ABROCA are for telling a score of 3 or more from the rest.');
  expectScores(overall, figures.score.scores);
});

test("the tails of Student's t", () => {
  for (const [t, freedom, tail] of figures.tailsOfT)
    expect(Math.abs(twoSidedTailOfT(t, freedom) / tail - 1)).toBeLessThan(0.05);
});
