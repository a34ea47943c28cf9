// Finds the results in an answer, among its working and its sentences.
import { splitOutsideBrackets, THEREFORE } from './notation';
import type { Quantity, QuantityReader } from './quantity';

export interface Result {
  /** Null if it cannot be read. */
  quantity: Quantity | null;
  /** The x of "x = 3", in lower case. */
  label: string | null;
  /** It is said of something such as 2x, so it is only a step towards the result. */
  isStep: boolean;
  /** The earlier sides of "36/3 = 12 m/s = 43.2 km/h". */
  working: string[];
  followsOr: boolean;
}

const HAS_NUMBER = /\d|π|\bpi\b/i;
const SEPARATOR =
  /,? ?\b(?:or|and)\b(?<!\b(?:h|hours?|hrs?|minutes?|mins?) and)|[;,&]|\.(?= \p{L})(?<!approx\.|\.\.)|(?<== ?-?[\d./]+) (?=[a-z] ?=)/giu;
const ROUNDING_NOTE =
  /[(,]? ?(?:\b(?:correct|rounded) )?(?:\bto )?(?:(?<![\d.])\d ?(?:d\.? ?p|s\.? ?f|sig(?:nificant|\.)? ?fig(?:ure)?s?|decimal places?)\b\.?|\b(?:the )?nearest \w+(?: number)?)\)?/gi;

/** Without any reason that is given for the result, and any working that leads up to it. */
function conclusionOf(text: string): string {
  const [claim] = text.split(/\b(?:because|since|as(?= (?:\d|it|there|they|you)))\b/i);
  const stages = (HAS_NUMBER.test(claim) ? claim : text).split(THEREFORE);
  return stages.findLast((stage) => HAS_NUMBER.test(stage)) ?? '';
}

function resultOf(clause: string, after: string, read: QuantityReader): Result {
  const sides = clause
    .split(/[=≈]|(?<=\d.*) (?:is|are|equals|makes|is equal to) (?=(?:about )?[-£$€]?\d)/)
    .map((side) => side.trim());
  // "3 = x" is "x = 3".
  if (sides.length === 2 && /^\p{L}$/u.test(sides[1]) && sides[1] !== 'π') sides.reverse();
  const last = sides.pop() ?? '';
  const [first = ''] = sides;
  const isName = /^\p{L}[\p{L} '_:]*(?:\d|\([\p{L}\d' ]+\))?$/u.test(first);
  const hasUnknown = /(?:^|[-+*/(√] ?|^\d+)[a-z](?![a-z]| ?\d)/i.test(first.replace(/\d ?[a-z]+\/[a-z]+/gi, '1'));
  const isArithmeticOnUnits = /\d ?[a-z]+ ?[*/÷] ?\d+ ?[a-z]/i.test(first);
  const quantity = read(last);
  if (quantity && isName) quantity.before.unshift(...first.toLowerCase().split(' ').slice(0, -1), 'is');
  return {
    quantity,
    label: isName
      ? first
          .toLowerCase()
          .replace(/^.* /, '')
          .replace(/^x_?\d$/, 'x')
      : null,
    isStep: !isName && hasUnknown && /[\dxy]|^-/.test(first) && !isArithmeticOnUnits && !quantity?.units.length,
    working: sides.slice(isName ? 1 : 0),
    followsOr: /or/i.test(after),
  };
}

/** "x = ±3" and "2 ± √3" are two results each. */
function bothSigns(clause: string): string[] {
  return clause.includes('±') ? [clause.replaceAll('±', '+'), clause.replaceAll('±', '-')] : [clause];
}

/** Each clause that holds a number, in order. A closing remark in brackets, as in "0.75 (3/4)", is given apart. */
export function resultsIn(text: string, read: QuantityReader): { results: Result[]; remarks: string[] } {
  const remarks: string[] = [];
  const conclusion = conclusionOf(text.replace(ROUNDING_NOTE, ' '))
    .replace(/(?<=[\p{L}\d%°])(?<!\b(?:is|are|x|sqrt|or|and)) \(([^()]*\d[^()]*)\)[.! ]*$/u, (_, remark: string) => {
      remarks.push(remark);
      return '';
    })
    .replace(/(?<!\.)[.!?]$|!+$/, '');
  const clauses: { part: string; after: string }[] = [];
  for (const clause of splitOutsideBrackets(conclusion, SEPARATOR)) {
    const last = clauses.at(-1);
    if (HAS_NUMBER.test(clause.part)) clauses.push(clause);
    // The words of "5 N, to the left" and "12 or more" belong to the number.
    else if (last && !clause.part.includes('=')) last.part += ` ${clause.after.replace(/[^a-z]/gi, '')} ${clause.part}`;
  }
  const results = clauses.flatMap(({ part, after }) =>
    bothSigns(part).map((clause, place) => resultOf(clause, place > 0 ? 'or' : after, read)),
  );
  return { results, remarks };
}

/** Without the earlier clauses that only lead to the last, as in "d = 36, t = 3, v = 12" and "4x = 3; x = 3/4". */
export function withoutWorking(results: Result[], wantsSeveral: boolean): Result[] {
  const last = results.at(-1);
  return results.filter((result, place) => {
    if (result === last || results[place + 1].followsOr) return true;
    const { quantity, label, isStep, working } = result;
    if (isStep || ((label !== null || working.length > 0) && (!quantity || quantity.form === 'calculation')))
      return false;
    if (wantsSeveral) return true;
    if (label === null) return working.length === 0 && quantity?.form !== 'calculation';
    return label === last?.label;
  });
}
