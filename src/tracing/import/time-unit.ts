// What times count when they are plain numbers.
import { quantile } from '../../statistics/summary';
import { DAY, HOUR, timeUnitOf } from '../clock';
import type { Log } from '../log';
import type { Draft } from './draft';
import type { DraftRows } from './draft-rows';
import { SECONDS_IN, type TimeUnit, unitOfLength } from './units';

/** Responses that typically lie closer than this many seconds show that a layout was borrowed for another unit. */
const SHORTEST_GAP = 0.5;

/** Whether the times are whole days, weeks or hours, so that equal times say nothing about rows being one response. */
export function areCoarse({ rows, times }: Draft, sequences: Uint32Array[]): boolean {
  const column = rows.time.subarray(0, rows.length);
  const areWhole = (unit: number): boolean => {
    const step = unit >= HOUR ? 1 : Math.round(DAY / unit);
    return column.every((time) => Number.isNaN(time) || time % step === 0);
  };
  if (times.unit) return areWhole(SECONDS_IN[times.unit]);
  // Numbers that no two responses share may count steps, and then rows that share one are copies.
  return (
    areWhole(DAY) && sequences.some((sequence) => sharesTimes(sequence, rows)) && areWhole(guessUnit(rows, sequences))
  );
}

function sharesTimes(sequence: Uint32Array, { time, item, correct }: DraftRows): boolean {
  return sequence.some((row, step) => {
    const previous = sequence[step - 1];
    return time[row] === time[previous] && (item[row] !== item[previous] || correct[row] !== correct[previous]);
  });
}

function guessUnit(rows: DraftRows, sequences: Uint32Array[]): number {
  const starts = new Uint32Array(sequences.length + 1);
  const time = new Float64Array(rows.length);
  for (const [student, sequence] of sequences.entries()) {
    sequence.forEach((row, step) => (time[starts[student] + step] = rows.time[row]));
    starts[student + 1] = starts[student] + sequence.length;
  }
  return timeUnitOf({ starts, time, clockTimes: false });
}

function isPlausible({ time }: Log, unit: TimeUnit): boolean {
  const first = time.subarray(0, 10_000);
  const gaps = [...first].map((moment, row) => moment - first[row - 1]).filter((gap) => gap > 0);
  gaps.sort((a, b) => a - b);
  return quantile(gaps, 0.5) * SECONDS_IN[unit] >= SHORTEST_GAP;
}

/** Gives a log of plain numbers its unit, where that is known, and says which the models will use. */
export function settleTimeUnit(log: Log, { times, notes, options }: Draft, layoutUnit?: TimeUnit): void {
  const unit = times.unit ?? (layoutUnit && isPlausible(log, layoutUnit) ? layoutUnit : undefined);
  if (unit) {
    log.timeUnit = SECONDS_IN[unit];
    const source = options.timeUnit
      ? 'as chosen'
      : times.unit
        ? 'going by their heading'
        : 'as is usual in this layout';
    notes.add(`Times count ${unit}, ${source}.`);
  } else if (options.keepQuestions) {
    notes.add('Times are plain numbers, taken to count what they did in training.');
  } else {
    notes.add(
      `Times are plain numbers, taken to count ${unitOfLength(timeUnitOf(log))} from how far apart they lie. If they do not, choose their unit.`,
    );
  }
}
