// The words around a number, which may leave it as it is ("the speed is"), or change it ("not", "more than", "left").
import { setOf } from '../../text/spellings';
import type { Ruling } from '../types';
import { type Quantity, wordsOf } from './quantity';
import { forTeacher, wrong } from '../rulings';

const HARMLESS =
  setOf(`a an the it its it's is are was were be been will would should must i i'm we you he she they there
  there's that that's this which my his her their answer ans result solution solutions value total final think got get gets
  believe about approx approximately around roughly exactly only just equal equals to of in at on for by with has have had
  makes make takes took needs need costs cost comes altogether overall each all long tall high wide deep away old units unit
  times year moves travels weighs goes either both average again due people ish maybe probably ph es son ist sind`);
const COPULAS = setOf(`is are was were be equals`);
const SUBJECTS = setOf(`the it its it's they he she there i we you a an each`);
const PREPOSITIONS = setOf(`in of on at for from per`);
const NEGATIONS = setOf(`not isn't isnt never no cannot can't aren't wasn't doesn't except ≠`);
const STRICT_BOUNDS = /[<>]|\b(?:(?:more|less|fewer|greater|bigger|smaller|higher|lower) than|^(?:over|under))\b/;
const CHANGERS =
  setOf(`half twice double triple square squared cube cubed root factorial reciprocal inverse minus negative
  plus pair pairs dozen least most exceeds over under above below before after between than more less fewer almost nearly per
  log ln sin cos tan hundred thousand million billion hundreds tens tenths hundredths thousandths ≤ ≥`);

/** Each direction's words, beside those of its opposite. The second may stand for a minus sign. */
const OPPOSITES = [
  ['right rightwards', 'left leftwards'],

  ['north northwards', 'south southwards'],
  ['east eastwards', 'west westwards'],
  ['forward forwards', 'backward backwards'],
  ['clockwise', 'anticlockwise counterclockwise anti counter'],
  [
    'up upward upwards increase increases increased rise rises rose more higher',
    'down downward downwards decrease decreases decreased fall falls fell drop drops less lower reduction deceleration',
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

/** Enough to match "legs" with "leg", and "efficient" with "efficiency". */
const stemOf = (word: string): string => word.replace(/(?<=..)(?:'s|ing|ed|es|e|s)$/, '').slice(0, 8);
const isNoun = (word: string): boolean => !HARMLESS.has(word) && !DIRECTIONS.has(word);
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
  const nouns = after.filter(isNoun);
  return (
    (isLeadIn || isPlain) && after.length <= 3 && nouns.length <= 2 && nouns.every((word) => /^\p{L}{2,}$/u.test(word))
  );
}

/** Given an answer whose number is right, this says what its words take away, if anything. */
export function wordsChecker(question: string, reference: Quantity): (answer: Quantity) => Ruling | null {
  const ownWords = wordsAround(reference);
  const questionWords = wordsOf(question);
  const familiar = new Set([...questionWords, ...ownWords].filter((word) => /^\p{L}{2}/u.test(word)).map(stemOf));
  const wanted = directionsOf(ownWords);
  const asked = directionsOf(questionWords);
  const counted = wordsOf(
    /\bhow many ((?:(?!\b(?:are|is|do|does|did|can|will|would|were|in|must)\b)[\p{L} ])*)/iu.exec(question)?.[1] ?? '',
  );
  const nouns = [...reference.after, ...(reference.units.length > 0 ? [] : counted)].filter(isNoun).map(stemOf);

  function checkDirection(given: number[]): Ruling | null {
    if (wanted.some((way) => given.includes(-way) && !wanted.includes(-way)))
      return wrong('It has the opposite direction.');
    const isImplied = (way: number): boolean =>
      (asked.includes(way) && !asked.includes(-way)) || way === DIRECTIONS.get('ad');
    if (wanted.some((way) => !given.includes(way) && !isImplied(way))) {
      return forTeacher('The number is right, but the direction is left out.');
    }
    const isDoubtful = (way: number): boolean =>
      !wanted.includes(way) && !isImplied(way) && (way < 0 || wanted.length > 0 || asked.includes(-way));
    return given.some(isDoubtful) ? forTeacher('The number is right, but it adds a direction.') : null;
  }

  const isKnown = (word: string): boolean => HARMLESS.has(word) || DIRECTIONS.has(word) || familiar.has(stemOf(word));

  /** A word such as "half" or "under" is harmless only as the reference uses it, or in a name that the question gave. */
  function changerIn({ before, after }: Quantity): string | undefined {
    const changes = (word: string): boolean =>
      CHANGERS.has(word) && !ownWords.includes(word) && !counted.includes(word);
    const named = before.findLastIndex((word) => COPULAS.has(word));
    return (
      before.find((word, place) => changes(word) && !(place < named && familiar.has(stemOf(word)))) ??
      after.find((word) => changes(word) && !DIRECTIONS.has(word) && word !== 'per')
    );
  }

  function strangerIn({ before, after }: Quantity): string | undefined {
    // In a sentence, such as "It began in 1914 in Europe", only the words that touch the number must be known.
    const leadIn = before.slice(before.findLastIndex((word) => COPULAS.has(word)) + 1);
    const isFree = (word: string): boolean => /^\p{L}{2}/u.test(word);
    const phrase = after.findIndex((word) => PREPOSITIONS.has(word));
    const others = after.filter(isNoun);
    // "46 cells" is not "46 chromosomes", though the question names both.
    if (nouns.length > 0 && others.length > 0 && !others.some((word) => nouns.includes(stemOf(word)))) {
      if (phrase !== 0 || after[0] === 'of') return others[0];
    }
    return (
      leadIn.find((word) => !isKnown(word) && !(SUBJECTS.has(before[0]) && isFree(word))) ??
      after.find((word, place) => !isKnown(word) && !(phrase >= 0 && place > phrase && isFree(word))) ??
      // The letter of "5i" is algebra.
      after.slice(-1).find((word) => word.length === 1)
    );
  }

  return (answer) => {
    const { before } = answer;
    // "3 left" is a remainder, unless the reference has a direction.
    const isRemainder = (word: string): boolean =>
      word === 'left' && wanted.length === 0 && (answer.units.length === 0 || questionWords.includes(word));
    const words = wordsAround(answer).filter((word) => !isRemainder(word));
    if (NEGATIONS.has(before.at(-1) ?? '')) return wrong(`It says that it is not ${answer.shown}.`);
    if (words.some((word) => NEGATIONS.has(word))) return forTeacher('It has the right number, but denies something.');
    if (STRICT_BOUNDS.test(before.slice(-2).join(' '))) return wrong('It gives a bound, and not the number.');
    const doubtful = /\b(?:up to|or|than)\b/.exec(words.join(' '))?.[0] ?? changerIn(answer) ?? strangerIn(answer);
    if (doubtful) return forTeacher(`The number is right, but "${doubtful}" may change its meaning.`);
    return checkDirection(directionsOf(words));
  };
}
