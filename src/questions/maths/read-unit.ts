// Reads a unit that is made of others, such as "m s^-1", "J/kg°C" or "metres per second squared".
import { isSameDimension, NO_UNIT, type Unit, unitsCalled } from './units';

const MOST_PARTS = 5;
const MOST_READINGS = 24;

/** The symbols that people run together, as in "kgm/s" and "moldm-3". */
const JOINABLE = 'kg g mol dm cm km m s h N kN kJ J K °C kW W A V L Ω Pa C'.split(' ');

const PART = /(\/)|([\p{L}°%£$€¥₹¢]+)(?: ?\^ ?\(?(-?\d)\)?|( ?-\d|\d))?|[-*.() ]/uy;

function times(one: Unit, other: Unit, power: number): Unit {
  if (one === NO_UNIT && power === 1) return other;
  return {
    size: one.size * other.size ** power,
    powers: one.powers.map((own, base) => own + other.powers[base] * power),
  };
}

/** The power belongs to the last symbol of the word, and `side` is -1 below the line. */
function readWord(word: string, power: number, side: number, ignoreCase: boolean, depth = 1): Unit[] {
  const whole = unitsCalled(word, ignoreCase).map((unit) => times(NO_UNIT, unit, power * side));
  const isMetresPerSecond = word === 'ms' && power < 0;
  if (depth === 3 || (whole.length > 0 && !ignoreCase && !isMetresPerSecond)) return whole;
  const joined = JOINABLE.flatMap((symbol) => {
    const start = word.slice(0, symbol.length);
    const rest = word.slice(symbol.length);
    if (!rest || rest === start || (ignoreCase ? start.toLowerCase() !== symbol.toLowerCase() : start !== symbol))
      return [];
    const first = times(NO_UNIT, unitsCalled(symbol, false)[0], side);
    return readWord(rest, power, side, ignoreCase, depth + 1).map((unit) => times(first, unit, 1));
  });
  // "ms-1" is metres per second far more often than it is per millisecond, and "kms" is kilometres.
  if (isMetresPerSecond) return [...joined, ...whole];
  const isPlural = /^[kcm]ms$/i.test(word) && power === 1;
  return isPlural ? readWord(word.slice(0, 2), power, side, ignoreCase) : [...whole, ...joined];
}

const inSymbols = (text: string): string =>
  text
    .replace(/\bper ?cent\b/gi, '%')
    .replace(/(?:°|\bdeg(?:rees?)?) ?(?=celsius|celcius|centigrade|fahrenheit|kelvin)/gi, '')
    .replace(/(?:°|\bdeg(?:rees?)?) ?([cfk])\b/gi, (_, scale: string) => `°${scale.toUpperCase()}`)
    .replace(/\b(light|electron|kilo|mega|milli|centi|micro|nano)[ -](?=\p{L}{3})/giu, '$1')
    .replace(/^k (?=ohm|Ω)/i, 'k')
    .replace(/^(?:beats|breaths|bubbles|counts|cycles|decays|revs?|revolutions|times|waves)(?= ?\/| per | an? )/i, '')
    .replace(/\b(?:per|pro|por|par)\b|\b(?:an?|each|every)(?= (?:second|minute|hour|day|week|month|year)$)/gi, '/')
    .replace(/\b(?:square |sq\.? ?(?!u))(\p{L}+)/giu, '$1^2')
    .replace(/\bcubic (\p{L}+)/giu, '$1^3')
    .replace(/ (?:squared?|sq)\b/gi, '^2')
    .replace(/ cubed\b/gi, '^3');

/** Every way to read the whole text as a unit, the likeliest first. All that follows a slash divides. */
export function readUnit(typed: string, ignoreCase = false): Unit[] {
  const text = inSymbols(typed);
  let readings = [NO_UNIT];
  let parts = 0;
  let side = 1;
  let isAfterSlash = false;
  for (let at = 0; at < text.length; at = PART.lastIndex) {
    PART.lastIndex = at;
    const match = PART.exec(text);
    if (!match) return [];
    const [, slash, word, marked, bare] = match;
    if (slash) side = -1;
    isAfterSlash ||= Boolean(slash);
    if (!word) continue;
    // In "5 m in total", "in" is no inch.
    if (++parts > MOST_PARTS || (word === 'in' && parts > 1 && !isAfterSlash)) return [];
    isAfterSlash = false;
    const units = readWord(word, Number(marked ?? bare ?? 1), side, ignoreCase);
    if (units.length === 0) return [];
    readings = readings.flatMap((unit) => units.map((next) => times(unit, next, 1))).slice(0, MOST_READINGS);
  }
  return parts > 0 && !isAfterSlash ? readings : [];
}

/** The words after a number. */
export interface Suffix {
  /** What the unit may be. Empty if there is none. */
  units: Unit[];
  unitText: string;
  /** As typed it is another unit, which differs only in its capitals: nm for Nm. */
  isMiscased: boolean;
  /** What follows the unit. */
  rest: string;
}

/** The longest unit that the text starts with. The unit that is `expected` settles which reading is meant. */
export function readSuffix(text: string, expected?: Unit): Suffix {
  const words = text.match(/\S+/g) ?? [];
  const fits = (unit: Unit): boolean => expected !== undefined && isSameDimension(unit, expected);
  for (let count = Math.min(words.length, 8); count > 0; count--) {
    const unitText = words.slice(0, count).join(' ');
    const suffix = { unitText, isMiscased: false, rest: words.slice(count).join(' ') };
    if (/^(?:in|of|a|at|as|am|pm)$/i.test(unitText) && suffix.rest && !readUnit(unitText).some(fits)) break;
    const exact = readUnit(unitText);
    if (exact.some(fits)) return { ...suffix, units: exact.filter(fits) };
    const loose = readUnit(unitText, true);
    if (loose.some(fits)) {
      const isOtherUnit = unitText === 'Nm' || unitsCalled(unitText, false).length > 0;
      const isMiscased = isOtherUnit && unitText.length > 1 && unitText !== unitText.toUpperCase();
      return { ...suffix, units: loose.filter(fits), isMiscased };
    }
    if (exact.length > 0) return { ...suffix, units: exact };
    // Many ordinary words spell a product of symbols if case is ignored.
    const isSurelyUnit = unitText.includes('/') || unitsCalled(unitText, true).length > 0;
    if (isSurelyUnit && loose.length > 0) return { ...suffix, units: loose };
  }
  return { units: [], unitText: '', isMiscased: false, rest: text };
}
