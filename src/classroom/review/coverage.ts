import { stemOf } from '../../text/stem';
import { contentWords } from '../../text/words';
import { indexOfMost } from '../../statistics/softmax';
import { respeller } from './spelling';
import { inDigits } from './terms';
import type { CoveredText } from './types';

const WORD = /((?:(?<![\p{L}\d)])[-−])?\d+(?:[.,/]\d+)*|[\p{L}\p{M}]+(?:['’]\p{L}+)?)/u;

/** Only endings are forgiven. By their letters, "increase" and "decrease" would be nearly the same. */
const rootOf = (word: string): string => stemOf(word.replace(/(?<=\p{L}{4})(?:ions?|ly|ness|ments?|er|est)$/u, ''));

/** The reference that the answer covers best, word by word. A word is covered if the answer has a form of it. */
export function coverageOf(references: readonly string[], answer: string): CoveredText[] {
  const respell = respeller([answer], references);
  const rootsOf = (piece: string): string[] =>
    /\d/.test(piece)
      ? [piece.replace('−', '-')]
      : contentWords(piece.replace(/^can['’]?t$|^cannot$|^won['’]t$/i, 'not')).map((word) =>
          rootOf(inDigits(respell(word))),
        );
  const inAnswer = new Set(answer.split(WORD).flatMap(rootsOf));
  const stateOf = (piece: string): CoveredText['state'] => {
    const roots = rootsOf(piece);
    if (roots.length === 0) return 'neutral';
    return roots.every((root) => inAnswer.has(root)) ? 'covered' : 'missing';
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
