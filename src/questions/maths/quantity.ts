// A number with its unit and the words around it: "about 12 m/s north".
import { remembered } from '../terms/remembered';
import { type Amount, readAmount, scaled } from './amount';
import { readSuffix, type Suffix } from './read-unit';
import { convert, isSameDimension, type Unit } from './units';

export interface Quantity extends Amount, Omit<Suffix, 'rest'> {
  /** The number and unit as typed, for a reason to quote. */
  shown: string;
  /** The words before the number and after the unit, in lower case. */
  before: string[];
  after: string[];
}

const NUMBER_START = /(?:[-+] ?)?(?:[£$€¥₹] ?-?)?(?:\(-?)*(?:(?<![\p{L}_^\d])\d|\.\d|[√∛π]|\bpi\b|\bsqrt)/iu;
const SHORT_SCALES = new Map(Object.entries({ k: 1e3, m: 1e6, b: 1e9 }));

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}']+|[^\s.,:;!?"()~-]/gu) ?? [];

export type QuantityReader = (text: string) => Quantity | null;

/** The reader remembers each unit that it has read, since a class repeats few. */
export function quantityReader(expected?: Unit): QuantityReader {
  const suffixOf = remembered((text) => readSuffix(text, expected));

  function readFrom(text: string): Quantity | null {
    const [, sign = '', currency = '', unsigned = text] = /^([-+]?) ?([£$€¥₹]) ?(.*)/.exec(text) ?? [];
    const read = readAmount(sign + unsigned);
    if (!read) return null;
    let { amount, rest } = read;
    const mayBeScale = currency || (!expected && /^[\d.]+k\b/.test(text));
    const shortScale = mayBeScale && SHORT_SCALES.get(/^\w\b/.exec(rest)?.[0].toLowerCase() ?? '');
    if (shortScale) {
      amount = scaled(amount, shortScale, rest[0]);
      rest = rest.slice(1);
    }
    // "£4.50p" and "$5 dollars" name the currency twice.
    if (currency) rest = `${currency} ${rest.replace(/^ ?(?:p|pounds?|dollars?|euros?|usd)\b/i, '')}`;

    // In "1h30min" the unit ends where the next number starts.
    const next = /^(\p{L}+) ?(?:and )?(\d.*\p{L}.*)$/u.exec(rest);
    const sum = next && withSmallerPart(amount, next[1], next[2]);
    if (sum) return sum;
    const { units, unitText, isMiscased, rest: words } = suffixOf(rest);
    const shown = currency
      ? currency + amount.text
      : amount.text.replaceAll('*', '×') + (['', '%', '°'].includes(unitText) ? '' : ' ') + unitText;
    // Spreading the two objects would take a fifth of the rule's time.
    return Object.assign(amount, { units, unitText, isMiscased, shown, before: [], after: wordsOf(words) });
  }

  /** "1 hour 30 minutes", in the smaller unit. */
  function withSmallerPart(amount: Amount, unitText: string, remainder: string): Quantity | null {
    const [larger] = suffixOf(unitText).units;
    const part = larger && readFrom(remainder);
    const smaller = part?.units[0];
    if (!part || !smaller || !isSameDimension(larger, smaller) || smaller.size >= larger.size) return null;
    const value = convert(amount.value, larger, smaller) + (amount.value < 0 ? -part.value : part.value);
    return { ...part, value, shown: `${amount.text} ${unitText} ${part.shown}` };
  }

  return (text) => {
    const start = text.search(NUMBER_START);
    // The sign in "a + 2", "carbon-14" and "speed - 12" may not be the number's own.
    const isJoiningSign = start > 0 && /^[^=]*\p{L}(?<!\bis)(?:[-+]| [-+] )/u.test(text.slice(0, start + 2));
    const quantity = start < 0 || (isJoiningSign && '-+'.includes(text[start])) ? null : readFrom(text.slice(start));
    if (quantity && start > 0) quantity.before = wordsOf(text.slice(0, start));
    return quantity;
  };
}
