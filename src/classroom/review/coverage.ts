// Which words of a reference an answer has, for the highlights beside it.
import { argMax } from '../../statistics/softmax';
import { expandContractions } from '../../text/contractions';
import { stemOf } from '../../text/stem';
import { isNumber, piecesOf } from '../../text/tokens';
import { contentWords } from '../../text/words';
import type { Judgement } from '../../grading/grader/grader';
import { respeller } from '../../grading/identical/spelling';
import { inDigits } from '../../grading/identical/terms';
import type { CoveredText } from './types';

/** A word is covered if the grader gives at least this chance that the answer says it. */
const LEAST_SUPPORT = 0.5;

/** A highlight costs no points, so "evaporation" may cover "evaporated". The stemmer undoes "ion" and "er" as it does "ed". */
const rootOf = (word: string): string =>
  stemOf(word.replace(/(?<=[a-z]{4})(?:ly|ness|ments?)$/, '').replace(/(?<=[a-z]{4})(?:ions?|er|est)$/, 'ed'));

function coveredShare(pieces: CoveredText[]): number {
  const words = pieces.filter(({ state }) => state !== 'neutral');
  return words.filter(({ state }) => state === 'covered').length / Math.max(1, words.length);
}

/** The reference that the answer covers best, word by word. A word is covered if the answer has a form of it. */
export function coverageOf(references: readonly string[], answer: string): CoveredText[] {
  const respell = respeller([answer], references);
  const rootsOf = (piece: string): string[] =>
    isNumber(piece)
      ? [piece.replace('−', '-')]
      : contentWords(expandContractions(piece)).map((word) => rootOf(inDigits(respell(word))));
  const inAnswer = new Set(piecesOf(answer).flatMap(rootsOf));
  const stateOf = (piece: string): CoveredText['state'] => {
    const roots = rootsOf(piece);
    if (roots.length === 0) return 'neutral';
    return roots.every((root) => inAnswer.has(root)) ? 'covered' : 'missing';
  };
  const coverages = references.map((reference) => piecesOf(reference).map((text) => ({ text, state: stateOf(text) })));
  return coverages[argMax(coverages.map(coveredShare))] ?? [];
}

export const withoutMissing = (pieces: CoveredText[]): CoveredText[] =>
  pieces.map(({ text, state }) => ({ text, state: state === 'missing' ? 'neutral' : state }));

/** The reference that the grader went by. A word is covered if the answer says it in any way. */
export function coverageByMeaning(
  references: readonly string[],
  { reference, chances }: NonNullable<Judgement['support']>,
): CoveredText[] {
  let wordIndex = 0;
  return references[reference].split(/(\s+)/).flatMap((part): CoveredText[] => {
    if (part.trim() === '') return part ? [{ text: part, state: 'neutral' }] : [];
    const state = chances[wordIndex++] >= LEAST_SUPPORT ? 'covered' : 'missing';
    return piecesOf(part).map((text) => ({
      text,
      state: contentWords(expandContractions(text)).length > 0 ? state : 'neutral',
    }));
  });
}
