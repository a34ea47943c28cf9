// What the wording of a question demands of a number: its unit, its form and its rounding.
import { questionText } from './notation';
import { wordsToDigits } from './numerals';
import { readSuffix } from './read-unit';
import type { Unit } from './units';

export type Form = keyof typeof FORMS;

export interface NamedUnit {
  unit: Unit;
  text: string;
}

export interface Demands {
  /** The question, in plain notation. */
  text: string;
  /** Those of "how many seconds" and "in metres", the surest first. */
  askedUnits: NamedUnit[];
  /** Those that it says to convert to, or to give the answer in. */
  requiredUnits: Unit[];
  /** Those of the numbers that it gives. */
  givenUnits: Unit[];
  saysToGiveUnit: boolean;
  form?: Form;
  wantsSimplest: boolean;
  rounding?: { text: string; places?: number; figures?: number };
  /** It is pure arithmetic, where a rounded result is not the result. */
  isExact: boolean;
}

const FORMS = {
  'a mixed number': /\b(?:as|to|into) a mixed (?:number|fraction)/i,
  'an improper fraction': /\b(?:as|to|into) an? (?:improper|top.heavy) fraction/i,
  'a fraction': /\b(?:as|to|into) a (?:\w+ )?fraction|\bwhat fraction/i,
  'a decimal': /\b(?:as|to|into) (?:an? )?(?:decimal(?! place)|ordinary number)|\bin (?:full|decimal form)/i,
  'a percentage': /\b(?:as|to|into) a percent|\bwhat percent/i,
  'standard form': /\b(?:in|to|into|using) (?:standard (?:index )?form|scientific notation)/i,
  'an exact value':
    /\bin terms of (?:π|pi)|\bsurd|\bexact (?:value|form|answer)|\bas a (?:single )?power|\bindex form/i,
};

/** The "in" of "Find its length in metres", and not that of "The ruler is marked in metres". */
const ORDER_FOR_UNIT =
  /\b(?:in|into|to) (?=[^\d\s])(?<=\b(?:give|write|state|express|change|answers?|calculate|find|work out|determine|what|how)\b(?:[^.?]|\.\d){0,120})/gi;

const NEAREST = new Map(
  Object.entries({ whole: 0, integer: 0, tenth: 1, hundredth: 2, thousandth: 3, ten: -1, hundred: -2, thousand: -3 }),
);

function roundingIn(question: string): Demands['rounding'] {
  const text = wordsToDigits(question);
  const places = /\b(\d) ?(?:d\.? ?p\b|decimal(?: place)?s?)/i.exec(text)?.[1];
  if (places) return { text: `${places} decimal place${places === '1' ? '' : 's'}`, places: Number(places) };
  const figures = /\b([1-9]) ?(?:s\.? ?f\b|sig(?:nificant|\b|fig))/i.exec(text)?.[1];
  if (figures) return { text: `${figures} significant figure${figures === '1' ? '' : 's'}`, figures: Number(figures) };
  const nearest = /\bnearest (\w+)(?: number)?/i.exec(question);
  return nearest ? { text: `the ${nearest[0]}`, places: NEAREST.get(nearest[1].toLowerCase()) } : undefined;
}

function unitsAfter(lead: RegExp, text: string): NamedUnit[] {
  return [...text.matchAll(lead)].flatMap(({ 0: found, index }) => {
    const [phrase] = text.slice(index + found.length, index + found.length + 60).split(/[,;:?!)]|\.(?: |$)/);
    const { units, unitText } = readSuffix(phrase);
    // "In a" and "to A" name no ampere.
    return /^(?:an?\b|in$)/i.test(unitText) ? [] : units.map((unit) => ({ unit, text: unitText }));
  });
}

export function demandsOf(question: string): Demands {
  const text = questionText(question);
  const hasArithmetic = /\d\)? ?(?:[-+*÷^/]| x ) ?\(?\d/.test(text.replace(/[*x] ?10 ?\^ ?-?\d/g, ''));
  const form = (Object.keys(FORMS) as Form[]).find((each) => FORMS[each].test(text));
  const counted = unitsAfter(/\b(?:how many|number of) /gi, text);
  const named = unitsAfter(/\b(?:in|into|to|nearest) (?=[^\d\s])|(?:__|\.\.\.) ?(?![_.])| \((?=[\p{L}°%£$€])/giu, text);
  const given = unitsAfter(/\d ?(?=[\p{L}°])|(?=[£$€¥₹])/gu, text.replace(/[£$€¥₹]/g, '$&;'));
  const age = unitsAfter(/\bhow old\b/gi, text.replace(/\bhow old\b/i, '$& years;'));
  const askedUnits = [...counted, ...age, ...named.reverse()];
  const required = /\bconvert/i.test(text) ? askedUnits : unitsAfter(ORDER_FOR_UNIT, text);
  return {
    text,
    askedUnits,
    requiredUnits: required.map(({ unit }) => unit),
    givenUnits: given.map(({ unit }) => unit),
    saysToGiveUnit:
      /\b(?:give|state|include|including|with|show|write|and)\b[^.?\d]{0,25}\b(?:unit\b|units(?! (?:of|are|sold)))/i.test(
        text,
      ),
    form,
    wantsSimplest: /\bsimpl(?:ify|ified|est)|\blowest terms|\breduce\b|\bcancel|\brationali[sz]e/i.test(text),
    rounding: roundingIn(text),
    isExact:
      hasArithmetic ||
      /\bexact|\bconvert\b|\bsolve\b/i.test(text) ||
      (form !== undefined && /^(?:write|express|change)/i.test(text)),
  };
}
