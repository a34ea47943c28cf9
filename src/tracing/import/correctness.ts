import { isMissingValue, parseNumber } from '../../tables/numbers';
import { converted, dropped, type Treatment } from './changes';

const RIGHT_WORDS = ['true', 't', 'yes', 'y', 'right', 'correct'];
const WRONG_WORDS = ['false', 'f', 'no', 'n', 'wrong', 'incorrect'];

/** How a cell of the correct column is read. Null means that its row is dropped. */
export interface Verdict {
  correct: 0 | 1 | null;
  treatment?: Treatment;
}

const RIGHT: Verdict = { correct: 1 };
const WRONG: Verdict = { correct: 0 };
export const NO_RESPONSE: Verdict = { correct: null, treatment: dropped('No response') };
const NOT_BINARY: Verdict = {
  correct: null,
  treatment: dropped('The score is neither 0 nor 1 (set a pass mark to keep such rows)'),
};
const UNREADABLE: Verdict = {
  correct: null,
  treatment: dropped('The result is neither a number nor a word for right or wrong'),
};

export function correctnessReader(passMark?: number): (cell: string) => Verdict {
  const passed: Verdict = { correct: 1, treatment: converted(`A score of ${passMark} or more counts as right`) };
  const failed: Verdict = { correct: 0, treatment: converted(`A score below ${passMark} counts as wrong`) };

  const ofScore = (score: number): Verdict => {
    if (Number.isNaN(score)) return UNREADABLE;
    if (passMark === undefined) return score === 1 ? RIGHT : score === 0 ? WRONG : NOT_BINARY;
    if (score >= passMark) return score === 1 ? RIGHT : passed;
    return score === 0 ? WRONG : failed;
  };
  // A pass mark above 1 is on the scale of the percentages themselves.
  const percentScale = (passMark ?? 1) > 1 ? 1 : 100;

  return (cell) => {
    if (cell === '1' || cell === '0') return ofScore(Number(cell));
    const text = cell.trim().toLowerCase();
    if (RIGHT_WORDS.includes(text)) return RIGHT;
    if (WRONG_WORDS.includes(text)) return WRONG;
    if (isMissingValue(text)) return NO_RESPONSE;
    return ofScore(text.endsWith('%') ? parseNumber(text.slice(0, -1).trim()) / percentScale : parseNumber(text));
  };
}
