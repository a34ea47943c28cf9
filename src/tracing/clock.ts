// A log's times as the models read them: in seconds, and without the time that the current response took.
import { quantile } from '../statistics/summary';
import type { Log } from './log';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** A shorter gap than this is taken to be spent on the response itself. */
const SITTING = HOUR / 2;

/** No history lasts ten years, and few logs last under an hour or have a response every few seconds. */
const PLAUSIBLE = { longestSpan: 3650 * DAY, shortestSpan: HOUR, shortestGap: 10 };

/**
 * Such gaps may be days, or hours of ordinary sittings. Hours is the safe reading: as days, the gaps within a sitting would
 * pass for breaks, and so give each response's duration away.
 */
const LIKE_HOURS = { shortestGap: 0.002, longestGap: 0.2 };

/** The seconds in a unit of plain numbers, judged by how far apart they lie. */
function guessUnit({ starts, time }: Pick<Log, 'starts' | 'time'>, students: readonly number[]): number {
  const gaps: number[] = [];
  let span = 0;
  for (const student of students) {
    const known = time.subarray(starts[student], starts[student + 1]).filter(Number.isFinite);
    span = Math.max(span, known[known.length - 1] - known[0] || 0);
    for (let step = 1; step < Math.min(known.length, 50); step++) gaps.push(known[step] - known[step - 1]);
  }
  if (span > PLAUSIBLE.longestSpan) return 0.001;
  gaps.sort((a, b) => a - b);
  const gap = quantile(gaps, 0.5);
  if (gap > LIKE_HOURS.shortestGap && gap < LIKE_HOURS.longestGap) return HOUR;
  return span < PLAUSIBLE.shortestSpan && gap < PLAUSIBLE.shortestGap ? DAY : 1;
}

/** The seconds in one unit of the log's times. */
export function timeUnitOf(
  log: Pick<Log, 'starts' | 'time' | 'clockTimes' | 'timeUnit'>,
  students: readonly number[] = [...log.starts.subarray(1).keys()],
): number {
  return log.clockTimes ? 0.001 : (log.timeUnit ?? guessUnit(log, students));
}

/**
 * When a response is taken to have been asked for. A log may stamp the moment of answering, and how long an answer took
 * says much about whether it is right, so within a sitting the clock stands at the response before.
 */
export function askedAt(previous: number, time: number): number {
  return time - previous < SITTING || Number.isNaN(time) ? previous : time;
}

/** In seconds. Time never runs back, and an unknown one is that of the row before, or NaN at the start of a history. */
export interface Clock {
  /** Each row's own time, which only later rows may read. */
  answered: Float64Array;
  /** What may be known when the row is predicted. */
  asked: Float64Array;
}

/** The time of a response in `Clock.answered`, after one at `previous`. */
export const answeredAt = (previous: number, time: number): number =>
  time < previous || Number.isNaN(time) ? previous : time;

export function clockOf({ starts, time }: Pick<Log, 'starts' | 'time'>, unit: number): Clock {
  const clock = { answered: new Float64Array(time.length), asked: new Float64Array(time.length) };
  for (let student = 0; student + 1 < starts.length; student++) {
    for (let row = starts[student], previous = NaN; row < starts[student + 1]; row++) {
      clock.asked[row] = askedAt(previous, time[row] * unit);
      clock.answered[row] = previous = answeredAt(previous, time[row] * unit);
    }
  }
  return clock;
}

/** The index of the first of the rising times that is later than `since`. */
export function firstAfter(times: number[], since: number): number {
  // In a history with no times, every response counts as just given.
  if (Number.isNaN(since) || since === -Infinity) return 0;
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] > since) high = middle;
    else low = middle + 1;
  }
  return low;
}
