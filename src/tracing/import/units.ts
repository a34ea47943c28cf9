import { DAY, HOUR } from '../clock';

/** The seconds in each unit of a time or a duration. */
export const SECONDS_IN = { milliseconds: 0.001, seconds: 1, minutes: 60, hours: HOUR, days: DAY, weeks: 7 * DAY };

export type TimeUnit = keyof typeof SECONDS_IN;

export const TIME_UNITS = Object.keys(SECONDS_IN) as TimeUnit[];

const SPELLINGS: Record<TimeUnit, RegExp> = {
  milliseconds: /^(?:ms|msecs?|millis|millisec(?:ond)?s?)$/,
  seconds: /^(?:s|secs?|seconds?)$/,
  minutes: /^(?:mins?|minutes?)$/,
  hours: /^(?:h|hrs?|hours?)$/,
  days: /^days?$/,
  weeks: /^(?:wks?|weeks?)$/,
};

export const unitSpelled = (word: string): TimeUnit | undefined =>
  TIME_UNITS.find((unit) => SPELLINGS[unit].test(word));

export const unitOfLength = (seconds: number): TimeUnit | undefined =>
  TIME_UNITS.find((unit) => SECONDS_IN[unit] === seconds);

/** A heading's unit, and the rest of it run together: "timeTaken (in ms)" gives milliseconds and "timetaken". */
export function splitHeading(heading: string): { unit?: TimeUnit; rest: string } {
  const words =
    heading
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  // Alone, these are more often something else.
  if (/^(?:s|h|min)$/.test(words.join(' '))) return { rest: words.join('') };
  const unit = words.map(unitSpelled).find(Boolean);
  return { unit, rest: words.filter((word) => word !== 'in' && !unitSpelled(word)).join('') };
}
