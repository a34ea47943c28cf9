import { isExists } from 'date-fns/isExists';
import { parse } from 'date-fns/parse';
import { Refusal } from '../common/refusal';

export type DateOrder = 'day-first' | 'month-first';

export const DAY_MS = 86_400_000;
/** The day that a spreadsheet numbers 0. */
export const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const CLOCK =
  /(?:^|T|,? +(?:at )?)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;
const MONTH_NAME_PATTERNS = ['d MMMM yy', 'd MMMM yyyy', 'MMMM d yy', 'MMMM d yyyy', 'yyyy MMMM d'];
const CENTURY_REFERENCE = new Date(2020, 0);

export interface ParsedDate {
  /** Milliseconds since 1970. A time without a zone is taken as UTC, so that every machine reads it alike. */
  time: number;
  /** False for a date alone. */
  hasClock: boolean;
}

/**
 * Reads the dates of one column. Whether 03/04/2026 is in March or April is settled by the order given, or by another
 * date that can be read only one way. Call `settle` after the last date.
 */
export class DateReader {
  private readonly days = new Map<string, number>();
  private evidence?: { order: DateOrder; example: string };
  private firstAmbiguous?: string;

  constructor(private readonly givenOrder?: DateOrder) {}

  /** Null if the text is not a date. `place` says where it is, as in "line 3 of marks.csv". */
  read(text: string, place: () => string): ParsedDate | null {
    // Full-width digits, and the narrow space that some systems put before PM.
    const plain = /[^ -~]/.test(text) ? text.normalize('NFKC') : text;
    const clock = CLOCK.exec(plain);
    const dayText = clock ? plain.slice(0, clock.index) : plain;
    let day = this.days.get(dayText);
    if (day === undefined) {
      day = this.readDay(dayText, `"${text}" on ${place()}`);
      // A copy, because a slice would keep its whole chunk of the file in memory.
      this.days.set(structuredClone(dayText), day);
    }
    const time = day + (clock ? sinceMidnight(clock) : 0);
    return Number.isNaN(time) ? null : { time, hasClock: clock !== null };
  }

  /** The order that the dates themselves showed, if any. `misread` says that earlier dates were read the other way. */
  settle(): { order: DateOrder; example: string; misread: boolean } | null {
    if (this.evidence) {
      return { ...this.evidence, misread: this.evidence.order === 'month-first' && this.firstAmbiguous !== undefined };
    }
    if (this.firstAmbiguous === undefined) return null;
    throw new Refusal(
      `The date ${this.firstAmbiguous} could have the day or the month first. Choose the date order: day-first or month-first.`,
    );
  }

  private readDay(text: string, example: string): number {
    const yearFirst = YEAR_FIRST.exec(text);
    if (yearFirst) return dayAt(Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3]));
    const yearLast = YEAR_LAST.exec(text);
    if (!yearLast) return readDayWithMonthName(text);

    const first = Number(yearLast[1]);
    const second = Number(yearLast[3]);
    const year = parse(yearLast[4], 'y'.repeat(yearLast[4].length), CENTURY_REFERENCE).getFullYear();
    const dayBy = { 'day-first': dayAt(year, second, first), 'month-first': dayAt(year, first, second) };
    if (this.givenOrder) return dayBy[this.givenOrder];
    const possible = (['day-first', 'month-first'] as const).filter((order) => !Number.isNaN(dayBy[order]));
    if (possible.length === 0 || first === second) return dayBy['day-first'];
    // No country writes the month first with dots.
    if (possible.length === 1 || yearLast[2] === '.') this.observe(possible[0], example);
    else if (!this.evidence) this.firstAmbiguous ??= example;
    return dayBy[this.evidence?.order ?? 'day-first'];
  }

  private observe(order: DateOrder, example: string): void {
    this.evidence ??= { order, example };
    if (this.evidence.order === order) return;
    throw new Refusal(
      `The date ${example} is ${order}, but ${this.evidence.example} is ${this.evidence.order}. Write all dates one way.`,
    );
  }
}

/** Midnight UTC of a day in the calendar, or NaN if there is no such day. */
export function dayAt(year: number, month: number, day: number): number {
  return isExists(year, month - 1, day) ? Date.UTC(year, month - 1, day) : NaN;
}

/** The time of a spreadsheet's day number, to the nearest second by default, or NaN outside the years 1982 to 2091. */
export function spreadsheetTime(days: number, stepMs = 1000): number {
  if (!(days >= 30_000 && days < 70_000)) return NaN;
  return SPREADSHEET_EPOCH + Math.round((days * DAY_MS) / stepMs) * stepMs;
}

function readDayWithMonthName(text: string): number {
  const words = text
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|[-/.,\s]/gi, ' ')
    .replace(/\bsept\b/i, 'Sep')
    .replace(/ +/g, ' ')
    .trim();
  const date = MONTH_NAME_PATTERNS.map((pattern) => parse(words, pattern, CENTURY_REFERENCE)).find(
    (candidate) => candidate.getFullYear() >= 1000,
  );
  return date ? dayAt(date.getFullYear(), date.getMonth() + 1, date.getDate()) : NaN;
}

function sinceMidnight(clock: RegExpExecArray): number {
  const [, hourText, minutes, secondText = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = clock;
  const seconds = Number(secondText.replace(',', '.'));
  if (Number(hourText) > (half ? 12 : 23) || Number(minutes) > 59 || seconds >= 61) return NaN;
  const hours = half ? (Number(hourText) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hourText);
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (hours * 60 + Number(minutes) - zone) * 60_000 + Math.round(seconds * 1000);
}
