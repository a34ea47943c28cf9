import { describe, expect, it } from 'vitest';
import { importLog } from '../../src/tracing/import/import-log';
import { type Part, skillSetName } from '../../src/tracing/log';
import { mergeCopies } from '../../src/tracing/merge-copies';
import { planRun } from '../../src/tracing/plan';
import { runTracing } from '../../src/tracing/run';
import type { ProtocolName, RunRequest } from '../../src/tracing/run-types';
import { logOf, parsePredictions, simulatedLog } from '../support/logs';
import { dataPath, hasData } from '../support/requirements';

const model = 'bidkt';
const inFolds = (name: string): Part => `fold${(Number(name.slice(1)) % 5) + 1}`;

describe('splits', () => {
  it('makes five folds that test each student once and never train on them, whatever the seed', () => {
    const log = simulatedLog(23, 6);
    const { folds, protocol } = planRun(log, { model });
    expect(protocol).toBe('strict');
    expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...log.students.keys()]);
    for (const { train, valid, test } of folds)
      expect([...train, ...valid, ...test].sort((a, b) => a - b)).toEqual([...log.students.keys()]);
    expect(planRun(log, { model, seed: 9 }).folds).toEqual(folds);
  });

  it('tests on given fold k, validates on the next and trains on the rest', () => {
    const { folds, protocol } = planRun(simulatedLog(5, 6, inFolds), { model, folds: [5, 1] });
    expect(protocol).toBe('ghosh');
    expect(folds).toEqual([
      { fold: 1, test: [0], valid: [1], train: [2, 3, 4] },
      { fold: 5, test: [4], valid: [0], train: [1, 2, 3] },
    ]);
  });

  it('keeps given test students, and validates on an eighth of the others', () => {
    const { folds, protocol } = planRun(
      simulatedLog(17, 6, (name) => (name === 's0' ? 'test' : 'train')),
      { model },
    );
    expect(protocol).toBe('gervet');
    expect(folds.map(({ train, valid, test }) => [train.length, valid.length, test])).toEqual([[14, 2, [0]]]);
  });

  it('keeps test students given beside folds out of every training set', () => {
    const { folds } = planRun(
      simulatedLog(6, 8, (name) => (name === 's5' ? 'test' : inFolds(name))),
      { model },
    );
    expect(folds[0]).toEqual({ fold: 1, test: [5], valid: [0], train: [1, 2, 3, 4] });
  });

  it('keeps a given test set and given folds under strict, unless seeded folds are asked for', () => {
    for (const partOf of [inFolds, (name: string): Part => (name === 's0' ? 'test' : 'train')]) {
      const log = simulatedLog(10, 6, partOf);
      const strict = { model, protocol: 'strict', foldCount: 3 } as const;
      expect(planRun(log, strict).folds).toEqual(planRun(log, { model }).folds);
      expect(planRun(log, { ...strict, useGivenSplit: false }).folds).toEqual(
        planRun(simulatedLog(10, 6), strict).folds,
      );
    }
  });

  it('says so when a protocol has no given split to use', () => {
    expect(planRun(simulatedLog(5, 6), { model, protocol: 'ghosh' }).notes).toEqual([
      expect.stringMatching(/no split/),
    ]);
  });

  it.each<[Partial<RunRequest>, RegExp]>([
    [{ foldCount: 7 }, /6 students, too few for 7 folds/],
    [{ foldCount: 1 }, /2 folds or more/],
    [{ folds: [6] }, /no fold 6/],
    [{ model: 'bert' }, /no model called "bert"/],
    [{ protocol: 'loose' as ProtocolName }, /no protocol called "loose"/],
    [{ device: 'abacus' }, /no device called "abacus"/],
  ])('refuses %o before it starts', (request, message) => {
    expect(() => planRun(simulatedLog(6, 6), { model, ...request })).toThrow(message);
  });
});

describe('history', () => {
  const log = simulatedLog(4, 260, (name) => (name === 's0' ? 'test' : 'train'));
  const stepsMovedBy = async (step: number, protocol: ProtocolName) => {
    const request = { model, protocol, useGivenSplit: true, settings: { epochs: 1, validationSample: 10 } };
    const flipped = { ...log, correct: log.correct.with(step, 1 - log.correct[step]) };
    const [before, after] = await Promise.all(
      [log, flipped].map(async (given) => parsePredictions((await runTracing(given, request)).predictionsCsv())),
    );
    const moved = before.filter((row, index) => row.predicted !== after[index].predicted).map((row) => row.step);
    return [moved[0], moved.at(-1)];
  };

  it('ends with its chunk of 200 under ghosh', async () => expect(await stepsMovedBy(30, 'ghosh')).toEqual([31, 199]));
  it.each(['strict', 'gervet'] as const)('slides under %s', async (protocol) =>
    expect(await stepsMovedBy(30, protocol)).toEqual([31, 229]),
  );
});

describe('copies of a response, one per skill', () => {
  it('are merged, while retries, other items and other students are not', () => {
    const merged = mergeCopies(logOf({ s1: 'a:1:0 b:1:0 c:1:0 a:1:0 b:1:0 c:2:0 a:2:1', s2: 'b:2:1 a::1 b::1' }));
    expect(Array.from(merged.skillSet, (skillSet) => skillSetName(merged, skillSet))).toEqual([
      'a~~b~~c',
      'a~~b',
      'c',
      'a',
      'b',
      'a',
      'b',
    ]);
    expect([...merged.starts]).toEqual([0, 4, 7]);
  });

  it.runIf(hasData())("are about 16% of Ghosh's ASSISTments 2009, and only strict merges them", async () => {
    const { log } = await importLog([dataPath('tracing/ghosh/assist2009')]);
    const rows = (protocol: ProtocolName) => planRun(log, { model, protocol }).log.correct.length;
    expect(rows('ghosh')).toBe(325_589);
    expect(1 - rows('strict') / rows('ghosh')).toBeCloseTo(0.16, 1.7);
  });
});
