// How far each two people agree, on the answers that both of them marked without seeing the other's mark.
import { groupBy } from '../../common/group-by';
import { agreement } from '../../statistics/agreement';
import { mean } from '../../statistics/summary';
import { scoreOfDecision, SHARE_OF_POINTS } from '../points';
import { earnTheSame, isOwnMark } from '../rulings';
import type { ClassQuestion, GivenMark } from '../types';

export interface AgreementFigures {
  count: number;
  /** The share of the answers that got the same points from both. */
  equal: number;
  /** In points. Positive if the first of the two is the more generous. */
  meanDifference: number;
  /** With quadratic weights, on the share of its question's points that each answer got. */
  kappa: number | null;
}

export interface PairAgreement extends AgreementFigures {
  /** Null is the lead. */
  first: string | null;
  second: string;
  byQuestion: (AgreementFigures & { questionId: number })[];
}

/** `marks` are the lead's, which has no marker, and then the markers' in the order of their names. */
interface IndependentMarks {
  question: ClassQuestion;
  marks: GivenMark[];
}

interface TwoMarks {
  question: ClassQuestion;
  first: GivenMark;
  second: GivenMark;
}

/** Halves, thirds, quarters, fifths, eighths and tenths of a question all fall on one of these steps. */
const STEPS = 120;

/** A question that is worth nothing is still marked correct, partial or incorrect. */
function stepOf(question: ClassQuestion, mark: GivenMark): number {
  const { points, verdict } = scoreOfDecision(question, mark);
  const share = question.points > 0 ? (points ?? 0) / question.points : SHARE_OF_POINTS[verdict ?? 'incorrect'];
  return Math.round(STEPS * Math.min(1, Math.max(0, share)));
}

function figuresOf(shared: readonly TwoMarks[]): AgreementFigures {
  const pointsOf = (question: ClassQuestion, mark: GivenMark): number => scoreOfDecision(question, mark).points ?? 0;
  const stepsOf = (side: 'first' | 'second'): number[] => shared.map((one) => stepOf(one.question, one[side]));
  return {
    count: shared.length,
    equal: mean(shared.map(({ question, first, second }) => Number(earnTheSame(question, first, second)))),
    meanDifference: mean(
      shared.map(({ question, first, second }) => pointsOf(question, first) - pointsOf(question, second)),
    ),
    kappa: shared.length > 1 ? agreement(stepsOf('first'), stepsOf('second'), STEPS + 1).weightedKappa : null,
  };
}

/** Accepted suggestions, rulings and the LMS's scores are left out: two people who repeat one source agree for free. */
export function agreementOfPairs(answers: readonly IndependentMarks[]): PairAgreement[] {
  const shared = answers.flatMap(({ question, marks }) => {
    const judged = marks.filter((mark) => isOwnMark(mark) && !scoreOfDecision(question, mark).lookAgain);
    return judged.flatMap((first, place) => judged.slice(place + 1).map((second) => ({ question, first, second })));
  });
  const pairs = groupBy(shared, ({ first, second }) => JSON.stringify([first.marker ?? '', second.marker]));
  return [...pairs]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([, ofPair]) => ({
      first: ofPair[0].first.marker ?? null,
      second: ofPair[0].second.marker as string,
      ...figuresOf(ofPair),
      byQuestion: [...groupBy(ofPair, ({ question }) => question.id)]
        .sort(([a], [b]) => a - b)
        .map(([questionId, ofQuestion]) => ({ questionId, ...figuresOf(ofQuestion) })),
    }));
}
