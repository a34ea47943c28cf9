import { Refusal } from '../../common/refusal';
import { DateReader, DAY_MS, dayAt, type ParsedDate, spreadsheetTime } from '../../tables/dates';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import type { ImportOptions } from './types';
import type { TimeUnit } from './units';

/** Unix times from 1979 to 2099. Numbers outside them are the file's own. */
export const EARLIEST_UNIX_SECOND = 3e8;
const LATEST_UNIX_SECOND = 4.1e9;

/** The milliseconds since 1970 of a number of seconds or milliseconds since then. NaN for any other number. */
export function unixTime(number: number): number {
  const perSecond = [1, 1000].find((per) => number >= EARLIEST_UNIX_SECOND * per && number < LATEST_UNIX_SECOND * per);
  return Math.round((number * 1000) / (perSecond ?? NaN));
}

/** A spreadsheet's day numbers from 2000 to 2039, which are taken for days whatever the column is called. */
const EARLIEST_LIKELY_DAY = 36_526;
const LATEST_LIKELY_DAY = 51_136;
const MIDNIGHT = /(?:[T ]00?:00(?::00(?:\.0+)?)?(?![:.\d])|12:00(?::00)? ?a)/i;

const UNKNOWN: ParsedDate = { time: NaN, hasClock: false };

export interface TimeScale {
  /** As `Log.clockTimes`. */
  clockTimes: boolean;
  /** Every time is a whole day, so that equal times say nothing about rows being one response. */
  daysOnly: boolean;
  note?: string;
}

/** Reads a log's time column, which holds either dates or numbers. */
export class TimeReader {
  readonly dates: DateReader;
  /** Whether the column's name says that it holds days, so that its numbers may count them. */
  namedAsDays = false;
  /** The unit that the column's name gives. */
  namedUnit?: TimeUnit;
  /** Each file's `dayOffset`. */
  readonly dayOffsets = new Set<number>();
  private firstNumber?: string;
  private firstDate?: string;
  /** Databases write a day as its midnight, in whatever zone. */
  private onlyMidnights = true;

  constructor(
    dateOrder: ImportOptions['dateOrder'],
    private readonly chosenUnit?: TimeUnit,
  ) {
    this.dates = new DateReader(dateOrder);
  }

  /** What plain numbers count, if the user or the column's name says so. */
  get unit(): TimeUnit | undefined {
    return this.chosenUnit ?? this.namedUnit;
  }

  read(cell: string, place: () => string): ParsedDate {
    const text = cell.trim();
    if (isMissingValue(text)) return UNKNOWN;
    const number = parseNumber(text);
    const moment = Number.isFinite(number) ? { time: number, hasClock: true } : this.dates.read(text, place);
    if (!moment) {
      throw new Refusal(
        `"${text}" on ${place()} cannot be read as a date or a number. Write it like 2026-03-02 09:30, or choose another time column or date order.`,
      );
    }
    if (Number.isFinite(number)) this.firstNumber ??= `"${text}" on ${place()}`;
    else this.firstDate ??= `"${text}" on ${place()}`;
    this.onlyMidnights &&= !moment.hasClock || MIDNIGHT.test(text);
    if (this.firstNumber && this.firstDate) {
      throw new Refusal(`The times mix dates (${this.firstDate}) with numbers (${this.firstNumber}). Use one kind.`);
    }
    return moment;
  }

  /** Decides what the times that were read stand for, and rewrites them in the units of `Log.time`. */
  settle(times: Float64Array, hasClock: Uint8Array): TimeScale {
    const all = (test: (time: number) => boolean): boolean => times.every((time) => Number.isNaN(time) || test(time));
    const rewrite = (convert: (time: number) => number): void =>
      times.forEach((time, row) => (times[row] = convert(time)));
    const clock = (note?: string): TimeScale => ({
      clockTimes: true,
      daysOnly: this.onlyMidnights || all((time) => time % DAY_MS === 0),
      note,
    });

    const mayCount = (unit: string): boolean => (this.chosenUnit ?? unit) === unit;

    if (this.firstDate) return clock(this.chosenUnit && 'The time unit was ignored, because the times are dates.');
    if (all((time) => time === 0)) {
      times.fill(NaN);
      const note = this.firstNumber && 'Every time is 0, so the log has no times.';
      return { clockTimes: false, daysOnly: false, note };
    }
    if (mayCount('days') && all((time) => !Number.isNaN(compactDay(time)))) {
      rewrite(compactDay);
      return clock('Times were read as dates of the form 20260302.');
    }
    const isDayNumber = (time: number): boolean =>
      this.namedAsDays ? !Number.isNaN(spreadsheetTime(time)) : time >= EARLIEST_LIKELY_DAY && time < LATEST_LIKELY_DAY;
    if (mayCount('days') && all(isDayNumber)) {
      if (this.dayOffsets.size > 1)
        throw new Refusal(
          'Some of these files count their days from 1904, and others from 1900. Format the days as dates.',
        );
      const [dayOffset = 0] = this.dayOffsets;
      times.forEach((days, row) => (hasClock[row] &= Number(!Number.isInteger(days))));
      const stepMs = secondsTellApart(times) ? 1000 : 1;
      rewrite((days) => spreadsheetTime(days + dayOffset, stepMs));
      return clock("Times were read as a spreadsheet's day numbers.");
    }
    for (const [unit, perSecond] of Object.entries({ seconds: 1, milliseconds: 1000 })) {
      if (
        mayCount(unit) &&
        all((time) => time >= EARLIEST_UNIX_SECOND * perSecond && time < LATEST_UNIX_SECOND * perSecond)
      ) {
        rewrite(unixTime);
        return clock(`Times were read as ${unit} since 1970.`);
      }
    }
    return { clockTimes: false, daysOnly: this.namedAsDays && mayCount('days') && all(Number.isInteger) };
  }
}

/** Whether day numbers that differ still do when rounded to seconds. */
function secondsTellApart(days: Float64Array): boolean {
  return days
    .toSorted()
    .every((day, at, sorted) => day === sorted[at - 1] || spreadsheetTime(day) !== spreadsheetTime(sorted[at - 1]));
}

/** Midnight of a day written as 20260302, or NaN. */
export function compactDay(number: number): number {
  if (!Number.isInteger(number) || number < 1970_00_00 || number >= 2100_00_00) return NaN;
  return dayAt(Math.floor(number / 1_00_00), Math.floor(number / 100) % 100, number % 100);
}
