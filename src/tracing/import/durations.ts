import { parseNumber } from '../../tables/numbers';
import { SECONDS_IN, unitSpelled } from './units';

/** 1:30 and 00:01:30.5, which pandas writes after "0 days". */
const CLOCK = /^(?:(\d+) days?,? )?(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)$/;
/** 90s, "1 min 30 secs" and PT1M30S. */
const AMOUNTS = /^(?:pt)?(?:\d+(?:[.,]\d+)? ?[a-z]+,? ?)+$/;
const AMOUNT = /([\d.,]*\d) ?([a-z]+)/g;

/** The seconds in a duration that spells out its own units, or NaN. */
export function parseSpelledDuration(cell: string): number {
  const text = cell.toLowerCase();
  const clock = CLOCK.exec(text);
  if (clock) {
    const [days, hours, minutes, seconds] = clock.slice(1).map((part) => parseNumber(part ?? '0'));
    return days * SECONDS_IN.days + hours * SECONDS_IN.hours + minutes * SECONDS_IN.minutes + seconds;
  }
  if (!AMOUNTS.test(text)) return NaN;
  let seconds = 0;
  for (const [, amount, word] of text.matchAll(AMOUNT)) {
    const unit = word === 'm' ? 'minutes' : unitSpelled(word);
    seconds += unit ? parseNumber(amount) * SECONDS_IN[unit] : NaN;
  }
  return seconds;
}
