import type { ClassMastery } from '../../src/classroom/mastery/types';
import { mean } from '../../src/statistics/summary';
import type { Log } from '../../src/tracing/log';
import type { Range } from '../../src/tracing/mastery-types';
import { type Follow, forEachRow } from '../../src/tracing/quick/follower';
import { rangeOf } from '../../src/tracing/quick/range';

export interface Estimate extends Range {
  chance: number;
  truth: number;
}

/** The log of its first few students. */
export function firstStudents(log: Log, count: number): Log {
  const end = log.starts[count];
  return {
    ...log,
    students: log.students.slice(0, count),
    starts: log.starts.subarray(0, count + 1),
    skillSet: log.skillSet.subarray(0, end),
    item: log.item.subarray(0, end),
    time: log.time.subarray(0, end),
    correct: log.correct.subarray(0, end),
  };
}

/** Mastery just before each row, beside the simulation's own. */
export function estimatesOf(follow: Follow, log: Log, trueMastery: Float32Array): Estimate[] {
  const estimates: Estimate[] = [];
  for (const student of log.students.keys()) {
    const follower = follow();
    forEachRow(log, student, (row, [skill]) => {
      follower.advanceTo?.(log.time[row]);
      estimates.push({ chance: follower.mastery(skill), truth: trueMastery[row], ...rangeOf(follower, skill) });
      follower.observe([skill], log.correct[row]);
    });
  }
  return estimates;
}

export function againstTruth(estimates: Estimate[]) {
  const average = (value: (estimate: Estimate) => number) => mean(estimates.map(value));
  const covariance = (a: keyof Estimate, b: keyof Estimate) =>
    average((one) => one[a] * one[b]) - average((one) => one[a]) * average((one) => one[b]);
  return {
    correlation:
      covariance('chance', 'truth') / Math.sqrt(covariance('chance', 'chance') * covariance('truth', 'truth')),
    error: average(({ chance, truth }) => Math.abs(chance - truth)),
    held: average(({ low, truth, high }) => Number(low <= truth && truth <= high)),
  };
}

/** A simulated class's heat map, beside `truth[student][skill]`. */
export const estimatesIn = ({ rows }: ClassMastery, truth: number[][]): Estimate[] =>
  rows.flatMap(({ index, chances, ranges = [] }) =>
    ranges.map((range, skill) => ({ ...range, chance: chances[skill], truth: truth[index][skill] })),
  );
