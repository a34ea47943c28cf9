import { Refusal } from '../../common/refusal';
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
/** A copy, so that it is counted apart. */
const ABOVE_ONE: Verdict = { ...NOT_BINARY };
const UNREADABLE: Verdict = {
  correct: null,
  treatment: dropped('The result is neither a number nor a word for right or wrong'),
};

export function correctnessReader(passMark?: number): (cell: string) => Verdict {
  const passed: Verdict = { correct: 1, treatment: converted(`A score of ${passMark} or more counts as right`) };
  const failed: Verdict = { correct: 0, treatment: converted(`A score below ${passMark} counts as wrong`) };

  const ofScore = (score: number): Verdict => {
    if (Number.isNaN(score)) return UNREADABLE;
    if (passMark === undefined) return score === 1 ? RIGHT : score === 0 ? WRONG : score > 1 ? ABOVE_ONE : NOT_BINARY;
    if (score >= passMark) return score === 1 ? RIGHT : passed;
    return score === 0 ? WRONG : failed;
  };
  // A pass mark above 1 is on the scale of the points or percentages themselves.
  const outOf = (points: string, most: number): number => parseNumber(points.trim()) / ((passMark ?? 1) > 1 ? 1 : most);

  return (cell) => {
    if (cell === '1' || cell === '0') return ofScore(Number(cell));
    const text = cell.trim().toLowerCase();
    if (RIGHT_WORDS.includes(text)) return RIGHT;
    if (WRONG_WORDS.includes(text)) return WRONG;
    if (isMissingValue(text)) return NO_RESPONSE;
    if (text.endsWith('%')) return ofScore(outOf(text.slice(0, -1), 100));
    const [points, most, ...others] = text.split('/');
    const maximum = parseNumber(most?.trim() ?? '');
    return ofScore(maximum > 0 && others.length === 0 ? outOf(points, maximum) : parseNumber(text));
  };
}

/** Reads a log's column of results. Call `settle` after the last. */
export class ResultReader {
  /** Whether the column's name, such as "correct", says that 1 is right. Under "score", it may be 1 out of 5. */
  namedAsOutcome = true;
  private readonly verdictOn: (cell: string) => Verdict;
  private readonly others = new Map<Verdict, { count: number; example: string }>();
  private usable = 0;
  private hasWrong = false;
  private isScore = false;

  constructor(passMark?: number) {
    this.verdictOn = correctnessReader(passMark);
  }

  read(cell: string, place: () => string): Verdict {
    const verdict = this.verdictOn(cell);
    this.hasWrong ||= verdict.correct === 0;
    if (verdict.correct !== null) this.usable++;
    else if (verdict !== NO_RESPONSE) {
      const tally = this.others.get(verdict) ?? { count: 0, example: `"${cell.trim()}" on ${place()}` };
      tally.count++;
      this.others.set(verdict, tally);
      this.isScore ||= verdict !== UNREADABLE && !this.namedAsOutcome;
    }
    return verdict;
  }

  /** Refuses results on a scale that is not known. A few odd values among right and wrong are only dropped. */
  settle(): void {
    const [aboveOne, between, unreadable] = [ABOVE_ONE, NOT_BINARY, UNREADABLE].map(
      (verdict) => this.others.get(verdict) ?? { count: 0, example: '' },
    );
    const scores = aboveOne.count + between.count;
    // One score above 1 among five or more may be a typing error. More of them show a longer scale.
    const hasLongerScale = aboveOne.count > Math.min(1, (this.usable + scores) / 5);
    // If no result is 0, as in a column of 1 and -1, the other values may stand for wrong responses.
    if (scores > 0 && (this.isScore || hasLongerScale || scores >= this.usable || !this.hasWrong)) {
      throw new Refusal(
        `The score ${aboveOne.example || between.example} is neither 0 nor 1. Give a pass mark: the lowest score that counts as right.`,
      );
    }
    if (unreadable.count > this.usable) {
      throw new Refusal(
        `Most results, such as ${unreadable.example}, are neither a number nor a word for right or wrong. Write them as 1 and 0, or choose another column.`,
      );
    }
  }
}
