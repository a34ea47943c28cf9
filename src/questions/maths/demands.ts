// What the wording of a question demands of a number: its unit, its form and its rounding.
import { plainNotation } from './notation';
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
  /** Those of "in metres" and "how many seconds". */
  askedUnits: NamedUnit[];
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

const LONGEST_QUESTION = 2000;
const NEAREST = new Map(
  Object.entries({ whole: 0, integer: 0, tenth: 1, hundredth: 2, thousandth: 3, ten: -1, hundred: -2, thousand: -3 }),
);

/** The end of a long question, which is where it says what it wants. */
export const questionText = (question: string): string => plainNotation(question.slice(-LONGEST_QUESTION));

/** Then a rule could check the result, but not the rest of the answer. */
export const asksForWriting = (question: string): boolean =>
  /\b(?:explain|describe|justify|discuss|why|prove|show that|give (?:a|one|your) reasons?)\b/i.test(question);

function roundingIn(question: string): Demands['rounding'] {
  const text = wordsToDigits(question);
  const places = /\b(\d) ?(?:d\.? ?p\b|decimal(?: place)?s?)/i.exec(text)?.[1];
  if (places) return { text: `${places} decimal place${places === '1' ? '' : 's'}`, places: Number(places) };
  const figures = /\b([1-9]) ?(?:s\.? ?f\b|sig)/i.exec(text)?.[1];
  if (figures) return { text: `${figures} significant figure${figures === '1' ? '' : 's'}`, figures: Number(figures) };
  const nearest = /\bnearest (\w+)(?: number)?/i.exec(question);
  return nearest ? { text: `the ${nearest[0]}`, places: NEAREST.get(nearest[1].toLowerCase()) } : undefined;
}

function unitsAfter(lead: RegExp, text: string): NamedUnit[] {
  return [...text.matchAll(lead)].flatMap(({ 0: found, index }) => {
    const [phrase] = text.slice(index + found.length, index + found.length + 60).split(/[,;:?!)]|\.(?: |$)/);
    const { units, unitText } = readSuffix(phrase);
    // "In a" and "to A" name no ampere.
    return /^(?:a|in)$/i.test(unitText) ? [] : units.map((unit) => ({ unit, text: unitText }));
  });
}

export function demandsOf(question: string): Demands {
  const text = questionText(question);
  const hasArithmetic = /\d\)? ?(?:[-+*÷^]|\/| x ) ?\(?\d/.test(text.replace(/[*x] ?10 ?\^ ?-?\d/g, ''));
  return {
    text,
    askedUnits: unitsAfter(
      /\b(?:in|into|to|how many|number of|nearest) (?=[^\d\s])|(?:__|\.\.\.) ?(?![_.])| \((?=\p{L})/giu,
      text,
    ),
    givenUnits: unitsAfter(/\d ?(?=[\p{L}°])|(?=[£$€¥₹])/gu, text.replace(/([£$€¥₹])/g, '$1;')).map(({ unit }) => unit),
    saysToGiveUnit: /\b(?:give|state|include|including|with|show|write|and)\b[^.?]{0,25}\bunits?\b/i.test(text),
    form: (Object.keys(FORMS) as Form[]).find((form) => FORMS[form].test(text)),
    wantsSimplest: /\bsimpl(?:ify|ified|est)|\blowest terms|\breduce\b|\bcancel|\brationali[sz]e/i.test(text),
    rounding: roundingIn(text),
    isExact: hasArithmetic || /\bexact|\bconvert\b|\bas an? (?:decimal|ordinary)/i.test(text),
  };
}
