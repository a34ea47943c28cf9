// A split by time: what came first trains, the last of that validates, and what came after is the test.
import { Refusal } from '../common/refusal';
import { countOf } from '../common/wording';
import { DateReader } from '../tables/dates';
import { parseNumber } from '../tables/numbers';
import type { Log } from './log';
import type { Split } from './splits';

/** Of all responses, and of those before the test. */
const SHARES = { beforeTest: 4 / 5, training: 7 / 8 };

/** The row after the student's last response that is known to be before `time`. No row before it is any later. */
export function endBefore(log: Log, student: number, time: number): number {
  let end = log.starts[student];
  for (let row = end; row < log.starts[student + 1] && !(log.time[row] >= time); row++)
    if (log.time[row] < time) end = row + 1;
  return end;
}

/** The log as it stood at `time`. Students, skills and items keep their indices. */
export function logBefore(log: Log, time: number): Log {
  const starts = new Uint32Array(log.starts.length);
  for (const student of log.students.keys())
    starts[student + 1] = starts[student] + endBefore(log, student, time) - log.starts[student];
  function cut<Column extends Uint8Array | Uint32Array | Int32Array | Float32Array | Float64Array>(
    column: Column,
  ): Column {
    const kept = column.slice(0, starts.at(-1)) as Column;
    for (const student of log.students.keys()) {
      const start = log.starts[student];
      kept.set(column.subarray(start, start + starts[student + 1] - starts[student]), starts[student]);
    }
    return kept;
  }
  const details = log.details && Object.entries(log.details).map(([detail, column]) => [detail, cut(column)]);
  return {
    ...log,
    starts,
    skillSet: cut(log.skillSet),
    item: cut(log.item),
    time: cut(log.time),
    correct: cut(log.correct),
    details: details && Object.fromEntries(details),
  };
}

/** As `readTime` reads it back. */
export function timeText({ clockTimes }: Pick<Log, 'clockTimes'>, time: number): string {
  if (!clockTimes) return String(time);
  const [day, clock] = new Date(time).toISOString().slice(0, -1).split('T');
  return clock === '00:00:00.000' ? day : `${day} ${clock.replace(/(?::00)?\.000$/, '')}`;
}

function readTime(log: Log, given: string): number {
  const text = given.trim();
  if (!log.clockTimes) {
    const number = parseNumber(text);
    if (Number.isFinite(number)) return number;
    throw new Refusal(`This log's times are plain numbers, so the test must start at a number, not at "${given}".`);
  }
  // With the year last, the day and the month could be either way round.
  const date = /^\d{4}\D/.test(text) ? new DateReader().read(text, () => 'the start of the test') : null;
  if (date) return date.time;
  throw new Refusal(`The test cannot start at "${given}". Write a date like 2026-03-02, or 2026-03-02 09:30.`);
}

/** The time that has nearest to `share` of the sorted times before it, and at least one. */
function timeAfterShare(sorted: Float64Array, share: number): number | undefined {
  const wanted = share * sorted.length;
  let best: number | undefined;
  for (let at = 1; at < sorted.length; at++)
    if (sorted[at] > sorted[at - 1] && Math.abs(at - wanted) < Math.abs((best ?? Infinity) - wanted)) best = at;
  return best && sorted[best];
}

/** Plain numbers at which most students start alike may be steps, or seconds since each one's first response. */
function refuseOwnClocks(log: Log, earliest: number): void {
  if (log.clockTimes) return;
  const firsts = log.students.map((_, student) => log.time[log.starts[student]]).filter(Number.isFinite);
  const together = firsts.filter((time) => time === earliest).length;
  if (together < 2 || together <= firsts.length / 2) return;
  throw new Refusal(
    `This log's times are plain numbers, and ${together} of its ${countOf(firsts.length, 'student')} start at ${earliest}, so each may count from the student's own start. If all share one clock, such as the weeks of a course, give the number at which the test starts.`,
  );
}

/** The sorted times of the responses that come after each student's first `seen`. */
function unseenTimes(log: Log, seen: Uint32Array): Float64Array {
  const times = log.time.slice();
  seen.forEach((count, student) => {
    const start = log.starts[student];
    times.fill(NaN, start, Math.min(start + count, log.starts[student + 1]));
  });
  return times.filter(Number.isFinite).sort();
}

/**
 * @param testFrom A date, or a number in a log of plain numbers. By default the last fifth of the responses is the test.
 * @param seen For each student, how many first responses a saved model was made from. The shares leave those out.
 */
export function timeSplit(log: Log, testFrom?: string, seen?: Uint32Array): Split {
  const times = log.time.filter(Number.isFinite).sort();
  const earliest = times[0];
  const latest = times[times.length - 1];
  if (!(earliest < latest)) {
    const cause = times.length > 0 ? 'Every response in this log has the same time' : 'This log has no times';
    throw new Refusal(
      `${cause}, so it cannot be split by time. Import it with a time column, or choose another protocol.`,
    );
  }
  const shared = seen ? unseenTimes(log, seen) : times;
  if (!(shared[0] < shared[shared.length - 1]))
    throw new Refusal('The saved model was made from this log, or from all of it but responses of one time.');
  if (testFrom === undefined) refuseOwnClocks(log, earliest);
  const test = testFrom === undefined ? (timeAfterShare(shared, SHARES.beforeTest) as number) : readTime(log, testFrom);
  const [from, first, last] = [test, earliest, latest].map((time) => timeText(log, time));
  if (test <= earliest || test > latest) {
    const lacking = test > latest ? 'to test' : 'to train on';
    throw new Refusal(`A test from ${from} leaves nothing ${lacking}: the log runs from ${first} to ${last}.`);
  }
  const beforeTest = shared.filter((time) => time < test);
  const valid = timeAfterShare(beforeTest, SHARES.training) ?? test;

  const studentsWith = (start: number, end: number): number[] =>
    [...log.students.keys()].filter((student) =>
      log.time.subarray(log.starts[student], endBefore(log, student, end)).some((time) => time >= start),
    );
  const train = studentsWith(-Infinity, valid);
  if (train.length === 0) throw new Refusal(`No student's history starts before ${timeText(log, valid)}.`);

  const undated = log.time.length - times.length;
  const validation = valid < test ? `validation from ${timeText(log, valid)} and ` : '';
  return {
    description: `a split by time, with ${validation}the test from ${from}`,
    folds: [
      {
        fold: 1,
        train,
        valid: studentsWith(valid, test),
        test: studentsWith(test, Infinity),
        cuts: { valid, test },
      },
    ],
    notes: [
      ...(log.clockTimes ? [] : ["The log's times are plain numbers, taken to be on one clock for all students."]),
      ...(undated > 0
        ? [`${countOf(undated, 'response has', 'responses have')} no time, and none of those is scored.`]
        : []),
    ],
  };
}
