// The words around a number, which may leave it as it is ("the speed is"), or change it ("not", "more than", "left").
import type { Ruling } from '../types';
import { type Quantity, wordsOf } from './quantity';
import { unsure, wrong } from './rulings';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const HARMLESS =
  setOf(`a an the it its it's is are was were be been will would should must i i'm we you he she they there
  there's that that's this which my his her their answer ans result solution solutions value total final think got get gets
  believe about approx approximately around roughly exactly only just equal equals to of in at on for by with has have had
  makes make takes took needs need costs cost comes altogether overall each all long tall high wide deep away old units unit
  times year moves travels weighs goes either both ish maybe probably es son ist sind`);
const COPULAS = setOf(`is are was were be equals`);
const NEGATIONS = setOf(`not isn't isnt never no cannot can't aren't wasn't doesn't except ≠`);
const STRICT_BOUNDS = /[<>]|\b(?:(?:more|less|fewer|greater|bigger|smaller|higher|lower) than|^(?:over|under))\b/;
const CHANGERS =
  setOf(`half twice double triple square squared cube cubed root factorial reciprocal inverse minus negative
  plus pair pairs dozen least most up over under above below before after between than more less fewer almost nearly per
  log ln sin cos tan hundreds tens tenths hundredths thousandths ≤ ≥`);

/** Each direction's words, beside those of its opposite. The second may stand for a minus sign. */
const OPPOSITES = [
  ['right rightwards', 'left leftwards'],
  ['up upward upwards', 'down downward downwards'],
  ['north northwards', 'south southwards'],
  ['east eastwards', 'west westwards'],
  ['forward forwards', 'backward backwards'],
  ['clockwise', 'anticlockwise counterclockwise anti counter'],
  [
    'increase increases increased rise rises rose more higher',
    'decrease decreases decreased fall falls fell drop drops less lower reduction deceleration',
  ],
  ['profit gain', 'loss'],
  ['surplus', 'deficit shortage'],
  ['above', 'below'],
  ['ad ce', 'bc bce'],
  ['absorbed endothermic', 'released exothermic'],
];
const DIRECTIONS = new Map(
  OPPOSITES.flatMap((pair, axis) =>
    pair.flatMap((words, side) => words.split(' ').map((word) => [word, (axis + 1) * (side ? -1 : 1)] as const)),
  ),
);

const singular = (word: string): string => word.replace(/(?<=..)(?:'s|ing|ed|es|e|s)$/, '');
const wordsAround = ({ before, after }: Quantity): string[] => [...before, ...after];
const directionsOf = (words: string[]): number[] => words.flatMap((word) => DIRECTIONS.get(word) ?? []);

export const hasDirection = (quantity: Quantity): boolean => directionsOf(wordsAround(quantity)).length > 0;

/** Whether a word such as "pairs" or "half" may make a different number the right one. */
export const mayChangeValue = (quantity: Quantity): boolean =>
  quantity.after.some((word) => /^(?:pairs?|dozen|squared|cubed|k|m|\w+ths|[^\p{L}])$/u.test(word)) ||
  quantity.before.some((word) => /^(?:half|twice|double|log|ln|sin|cos|tan|[^\p{L}<>≤≥])$/u.test(word));

/** Whether a reference is a number with a few plain words, and not a sentence that holds one. */
export function isPlainlyWorded({ before, after }: Quantity): boolean {
  const isLeadIn = before.length <= 4 && COPULAS.has(before.at(-1) ?? '') && !before.some((word) => CHANGERS.has(word));
  const isPlain = before.every((word) => HARMLESS.has(word) || DIRECTIONS.has(word));
  const nouns = after.filter((word) => !HARMLESS.has(word) && !DIRECTIONS.has(word));
  return (
    (isLeadIn || isPlain) && after.length <= 3 && nouns.length <= 2 && nouns.every((word) => /^\p{L}{2,}$/u.test(word))
  );
}

/** Given an answer whose number is right, this says what its words take away, if anything. */
export function wordsChecker(question: string, reference: Quantity): (answer: Quantity) => Ruling | null {
  const ownWords = wordsAround(reference);
  const questionWords = wordsOf(question);
  const familiar = new Set([...questionWords, ...ownWords].filter((word) => /^\p{L}{2}/u.test(word)).map(singular));
  const wanted = directionsOf(ownWords);
  const asked = directionsOf(questionWords);
  const nouns = reference.after.filter((word) => !HARMLESS.has(word) && !DIRECTIONS.has(word)).map(singular);
  const counted = /\b(?:how many|number of) (\p{L}+)/iu.exec(question)?.[1].toLowerCase();

  function checkDirection(given: number[]): Ruling | null {
    if (wanted.some((way) => given.includes(-way) && !wanted.includes(-way)))
      return wrong('It has the opposite direction.');
    const isImplied = (way: number): boolean =>
      (asked.includes(way) && !asked.includes(-way)) || way === DIRECTIONS.get('ad');
    if (wanted.some((way) => !given.includes(way) && !isImplied(way))) {
      return unsure('The number is right, but the direction is left out.');
    }
    const isDoubtful = (way: number): boolean =>
      !wanted.includes(way) && !isImplied(way) && (way < 0 || asked.includes(-way));
    return given.some(isDoubtful) ? unsure('The number is right, but it adds a direction.') : null;
  }

  return (answer) => {
    const { before, after } = answer;
    // "3 left" is a remainder, unless the question is about directions.
    const isRemainder = (word: string): boolean => word === 'left' && answer.units.length === 0 && wanted.length === 0;
    const words = wordsAround(answer).filter((word) => !isRemainder(word));
    if (NEGATIONS.has(before.at(-1) ?? '')) return wrong(`It says that it is not ${answer.shown}.`);
    if (words.some((word) => NEGATIONS.has(word))) return unsure('It has the right number, but denies something.');
    if (STRICT_BOUNDS.test(before.slice(-2).join(' '))) return wrong('It gives a bound, and not the number.');
    const isChanged = /\b(?:up to|or)\b/.test(words.join(' '));
    const changer = words.find(
      (word) =>
        CHANGERS.has(word) &&
        !ownWords.includes(word) &&
        word !== counted &&
        !(after.includes(word) && (DIRECTIONS.has(word) || word === 'per')) &&
        !(COPULAS.has(before.at(-1) ?? '') && before.includes(word) && familiar.has(singular(word))),
    );
    const isKnown = (word: string): boolean =>
      HARMLESS.has(word) || DIRECTIONS.has(word) || familiar.has(singular(word));
    const leadIn = before.slice(before.findLastIndex((word) => COPULAS.has(word)) + 1);
    // "46 cells" is not "46 chromosomes", though the question names both.
    const [noun] = after;
    const isOtherNoun =
      nouns.length > 0 &&
      noun &&
      !HARMLESS.has(noun) &&
      !DIRECTIONS.has(noun) &&
      !after.some((word) => nouns.includes(singular(word)));
    const strange = changer ?? (isOtherNoun ? noun : [...leadIn, ...after].find((word) => !isKnown(word)));
    if (strange || isChanged)
      return unsure(`The number is right, but "${strange ?? words.join(' ')}" may change its meaning.`);
    return checkDirection(directionsOf(words));
  };
}
