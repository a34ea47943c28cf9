import { type DateOrder, DateReader, spreadsheetTime } from '../../tables/dates';
import { parseNumber } from '../../tables/numbers';
import type { Attempt } from '../format';
import { plainTimes } from './worded-times';

/** No country writes the month first with dots. */
const DOTTED = /^\d\d?\. ?\d\d?\./;

interface AttemptTimes {
  /** For each attempt. Null where it has none that can be read. */
  times: (number | null)[];
  /** False if the times are good enough only to put attempts in order. */
  certain: boolean;
  notes: string[];
}

/** Reads the times of one file's attempts. A time that cannot be read gives a note, and never a refusal. */
export function readAttemptTimes(attempts: Pick<Attempt, 'time'>[], file: string, dayOffset = 0): AttemptTimes {
  const texts = attempts.map(({ time = '' }) => time.trim());
  // Loading every language takes a moment, and most files are in English.
  const english = new DateReader('day-first');
  const plain = texts.every((text) => text === '' || english.read(text, () => file)) ? texts : plainTimes(texts);
  const timesIn = (order: DateOrder): (number | null)[] => {
    const reader = new DateReader(order);
    return plain.map((text) => {
      const time = reader.read(text, () => file)?.time ?? spreadsheetTime(parseNumber(text) + dayOffset);
      return Number.isNaN(time) ? null : time;
    });
  };
  const dayFirst = timesIn('day-first');
  const monthFirst = timesIn('month-first');
  const known = (times: (number | null)[]): number[] => times.filter((time) => time !== null);
  const span = (times: (number | null)[]): number => {
    const sorted = known(times).sort((a, b) => a - b);
    return sorted[sorted.length - 1] - sorted[0];
  };
  const dayFirstLead = known(dayFirst).length - known(monthFirst).length;
  const differing = texts.find((_, at) => dayFirst[at] !== monthFirst[at] && !DOTTED.test(plain[at]));
  if (dayFirstLead === 0 && differing !== undefined) {
    return {
      // The order with the shorter span is likelier, since a class hands in its work over days and not months.
      times: span(monthFirst) < span(dayFirst) ? monthFirst : dayFirst,
      certain: false,
      notes: [`The times in ${file} are not kept, because "${differing}" could have the day or the month first.`],
    };
  }
  const times = dayFirstLead < 0 ? monthFirst : dayFirst;
  const unread = texts.find((text, at) => /\p{Nd}/u.test(text) && times[at] === null);
  const notes = unread ? [`Times such as "${unread}" in ${file} cannot be read, and are not kept.`] : [];
  return { times, certain: true, notes };
}
