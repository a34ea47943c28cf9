// Compares the marks of a blind sample with what had been suggested.
import type { Decision, SampledAnswer, Scoring } from '../../api/types';
import { isDeduction, scoreOfDecision } from '../../classroom/points';
import { impliedTicks } from '../../classroom/ticks';

export interface SampleTally {
  /** Answers with the same verdict, the same points, and no tick that differs. */
  agreed: number;
  verdictsAgreed: number;
  /** Of the key points that the marks say something of. A deduction counts only where either side has it. */
  ticksAgreed: number;
  ticksCompared: number;
}

type Compared = SampledAnswer & { given: Decision };

/** For each tick that can be compared, whether it agrees. */
function compareTicks(question: Scoring, { ticks: suggested, given }: Compared): boolean[] {
  if (!suggested) return [];
  const { made, missing } = impliedTicks(question, given);
  return question.rubric.flatMap((entry) => {
    const isMade = made.includes(entry.id);
    const wasSuggested = suggested.made.includes(entry.id);
    if (!isMade && !missing.includes(entry.id)) return [];
    // Most answers have no misconception, so agreeing on that would flatter the suggestions.
    if (isDeduction(entry) && !isMade && !wasSuggested) return [];
    return isMade === wasSuggested;
  });
}

export function tallySample(question: Scoring, sample: readonly Compared[]): SampleTally {
  const tally = { agreed: 0, verdictsAgreed: 0, ticksAgreed: 0, ticksCompared: 0 };
  for (const answer of sample) {
    const { suggestion: verdict, ticks } = answer;
    const suggested = scoreOfDecision(question, ticks ? { kind: 'ticks', ticks } : { kind: 'verdict', verdict });
    const given = scoreOfDecision(question, answer.given);
    const agreements = compareTicks(question, answer);
    const isSameVerdict = given.verdict === verdict;
    tally.agreed += Number(isSameVerdict && given.points === suggested.points && agreements.every(Boolean));
    tally.verdictsAgreed += Number(isSameVerdict);
    tally.ticksAgreed += agreements.filter(Boolean).length;
    tally.ticksCompared += agreements.length;
  }
  return tally;
}
