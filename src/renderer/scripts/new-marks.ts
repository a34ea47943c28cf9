// What each control of an answer stores, given the mark that the answer has.
import type { KeyPoint, Mark, ScriptAnswer, Ticks } from '../../api/types';
import { isDeduction, scoreOfDecision } from '../../classroom/points';
import { impliedTicks, ticksIn } from '../../classroom/ticks';
import type { NewMark } from './open-script.svelte';

/** The teacher's own ticks, or those that her mark implies: full points tick every key point. */
export function ticksOn({ question, given }: ScriptAnswer): Ticks | null {
  if (!given || question.rubric.length === 0) return null;
  const { made, missing } = impliedTicks(question, given);
  return { made: made.filter((id) => question.rubric.some((entry) => entry.id === id)), missing };
}

/** An answer that has the verdict already keeps its points and ticks. */
export const withVerdict = ({ score }: ScriptAnswer, mark: Mark): NewMark =>
  score.verdict === mark ? undefined : { mark };

export function withTick(answer: ScriptAnswer, keyPoint: KeyPoint, isTicked: boolean): NewMark {
  const { question, given, score } = answer;
  const ticks = ticksOn(answer);
  const isUnexplained =
    ticks && !ticksIn(given) && scoreOfDecision(question, { kind: 'ticks', ticks }).points !== score.points;
  if (isDeduction(keyPoint) && isUnexplained && score.points) {
    throw new Error('A deduction comes off what the key points earn. Tick those first.');
  }
  const others = ticks?.made.filter((id) => id !== keyPoint.id) ?? [];
  return { keyPoints: isTicked ? [...others, keyPoint.id] : others };
}

/** An empty box removes typed points. The ticks under them remain, or else their verdict. */
export function withPoints(answer: ScriptAnswer, typed: string): NewMark {
  const { question, given, score } = answer;
  const ticks = ticksIn(given) && ticksOn(answer);
  const ofTicks = ticks && { keyPoints: ticks.made, judged: [...ticks.made, ...ticks.missing] };
  if (!typed.trim()) {
    return given?.kind === 'points' && score.verdict ? (ofTicks ?? { mark: score.verdict }) : undefined;
  }
  const points = Number(typed.replace(',', '.'));
  if (!(points >= 0 && points <= question.points)) {
    throw new Error(`"${typed}" was not saved. Points go from 0 to ${question.points}.`);
  }
  if (question.rightOrWrong && points > 0 && points < question.points) {
    throw new Error(`"${typed}" was not saved. This question is right or wrong, so it has no part credit.`);
  }
  return given && points === score.points ? undefined : { ...ofTicks, points, outOf: question.points };
}
