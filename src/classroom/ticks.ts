// The ticks that a decision or a suggestion stands for.
import { fullPointsOf, isDeduction, keyPointsIn, scoreOfDecision, sumPoints } from './points';
import type { AnswerSuggestion, SuggestedTick } from './review/types';
import type { Decision, KeyPoint, Scoring, Ticks } from './types';

const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);

export const ticksIn = (decision?: Decision | null): Ticks | null =>
  decision && decision.kind !== 'verdict' ? decision.ticks : null;

export const ticksOfSuggestion = (suggested: readonly Pick<SuggestedTick, 'id' | 'isMade'>[]): Ticks => ({
  made: idsOf(suggested.filter(({ isMade }) => isMade)),
  missing: idsOf(suggested.filter(({ isMade }) => !isMade)),
});

/** What agreeing with a suggestion stores. */
export const decisionOfSuggestion = ({ mark, ticks }: AnswerSuggestion): Decision =>
  ticks ? { kind: 'ticks', ticks: ticksOfSuggestion(ticks) } : { kind: 'verdict', verdict: mark };

/**
 * The teacher's ticks, or else what her points imply. Full points mean no deduction, and every key point that they
 * cannot be earned without. No points mean no key point. Anything between does not say which were made.
 */
export function impliedTicks(question: Scoring, decision: Decision): Ticks {
  const ticks = ticksIn(decision);
  if (ticks) return ticks;
  const { points: maxPoints, rubric } = question;
  const { verdict } = scoreOfDecision(question, decision);
  // Where there is no part credit, one missing key point is enough to earn nothing.
  const mayHaveSome = question.rightOrWrong && verdict === 'incorrect' && keyPointsIn(rubric).length > 1;
  if (verdict === 'partial' || mayHaveSome) return { made: [], missing: [] };
  if (verdict === 'incorrect')
    return { made: [], missing: idsOf(keyPointsIn(rubric).filter(({ points }) => points > 0 || maxPoints === 0)) };
  const spare = Math.max(0, sumPoints([fullPointsOf(rubric), -maxPoints]));
  const isNeeded = ({ points }: KeyPoint): boolean => points > spare || maxPoints === 0;
  return { made: idsOf(keyPointsIn(rubric).filter(isNeeded)), missing: idsOf(rubric.filter(isDeduction)) };
}

/** FNV-1a, since a page has no hash that it need not wait for. */
const checksumOf = (text: string): number =>
  text.split('').reduce((sum, unit) => Math.imul(sum ^ unit.charCodeAt(0), 0x01000193) >>> 0, 0x811c9dc5);

/**
 * Changes with every edit that could change suggested ticks or what they earn. Undefined without a rubric. It holds no
 * words, since the browser stores it where deleting a student cannot reach.
 */
export const rubricKeyOf = ({ points, rubric, rightOrWrong }: Scoring): string | undefined =>
  rubric.length > 0
    ? JSON.stringify([
        points,
        rubric.map((entry) => [entry.id, checksumOf(entry.text), entry.points]),
        ...(rightOrWrong ? [true] : []),
      ])
    : undefined;
