import { DateReader, spreadsheetTime } from '../tables/dates';
import { parseNumber } from '../tables/numbers';
import type { Attempt } from './format';

/** No country writes the month first with dots. */
const DOTTED = /^\d\d?\. ?\d\d?\./;

const LANGUAGES = ['de', 'fr', 'es', 'pt', 'it', 'nl'];
/** As in "Dienstag, 10. März 2026" and "10 de marzo de 2026". */
const WORDED_DAY = /^\D*(\d\d?)\.? (?:de )?(\p{L}+) (?:de )?(\d{4})/u;
/** Google Forms may name the zone. Its offset is the same for the whole class, so the order stands without it. */
const ZONE_NAME = / (?!GMT)[A-Z]{2,3}T$/;

let monthNumbers: Map<string, number> | undefined;

function monthNumber(word: string): number | undefined {
  monthNumbers ??= new Map(
    LANGUAGES.flatMap((language) => {
      const names = new Intl.DateTimeFormat(language, { month: 'long' });
      return Array.from({ length: 12 }, (_, month) => [names.format(new Date(2000, month)).toLowerCase(), month + 1]);
    }),
  );
  return monthNumbers.get(word.toLowerCase());
}

function plainTime(text: string): string {
  return text
    .replace(ZONE_NAME, '')
    .replace(/([ap])\.\sm\./, '$1m')
    .replace(WORDED_DAY, (written, day, word, year) => {
      const month = monthNumber(word);
      return month ? `${year}-${month}-${day}` : written;
    });
}

export interface AttemptTimes {
  /** For each attempt. Null where it has none that can be read. */
  times: (number | null)[];
  /** False if the times are good enough only to put attempts in order. */
  certain: boolean;
  notes: string[];
}

/** A date that cannot be read is no reason to refuse the answers. */
export function readAttemptTimes(attempts: Attempt[], file: string): AttemptTimes {
  const texts = attempts.map(({ time = '' }) => time.trim());
  const [dayFirst, monthFirst] = (['day-first', 'month-first'] as const).map((order) => {
    const reader = new DateReader(order);
    return texts.map((text) => {
      const time = reader.read(plainTime(text), () => file)?.time ?? spreadsheetTime(parseNumber(text));
      return Number.isNaN(time) ? null : time;
    });
  });
  const known = (times: (number | null)[]): number[] => times.filter((time) => time !== null);
  const span = (times: (number | null)[]): number => {
    const sorted = known(times).sort((a, b) => a - b);
    return sorted[sorted.length - 1] - sorted[0];
  };
  const lead = known(dayFirst).length - known(monthFirst).length;
  const differing = texts.find((text, at) => dayFirst[at] !== monthFirst[at] && !DOTTED.test(text));
  if (lead === 0 && differing !== undefined) {
    return {
      // A class hands in its work over days, not months.
      times: span(monthFirst) < span(dayFirst) ? monthFirst : dayFirst,
      certain: false,
      notes: [`The times in ${file} are not kept, because "${differing}" could have the day or the month first.`],
    };
  }
  const times = lead < 0 ? monthFirst : dayFirst;
  const unread = texts.find((text, at) => /\d/.test(text) && times[at] === null);
  const notes = unread ? [`Times such as "${unread}" in ${file} cannot be read, and are not kept.`] : [];
  return { times, certain: true, notes };
}
