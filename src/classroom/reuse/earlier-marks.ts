// The teacher's marks on other sittings of a question, as they would stand on this one.
import { normalised } from '../merge/compare-texts';
import { scoreOf } from '../points';
import { isOwnDecision } from '../review/marks-to-learn-from';
import type { ClassAnswer, ClassQuestion, GivenMark, Ticks } from '../types';
import { pairRubrics, type Setup } from './setup';

export interface EarlierMark {
  /** The other question, which has the answer. */
  questionId: number;
  text: string;
  /** Its ticks name this question's key points. */
  given: GivenMark;
}

export interface Sitting {
  question: ClassQuestion;
  answers: readonly ClassAnswer[];
}

function withOwnKeyPoints(given: GivenMark, ownIds: ReadonlyMap<string, string>): GivenMark {
  if (given.kind === 'verdict' || !given.ticks) return given;
  const own = (ids: string[]): string[] => ids.flatMap((id) => ownIds.get(id) ?? []);
  const ticks: Ticks = { made: own(given.ticks.made), missing: own(given.ticks.missing) };
  return { ...given, ticks };
}

/** Her latest decision on each distinct answer, the latest first. The sittings must be marked alike with `question`. */
export function earlierMarksIn(sittings: readonly Sitting[], question: Setup): EarlierMark[] {
  const marks = sittings.flatMap(({ question: other, answers }) => {
    const pairs = pairRubrics(question.rubric, other.rubric) ?? [];
    const ownIds = new Map(pairs.map(({ id }, place) => [id, question.rubric[place].id]));
    return answers.flatMap(({ status, text, given }) =>
      status === 'answered' && given && isOwnDecision(given) && scoreOf(other, { status, given }).verdict
        ? { questionId: other.id, text, given: withOwnKeyPoints(given, ownIds) }
        : [],
    );
  });
  const latest = new Map<string, EarlierMark>();
  for (const mark of marks.sort((a, b) => b.given.markedAt - a.given.markedAt)) {
    if (!latest.has(normalised(mark.text))) latest.set(normalised(mark.text), mark);
  }
  return [...latest.values()];
}
