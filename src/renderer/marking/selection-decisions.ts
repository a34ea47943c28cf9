// What a key gives each selected answer. They may differ in all else, so each keeps what the key is not about.
import type { Decision, Mark, Scoring, Ticks } from '../../api/types';
import { scoreOfDecision } from '../../classroom/points';
import { isOwnMark } from '../../classroom/rulings';
import { impliedTicks, ticksIn } from '../../classroom/ticks';
import type { Answer } from './sheet.svelte';

/** Undefined leaves the answer as it is. */
export type Decide = (answer: Answer) => Decision | undefined;

/** The same mark keeps its points and ticks, and becomes the teacher's own if it was not. */
export const withVerdict =
  (verdict: Mark): Decide =>
  ({ marking: { given, score } }) => {
    if (!given || score.verdict !== verdict) return { kind: 'verdict', verdict };
    return isOwnMark(given) ? undefined : given;
  };

/** Null takes typed points away. The ticks under them remain, or else their verdict. */
export const withPoints =
  ({ points: outOf, rubric }: Scoring, points: number | null) =>
  (answer?: Answer): Decision | undefined => {
    const { given, score } = answer?.marking ?? {};
    const ticks = rubric.length > 0 ? ticksIn(given) : null;
    if (points !== null) return { kind: 'points', points, outOf, ticks };
    if (given?.kind !== 'points' || !score?.verdict) return undefined;
    return ticks ? { kind: 'ticks', ticks } : { kind: 'verdict', verdict: score.verdict };
  };

const withRestMissing = ({ rubric }: Scoring, made: string[]): Ticks => ({
  made,
  missing: rubric.map(({ id }) => id).filter((id) => !made.includes(id)),
});

/** The answer's own ticks, or those that its mark leaves no doubt of. Never suggested ones, which nobody has seen. */
export function knownTicks(question: Scoring, { marking: { given, score } }: Answer): Ticks {
  const own = ticksIn(given);
  if (own || !given) return own ?? { made: [], missing: [] };
  const implied = impliedTicks(question, given);
  const ticks = withRestMissing(question, implied.made);
  const isImplied = implied.made.length + implied.missing.length > 0;
  return isImplied && scoreOfDecision(question, { kind: 'ticks', ticks }).points === score.points
    ? ticks
    : { made: [], missing: [] };
}

export const withTick =
  (question: Scoring, id: string, isMade: boolean): Decide =>
  (answer) => {
    const { made, missing } = knownTicks(question, answer);
    if ((isMade ? made : missing).includes(id)) return undefined;
    const without = (ids: string[]): string[] => ids.filter((other) => other !== id);
    const ticks = isMade
      ? { made: [...made, id], missing: without(missing) }
      : { made: without(made), missing: [...missing, id] };
    return { kind: 'ticks', ticks };
  };

/** For the answers that are partly ticked: what has not been judged is missing. */
export const withTicksFinished =
  (question: Scoring): Decide =>
  (answer) =>
    answer.marking.score.lookAgain && question.rubric.length > 0
      ? { kind: 'ticks', ticks: withRestMissing(question, knownTicks(question, answer).made) }
      : undefined;
