// Turns what the teacher entered for an answer into the decision that is stored.
import { Refusal } from '../common/refusal';
import { countOf } from '../common/wording';
import type { Mark } from '../grading/types';
import type { Decision, QuestionDetails, Ticks } from './types';

/** What the teacher entered. Typed points decide if there are any, else the ticks, else the mark. */
export interface MarkEntry {
  mark?: Mark;
  points?: number | null;
  /** What the question was worth on her screen. By default, what it is worth now. */
  outOf?: number;
  /** The ids of the key points that she ticked. */
  keyPoints?: string[] | null;
  /** The ids of those that she looked for. By default, the whole rubric. */
  judged?: string[];
}

function ticksOf({ rubric }: Pick<QuestionDetails, 'rubric'>, { keyPoints: made, judged }: MarkEntry): Ticks | null {
  if (!made) return null;
  const ids = rubric.map(({ id }) => id);
  if (made.some((id) => !ids.includes(id))) {
    throw new Refusal('That key point is no longer in the rubric. Open the question again.');
  }
  return ids.length === 0 ? null : { made, missing: (judged ?? ids).filter((id) => !made.includes(id)) };
}

export function decide(question: Pick<QuestionDetails, 'points' | 'rubric'>, entry: MarkEntry): Decision {
  const { mark, points = null, outOf = question.points } = entry;
  const ticks = ticksOf(question, entry);
  if (points !== null) {
    if (points > outOf) throw new Refusal(`This question is worth ${countOf(outOf, 'point')}. Give at most that many.`);
    if (outOf === 0) throw new Refusal('This question is worth no points. Mark it correct, partial or incorrect.');
    return { kind: 'points', points, outOf, ticks };
  }
  if (ticks) return { kind: 'ticks', ticks };
  if (!mark) throw new Refusal('Give a mark, points or key points.');
  return { kind: 'verdict', verdict: mark };
}
