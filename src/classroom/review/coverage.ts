import { occursIn, wordingOf } from '../../grading/grader/overlap';
import { indexOfMost } from '../../statistics/softmax';
import type { CoveredText } from './types';

const WORD = /(\d+(?:[.,]\d+)*|[\p{L}\p{M}]+(?:['’]\p{L}+)?)/u;

/** The reference that the answer covers best, word by word. A word is covered if the answer has it, or nearly. */
export function coverageOf(references: readonly string[], answer: string): CoveredText[] {
  const inAnswer = occursIn(wordingOf(answer));
  const stateOf = (text: string): CoveredText['state'] => {
    const content = [...wordingOf(text).content];
    if (content.length === 0) return 'neutral';
    return content.every(inAnswer) ? 'covered' : 'missing';
  };
  const options = references.map((reference) =>
    reference
      .split(WORD)
      .filter(Boolean)
      .map((text) => ({ text, state: stateOf(text) })),
  );
  const shares = options.map((pieces) => {
    const words = pieces.filter(({ state }) => state !== 'neutral');
    return words.filter(({ state }) => state === 'covered').length / Math.max(1, words.length);
  });
  return options[indexOfMost(shares)] ?? [];
}
