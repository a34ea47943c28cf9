import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { score } from '../../src/statistics/scores';
import { joinLogs } from '../../src/tracing/join-logs';
import { type RunOutcome, runTracing } from '../../src/tracing/run';
import type { RunProgress } from '../../src/tracing/run-types';
import { parsePredictions, readCase, simulatedLog } from '../support/logs';
import { temporaryFolder } from '../support/temporary-folder';

const log = simulatedLog(60, 24);
const request = { model: 'bidkt', settings: { epochs: 4, batchSize: 8 }, folds: [1, 2] };
const numbersOf = (outcome: RunOutcome) => [outcome.result.curves, [...outcome.predictionsCsv()], outcome.models];

describe('a run', () => {
  it('learns, and reports the scores of the predictions that it writes', async () => {
    const { result, predictionsCsv } = await runTracing(log, {
      ...request,
      settings: { epochs: 40, batchSize: 8 },
      folds: [1],
    });
    const rows = parsePredictions(predictionsCsv());
    expect(result.auc).toBeGreaterThan(0.75);
    expect(result).toMatchObject(
      score(
        Uint8Array.from(rows, (row) => row.correct),
        Float32Array.from(rows, (row) => row.predicted),
      ),
    );
    expect(result).toMatchObject({ protocol: 'strict', device: 'cpu' });
  });

  it('gives the same result for the same seed, on any number of threads, and another for another', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const withSeed = async (seed: number, threads: string) => {
      vi.stubEnv('TRACEMARK_THREADS', threads);
      return numbersOf(await runTracing(log, { ...request, seed }));
    };
    const first = await withSeed(3, '1');
    expect(await withSeed(3, '2')).toEqual(first);
    expect(await withSeed(4, '1')).not.toEqual(first);
  });

  it('resumes after a cancel to the same result, and leaves the checkpoints of other settings alone', async () => {
    const checkpointFolder = temporaryFolder();
    const controller = new AbortController();
    const cancelLate = ({ point }: RunProgress) => point?.fold === 2 && point.epoch === 2 && controller.abort();
    await expect(
      runTracing(log, request, { checkpointFolder, signal: controller.signal, onProgress: cancelLate }),
    ).rejects.toThrow(/abort/);

    const reports: RunProgress[] = [];
    const resumed = await runTracing(log, request, {
      checkpointFolder,
      onProgress: (progress) => reports.push(progress),
    });
    expect(numbersOf(resumed)).toEqual(numbersOf(await runTracing(log, request)));
    expect(reports.flatMap(({ point }) => point ?? [])).toEqual(resumed.result.curves);
    expect(reports.filter(({ phase, fold }) => phase === 'training' && fold === 1)).toEqual([]);

    const other = { ...request, seed: 2 };
    expect(numbersOf(await runTracing(log, other, { checkpointFolder }))).toEqual(
      numbersOf(await runTracing(log, other)),
    );
  });
});

describe('the cases', () => {
  const quick = { model: 'bidkt', settings: { epochs: 2 } };
  const given = { ...quick, protocol: 'strict', useGivenSplit: true } as const;

  it('one-class: training is refused for that cause', async () => {
    await expect(runTracing(await readCase('one-class'), quick)).rejects.toThrow(
      /Every response in this log is wrong.*AUC is undefined/,
    );
  });

  it('one-class, as a test set: the AUC is undefined, with the cause', async () => {
    const train = await readCase('out-of-order');
    const test = { ...(await readCase('one-class')), skills: ['fractions'] };
    const { result } = await runTracing(
      joinLogs([
        ['train', train],
        ['test', test],
      ]),
      given,
    );
    expect(result).toMatchObject({ auc: null, predictions: 12, roc: [] });
    expect(result.notes.join()).toMatch(/undefined, because only one outcome occurs/);
  });

  it('one-interaction-students: 11 predictions, 6 of them from the second step, and no padding', async () => {
    const { result, predictionsCsv } = await runTracing(await readCase('one-interaction-students'), quick);
    const rows = parsePredictions(predictionsCsv());
    expect([result.predictions, rows.length, rows.filter(({ step }) => step > 0).length]).toEqual([11, 11, 6]);
  });

  it('multi-skill-rows: each response counts once, and flipping it leaves its prediction', async () => {
    const train = await readCase('multi-skill-rows');
    const predict = async (test: typeof train) =>
      parsePredictions(
        (
          await runTracing(
            joinLogs([
              ['train', train],
              ['valid', train],
              ['test', test],
            ]),
            given,
          )
        ).predictionsCsv(),
      );
    const original = await predict(train);
    expect(original).toHaveLength(6);
    for (const row of train.correct.keys()) {
      const flipped = await predict({ ...train, correct: train.correct.with(row, 1 - train.correct[row]) });
      expect(flipped[row]).toEqual({ ...original[row], correct: 1 - original[row].correct });
    }
  });

  it('unseen-skill: strict reports the unknown skill and leaves it out, and gervet scores every row', async () => {
    const joined = joinLogs([
      ['train', await readCase('out-of-order')],
      ['test', await readCase('unseen-skill')],
    ]);
    const strict = await runTracing(joined, given);
    expect(parsePredictions(strict.predictionsCsv()).map(({ student, step }) => `${student} ${step}`)).toEqual([
      's1 0',
      's1 2',
      's9 0',
    ]);
    expect(strict.result.notes.join()).toMatch(/2 responses on an unknown skill.*"percentages".*not scored/);
    expect(strict.result.notes.join()).toMatch(/share 1 student id \("s1"\)/);
    expect((await runTracing(joined, { ...given, protocol: 'gervet' })).result.predictions).toBe(5);
  });
});
