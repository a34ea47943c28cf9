// What came up in a question's marked answers: its key points and deductions, and the same wrong answer.
import { groupBy } from '../../common/group-by';
import { distinctTextOf } from '../rulings';
import { ticksIn } from '../ticks';
import type { Item } from './items';
import type { QuestionAnalysis, WrongAnswer } from './types';

const MOST_WRONG_ANSWERS = 5;

/** Only ticks count. Full points imply every key point but part of them implies none, so counting those would mislead. */
export function keyPointCounts({
  question,
  responses,
}: Item): Pick<QuestionAnalysis, 'keyPoints' | 'markedWithoutTicks'> {
  const marks = responses.flatMap(({ answer }) => answer?.given ?? []);
  const ticks = marks.flatMap((mark) => ticksIn(mark) ?? []);
  const keyPoints = (question?.rubric ?? []).map(({ id, text, points }) => {
    const ticked = ticks.filter(({ made }) => made.includes(id)).length;
    return { id, text, points, ticked, judged: ticked + ticks.filter(({ missing }) => missing.includes(id)).length };
  });
  return {
    keyPoints: keyPoints.some(({ judged }) => judged > 0) ? keyPoints : [],
    markedWithoutTicks: marks.length - ticks.length,
  };
}

/** The answers short of full points that more than one student gave, the commonest first. */
export function commonWrongAnswers({ responses }: Item): WrongAnswer[] {
  const wrong = responses.flatMap(({ answer, verdict }) =>
    answer?.status === 'answered' && (verdict === 'incorrect' || verdict === 'partial')
      ? { text: distinctTextOf(answer), verdict }
      : [],
  );
  return [...groupBy(wrong, ({ text, verdict }) => `${verdict} ${text}`).values()]
    .map((same): WrongAnswer => ({ ...same[0], count: same.length }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count || a.text.localeCompare(b.text))
    .slice(0, MOST_WRONG_ANSWERS);
}
