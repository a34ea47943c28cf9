// Joins a column of dates and a column of times of day, which spreadsheets often keep apart.
import { DAY_MS, spreadsheetTime } from '../../tables/dates';
import { columnKey } from '../../tables/header';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { cellAt, exactCells } from '../../tables/table';
import { compactDay } from '../import/times';
import type { LogFile } from './format';
import type { RowRule } from './read-columns';

const CLOCK = /^\d\d?:\d\d/;
const MIDNIGHT = /[T ]00:00(?::00(?:\.0+)?)?Z?$/;

/** "Time taken" is no time of day, and "Date of birth" no date of a response. */
const TIME_HEADING = /^(?:start|clock)?(?:time|hour|clock)$/;
const DATE_HEADING = /^(?!.*(?:birth|due)).*(?<!candi|up|vali)date/;

type Pair = [date: number, time: number];

const keysOf = (header: string[]): string[] =>
  header.map((name) => columnKey(name).replace('timeofday', 'time').replace('day', 'date'));

/** The chosen column and the one with a matching name, as with "Start date" and "Start time". */
function findByMatchingName(keys: string[], chosen: number): Pair | undefined {
  const partner = (own: string, other: string): number =>
    keys[chosen].includes(own) ? keys.indexOf(keys[chosen].replace(own, other)) : -1;
  const time = partner('date', 'time');
  const date = partner('time', 'date');
  if (time >= 0) return [chosen, time];
  return date >= 0 ? [date, chosen] : undefined;
}

/** The chosen column and the only one that could complete it, as with "Test date" and "Time". */
function findOnlyPartner(keys: string[], chosen: number): Pair | undefined {
  const dates = [...keys.keys()].filter((column) => DATE_HEADING.test(keys[column]));
  const times = [...keys.keys()].filter((column) => TIME_HEADING.test(keys[column]));
  if (dates.includes(chosen)) return times.length === 1 ? [chosen, times[0]] : undefined;
  return times.includes(chosen) && dates.length === 1 ? [dates[0], chosen] : undefined;
}

const isFractionOfDay = (text: string): boolean => parseNumber(text) >= 0 && parseNumber(text) < 1;

function clockOf(fraction: string): string {
  const second = Math.round((parseNumber(fraction) * DAY_MS) / 1000);
  return new Date(Math.min(1000 * second, DAY_MS - 1)).toISOString().slice(11, -1);
}

/** A day written as a number is spelled out, so that a clock can follow it. */
function dayOf(text: string, dayOffset: number): string {
  const number = parseNumber(text);
  const time = compactDay(number) || spreadsheetTime(number + dayOffset);
  return (Number.isNaN(time) ? text : new Date(time).toISOString()).replace(MIDNIGHT, '');
}

export function joinDateAndTime({ head, columns, dayOffset, use }: LogFile): RowRule | undefined {
  if (typeof columns.time !== 'number') return undefined;
  const keys = keysOf(head[0].cells);
  const matchedByName = findByMatchingName(keys, columns.time);
  const pair = matchedByName ?? findOnlyPartner(keys, columns.time);
  if (!pair) return undefined;
  const [dateColumn, timeColumn] = pair;
  // Leaves out a row of totals, whose date is empty or a number that is no date.
  const hasDay = (text: string): boolean => !isMissingValue(text) && Number.isNaN(parseNumber(dayOf(text, dayOffset)));
  const firstTimes = head
    .slice(1)
    .map(exactCells)
    .filter((cells) => hasDay(cellAt(cells, dateColumn).trim()))
    .map((cells) => cellAt(cells, timeColumn).trim())
    .filter((text) => /\d/.test(text));
  // A column called "time" may also hold the seconds that a response took, or a date of its own.
  const holdsClocks =
    firstTimes.some((text) => isFractionOfDay(text) || CLOCK.test(text)) &&
    !firstTimes.some((text) => parseNumber(text) >= 1);
  if (!matchedByName && !holdsClocks) return undefined;
  for (const column of pair) use('time', column);
  const holdsSerials = firstTimes.length > 0 && firstTimes.every((text) => spreadsheetTime(parseNumber(text)) > 0);

  return (entry, cells) => {
    const date = cellAt(cells, dateColumn).trim();
    const time = cellAt(cells, timeColumn).trim();
    const clock = holdsClocks && isFractionOfDay(time) ? clockOf(time) : time;
    const day = dayOf(date, dayOffset);
    if (day.includes(':')) entry.time = columns.time === timeColumn && /[-/].*:/.test(time) ? time : day;
    else if (CLOCK.test(clock)) entry.time = isMissingValue(day) ? '' : `${day} ${clock}`;
    else if (clock.includes(':')) entry.time = clock;
    else if (holdsClocks && !isMissingValue(time)) entry.time = `${day} ${time}`;
    else if (holdsSerials && Math.floor(parseNumber(time)) === parseNumber(date)) entry.time = dayOf(time, dayOffset);
    else if (columns.time === dateColumn || isMissingValue(time)) entry.time = day;
    return undefined;
  };
}
