import { expect, it } from 'vitest';
import { RunProgressReporter } from '../../src/tracing/run-progress';
import type { RunProgress } from '../../src/tracing/run-types';

const point = (fold: number) => ({ fold, epoch: 1, trainingLoss: 1, validationLoss: null, validationAuc: null });
const halfWay = { epoch: 2, fraction: 0.5, secondsLeft: 9 };

function reporting() {
  const reports: RunProgress[] = [];
  const reporter = new RunProgressReporter(2, (report) => report.point && reports.push(report));
  return { reporter, seen: () => reports.map(({ fold, fraction, point }) => [fold, point?.fold, fraction]) };
}

it('reports each epoch once for folds in turn', () => {
  const { reporter, seen } = reporting();
  for (const fold of [1, 2]) {
    reporter.foldStarted(fold);
    reporter.update(fold, { phase: 'training', ...halfWay, points: [point(fold)] });
    reporter.update(fold, { phase: 'training', ...halfWay, points: [] });
    reporter.update(fold, { phase: 'testing', fraction: 0.5 });
    reporter.foldDone(fold, [point(fold)]);
  }
  expect(seen()).toEqual([
    [1, 1, expect.closeTo(0.2375)],
    [2, 2, expect.closeTo(0.7375)],
  ]);
});

it('adds up folds that run side by side, and keeps naming the first', () => {
  const { reporter, seen } = reporting();
  for (const fold of [1, 2]) reporter.foldStarted(fold);
  for (const fold of [2, 1]) reporter.update(fold, { phase: 'training', ...halfWay, points: [point(fold)] });
  expect(seen()).toEqual([
    [1, 2, expect.closeTo(0.2375)],
    [1, 1, expect.closeTo(0.475)],
  ]);
});
