// Guesses the columns that a log can do without: durations, hints, attempts, groups, and times that are counted.
import { columnKey, findColumn } from '../../tables/header';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import type { ColumnChoice, ContextRole } from '../import/types';
import { splitHeading } from '../import/units';
import { DETAILS } from '../log';

export const CONTEXT_ROLES: ContextRole[] = [...DETAILS, 'group'];

/** Without their units, best first. */
const DURATIONS = [
  ...['duration', 'responseduration', 'stepduration', 'responsetime', 'timetaken', 'timespent'],
  ...['elapsedtime', 'timeelapsed', 'timeontask', 'timetoanswer', 'reactiontime', 'latency', 'rt', 'usetimes'],
];
/** With a unit, these may say how long a response took or when it came. */
const DURATIONS_OR_TIMES = ['', 'time', 'elapsed', 'taken', 'spent'];

const countsOf = (noun: string): string[] => [
  ...[`${noun}s used`, `${noun} count`, `${noun}s count`, `num ${noun}s`, `n ${noun}s`, `number of ${noun}s`],
  `${noun}s`,
];
// Not "hint total", which is how many a problem offers, nor "attempt", which numbers a row.
const HINTS = [...countsOf('hint'), 'hints requested', 'hint used', 'used hint', 'hint'];
const ATTEMPTS = [...countsOf('attempt'), 'tries'];

const GROUPS = [
  ...['group', 'student group', 'condition', 'cohort', 'class', 'student class', 'classroom'],
  ...['school', 'middle school', 'gender', 'sex'],
].flatMap((noun) => [noun, `${noun} name`, `${noun} id`]);

const STAMP = /^(?:timestamp|ts|t|unix(?:time(?:stamp)?)?|(?:time)?(?:since|from)(?:(?:start|enrol|begin).*|first))$/;
/** Beside "day" or "week". */
const COUNT = /^(?:|time|number|num|no|index|idx|offset|elapsed|study|course)$/;

export const isNoGroup = (cell: string): boolean => isMissingValue(cell) && cell.toLowerCase() !== 'none';

/** The header, with nothing for the columns that have a role already. */
const freeHeadings = (header: string[], taken: ColumnChoice): string[] =>
  header.map((heading, column) => (Object.values(taken).includes(column) ? '' : heading));

/** @param rows The first below the header. */
export function guessContext(header: string[], rows: string[][], taken: ColumnChoice): Pick<ColumnChoice, ContextRole> {
  const free = freeHeadings(header, taken);
  const split = free.map(splitHeading);
  const durations = [
    split.findIndex(({ unit, rest }) => unit && rest === 'firstresponse'),
    ...DURATIONS.map((name) => split.findIndex(({ rest }) => rest === name)),
    split.findIndex(({ unit, rest }) => /seconds|minutes/.test(unit ?? '') && DURATIONS_OR_TIMES.includes(rest)),
  ];
  const filled = free.map((heading, column) =>
    rows.some((cells) => !isNoGroup(cellAt(cells, column).trim())) ? heading : '',
  );
  return {
    duration: durations.find((column) => column >= 0) ?? null,
    hints: findColumn(free, ...HINTS),
    attempts: findColumn(free, ...ATTEMPTS),
    group: findColumn(filled, ...GROUPS) ?? findColumn(free, ...GROUPS),
  };
}

/** A column such as "day", "t" or "hours_since_start", for a table that has no plainer time. */
export function guessCountedTime(header: string[], rows: string[][], taken: ColumnChoice): number | null {
  const split = freeHeadings(header, taken).map(splitHeading);
  const numberAt = (cells: string[], column: number): number => parseNumber(cellAt(cells, column).trim());
  /** How each student's number changes from one of their rows to the next. */
  const stepsIn = (column: number): number[] => {
    const latest = new Map<string, number>();
    return rows.flatMap((cells) => {
      const student = cellAt(cells, taken.student);
      const step = numberAt(cells, column) - (latest.get(student) ?? NaN);
      latest.set(student, numberAt(cells, column));
      return Number.isNaN(step) ? [] : step;
    });
  };
  const rises = (column: number): boolean =>
    stepsIn(column).filter((step) => step > 0).length >= 3 && stepsIn(column).every((step) => step >= 0);

  const [day, week] = ['days', 'weeks'].map((name) =>
    split.findIndex(({ unit, rest }) => unit === name && COUNT.test(rest)),
  );
  const hasMonths = header.some((heading) => columnKey(heading) === 'month');
  const mayBeWeekday =
    rows.every((cells) => numberAt(cells, day) <= 7) && (week >= 0 || stepsIn(day).some((step) => step < 0));
  const candidates = [
    split.findIndex(({ rest }) => STAMP.test(rest)),
    hasMonths || mayBeWeekday ? -1 : day,
    week,
    split.findIndex(
      ({ unit, rest }, column) => unit && column !== day && DURATIONS_OR_TIMES.includes(rest) && rises(column),
    ),
  ];
  return candidates.find((column) => column >= 0) ?? null;
}
