import { describe, expect, test } from 'vitest';
import { breakDown } from '../../src/breakdown/break-down';
import { type GradedAnswer, gradingCases } from '../../src/breakdown/grading-cases';
import { tracingCasesWithoutLog } from '../../src/breakdown/tracing-cases';
import type { Breakdown } from '../../src/breakdown/types';
import { breakdownRows, failuresOf, noFailuresText } from '../../src/breakdown/wording';
import { Random } from '../../src/common/random';
import type { PredictedResponse } from '../../src/tracing/read-predictions';
import { predictedResponses } from '../support/predicted-responses';

const predicted = (seed: number, students?: number) => predictedResponses(seed, { students });
const ofResponses = (responses: PredictedResponse[]) => breakDown(tracingCasesWithoutLog(responses, ''));
const found = (breakdown: Breakdown) =>
  failuresOf(breakdown).map(({ where, what }) => `${where}, ${what.split(',')[0]}`);

describe('tracing', () => {
  test('finds nothing where nothing is wrong', async () => {
    for (const seed of [1, 2]) expect(found(await ofResponses(predicted(seed)))).toEqual([]);
  });

  test('finds the one skill that is predicted at random, and lists it first', async () => {
    const all = predicted(1);
    const breakdown = await ofResponses(
      all.map((one, row) => (one.skills[0] === 'skill 7' ? { ...one, chance: all.at(row - 1)!.chance } : one)),
    );
    expect(found(breakdown)).toEqual(['Skill: skill 7, Low AUC']);
    expect(breakdown.dimensions[1].slices[0].name).toBe('skill 7');
    expect(breakdown.abroca.map(({ p }) => p > 0.05)).toEqual([true, true]);
  });

  test('finds the one group that is ranked badly, by its AUC and by ABROCA', async () => {
    const all = predicted(2);
    const breakdown = await ofResponses(
      all.map((one, row) => (one.group === 'C' && row % 2 ? { ...one, chance: all[row - 1].chance } : one)),
    );
    expect(found(breakdown)).toEqual(['Group: C, Low AUC']);
    expect(breakdown.abroca.map(({ group, p }) => [group, p < 0.05])).toEqual([
      ['C', true],
      ['B', false],
    ]);
  });

  test('finds a group that is underrated but ranked well, which ABROCA cannot see', async () => {
    const breakdown = await ofResponses(
      predicted(3).map((one) => (one.group === 'B' ? { ...one, chance: one.chance ** 2 } : one)),
    );
    expect(found(breakdown)).toEqual(['Group: B, Predicts too low', 'All responses, Predicts too low']);
    const abrocaOfB = ({ abroca }: Breakdown) => abroca.find(({ group }) => group === 'B')!.abroca;
    expect(abrocaOfB(breakdown)).toBeCloseTo(abrocaOfB(await ofResponses(predicted(3))), 6);
  });

  test('ABROCA by chance is larger in a smaller group', async () => {
    const groupOf = (student: number) => (student < 12 ? 'small' : student < 70 ? 'middling' : 'large');
    const { abroca } = await ofResponses(predicted(4).map((one, row) => ({ ...one, group: groupOf(row / 24) })));
    const { small, middling } = Object.fromEntries(abroca.map(({ group, byChance }) => [group, byChance]));
    expect(small).toBeGreaterThan(1.5 * middling);
  });

  test('says which slices cannot be scored, and names no student, even as a group', async () => {
    const breakdown = await ofResponses(
      predicted(5, 60).map((one, row) => {
        const student = Math.floor(row / 24);
        const group = student < 3 ? one.student : student < 7 ? 'few' : student < 20 ? '' : 'many';
        if (one.step === 0) return { ...one, group, skills: ['easy'], correct: 1 };
        if (one.step === 1) return { ...one, group, skills: ['nearly easy'], correct: Number(student > 1) };
        return { ...one, group };
      }),
    );
    const slices = Object.fromEntries(
      breakdown.dimensions.flatMap(({ slices }) => slices).map((one) => [one.name, one]),
    );
    expect(slices.few).toMatchObject({ count: 96, units: 4, note: 'Too few students', calibration: [] });
    expect(slices.few.scores).toEqual({});
    expect(slices['(groups of one)'].units).toBe(3);
    expect(slices.easy).toMatchObject({
      note: 'Only one outcome',
      scores: { observed: { value: 1, interval: null }, bias: { interval: null } },
    });
    expect(slices['nearly easy'].note).toBe('Too few students with each outcome for an AUC');
    expect([slices.easy.scores.auc, slices['nearly easy'].scores.auc, breakdown.abroca]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    expect(JSON.stringify([breakdown, breakdownRows(breakdown)])).not.toContain('pupil');
  });

  test('thousands of students, who are resampled in blocks, get the interval that their number implies', async () => {
    const responses = predictedResponses(1, { students: 3000, length: 1, skills: 1 });
    const { units, scores } = (await ofResponses(responses.map((one) => ({ ...one, group: '' })))).overall;
    const { value, interval } = scores.observed!;
    expect(units).toBe(3000);
    expect((interval![1] - interval![0]) / (2 * 1.96 * Math.sqrt((value * (1 - value)) / units))).toBeCloseTo(1, 0.6);
  });

  test('does not call a handful of students a clean bill', async () => {
    expect(noFailuresText(await ofResponses(predicted(1, 4)))).toBe(
      'Too few students were tested to tell where it fails.',
    );
  });

  test('stops when its progress listener throws', async () => {
    const stop = (fraction: number) => {
      if (fraction > 0.5) throw new Error('Stopped.');
    };
    await expect(breakDown(tracingCasesWithoutLog(predicted(1, 20), ''), stop)).rejects.toThrow('Stopped.');
  });
});

describe('grading', () => {
  const LABELS = ['correct', 'contradictory', 'irrelevant', 'non_domain', 'partial'];

  /** `slips` says which answers the grader gets wrong far more often than it thinks. */
  function graded(seed: number, slips: (answer: number) => boolean, isScore = false): GradedAnswer[] {
    const random = new Random(seed);
    return Array.from({ length: 720 }, (_, answer) => {
      const truth = random.below(5);
      const predicted = random.chance(slips(answer) ? 0.3 : 0.8) ? truth : (truth + 1 + random.below(4)) % 5;
      return {
        ...{ answer, question: `Q${Math.floor(answer / 60)}`, domain: '', group: 'AB'[answer % 2] },
        ...{ words: random.below(40), trainingAnswers: 30, truth, predicted },
        chances: isScore ? [] : LABELS.map((_, label) => (label === predicted ? 0.8 : 0.05)),
      };
    });
  }

  test('finds nothing where nothing is wrong', async () => {
    for (const seed of [1, 2]) {
      expect(
        found(
          await breakDown(
            gradingCases(
              graded(seed, () => false),
              LABELS,
            ),
          ),
        ),
      ).toEqual([]);
      expect(
        found(
          await breakDown(
            gradingCases(
              graded(seed, () => false, true),
              null,
            ),
          ),
        ),
      ).toEqual([]);
    }
  });

  test('finds the one question, for labels and for a score', async () => {
    const slips = (answer: number) => answer < 60;
    expect(found(await breakDown(gradingCases(graded(1, slips), LABELS))).sort()).toEqual([
      'Question: Q0, Low accuracy',
      'Question: Q0, Too sure',
    ]);
    expect(found(await breakDown(gradingCases(graded(1, slips, true), null)))).toEqual(['Question: Q0, Large errors']);
  });

  test('finds the one group', async () => {
    const breakdown = await breakDown(
      gradingCases(
        graded(1, (answer) => answer % 2 === 1),
        LABELS,
      ),
    );
    expect(found(breakdown).filter((finding) => finding.endsWith('Low accuracy'))).toEqual(['Group: B, Low accuracy']);
    expect(breakdown.abroca).toMatchObject([{ group: 'B', p: 0.001 }]);
  });
});
