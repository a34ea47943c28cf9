// One number as it was written: its value, its form, and how precise it claims to be.
import { type Formula, greatestDivisor, nodesOf, valueOf } from './formula';
import { SCALES } from './numerals';
import { readFormula } from './read-formula';

export interface Amount {
  value: number;
  text: string;
  /** `exact` is a surd, a multiple of π or a power. A `calculation` has not been worked out. */
  form: 'decimal' | 'standard' | 'fraction' | 'mixed' | 'exact' | 'calculation';
  /** What its last digit is worth. 0 if it is not in decimals. */
  step: number;
  /** Its fraction cannot be cancelled, its surd cannot be reduced, or its standard form has one digit before the point. */
  isSimplest: boolean;
}

const DECIMAL = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const POWER_OF_TEN = String.raw`e([-+]?\d+)| ?[x*] ?10 ?(?:\^ ?(?:\( ?([-+]?\d+) ?\)|([-+]? ?\d+))|(-\d+))`;
const PLAIN = new RegExp(`^([-+]? ?${DECIMAL})(?:${POWER_OF_TEN})?$`, 'i');
const SCALE = new RegExp(`^ ?(${[...SCALES.keys()].join('|')}|bn)s?\\b`, 'i');

/** The longest start of a text that could be arithmetic. */
const ARITHMETIC = /^(?:[\d.+\-*/÷^()√∛π ]|(?<=\d)e(?=[-+]?\d)|x(?= ?[\d(.])|(?<![a-z])(?:pi|sqrt|root)(?![a-z]))+/i;

const numberOf = (digits: string): number => Number(digits.replaceAll(' ', ''));

function readPlain(text: string): Amount | null {
  const match = PLAIN.exec(text);
  if (!match) return null;
  const [, digits, ...exponents] = match;
  const written = exponents.find(Boolean);
  const exponent = numberOf(written ?? '0');
  const size = Math.abs(numberOf(digits));
  return {
    value: numberOf(`${digits}e${exponent}`),
    text,
    form: written ? 'standard' : 'decimal',
    step: Number(`1e${exponent - (digits.split('.')[1]?.length ?? 0)}`),
    isSimplest: !written || (size >= 1 && size < 10),
  };
}

function readFraction(text: string): Amount | null {
  const match = /^([-+]?) ?(?:(\d+) )?\(?(\d+) ?\/ ?(\d+)\)?$/.exec(text);
  if (!match) return null;
  const [whole, top, bottom] = match.slice(2).map((digits) => Number(digits ?? 0));
  const value = (match[1] === '-' ? -1 : 1) * (whole + top / bottom);
  const isSimplest = greatestDivisor(top, bottom) === 1 && bottom > 1 && !(whole > 0 && top > bottom);
  const form = Number.isInteger(value) ? 'calculation' : whole > 0 ? 'mixed' : 'fraction';
  return { value, text, form, step: 0, isSimplest };
}

const isRoot = (node: Formula): boolean => node.type === 'call' && node.name === 'sqrt';

/** No square is left under a root, and no root below the line. */
function isSimplestSurd(nodes: Formula[]): boolean {
  return nodes.every((node) => {
    if (node.type === 'quotient') return !nodesOf(node.parts[1]).some(isRoot);
    if (node.type !== 'call' || !isRoot(node)) return true;
    const under = valueOf(node.parts[0]);
    for (let side = 2; side <= 100; side++) if (under % side ** 2 === 0) return false;
    return Number.isInteger(under);
  });
}

function readArithmetic(text: string): Amount | null {
  const formula = readFormula(text.replace(/x/gi, '*').replace(/(?<=\d)e([-+]?\d+)/gi, '*10^($1)'), {
    unusual: ['digit'],
  });
  if (!formula) return null;
  const nodes = nodesOf(formula);
  const value = valueOf(formula);
  const isIrrational = !Number.isInteger(value) && nodes.some(({ type }) => type === 'symbol' || type === 'call');
  const isPower = /^\d+ ?\^ ?\(?-?\d+\)?$/.test(text);
  const isSigned = /^\(?-?\d+\)? ?\/ ?\(?-?\d+\)?$|^-\(\d+\/\d+\)$/.test(text) && !Number.isInteger(value);
  const form = isIrrational || isPower ? 'exact' : isSigned ? 'fraction' : 'calculation';
  return { value, text, form, step: 0, isSimplest: form === 'exact' && isSimplestSurd(nodes) };
}

/** 0.333... and "0.3 recurring" are a third. */
function recurring(amount: Amount, mark: string): Amount {
  const decimals = amount.text.split('.')[1] ?? '';
  const repeated = /(\d+?)\1+$/.exec(decimals)?.[1] ?? (mark.includes('..') ? '' : decimals.slice(-1));
  if (!repeated) return amount;
  const tail = (Number(repeated) / (10 ** repeated.length - 1)) * amount.step;
  return { ...amount, value: amount.value + Math.sign(amount.value) * tail, step: 0 };
}

/** The number that the text starts with, and the text after it. */
export function readAmount(text: string): { amount: Amount; rest: string } | null {
  const start = ARITHMETIC.exec(text)?.[0] ?? '';
  let length = start.length;
  while (length > 0 && ' .(/-*'.includes(start[length - 1])) length--;
  const written = start.slice(0, length).replace(/^\(([-+]?[\d.]+)\)$/, '$1');
  const amount = readPlain(written) ?? readFraction(written) ?? readArithmetic(written);
  if (!amount || !Number.isFinite(amount.value)) return null;

  const rest = text.slice(length);
  const scaleWord = SCALE.exec(rest);
  if (scaleWord) {
    const scale = SCALES.get(scaleWord[1].toLowerCase()) ?? 1e9;
    return { amount: scaled(amount, scale, scaleWord[0]), rest: rest.slice(scaleWord[0].length).trim() };
  }
  const mark = /^(?:\.\.\.| ?\(?recurring\)?| ?repeating|r\b|[\u0305\u0307])/i.exec(rest)?.[0];
  if (mark && amount.form === 'decimal' && amount.step < 1) {
    return { amount: recurring(amount, mark), rest: rest.slice(mark.length).trim() };
  }
  return { amount, rest: rest.trim() };
}

export function scaled(amount: Amount, scale: number, word: string): Amount {
  return { ...amount, value: amount.value * scale, step: amount.step * scale, text: amount.text + word };
}
