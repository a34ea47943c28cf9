// The teacher's marks on other sittings of a question, as they would stand on this one.
import { textKey } from '../../answers/cells';
import type { Mark } from '../../grading/types';
import { isClosed } from '../closed';
import { normalised } from '../merge/compare-texts';
import { scoreOf } from '../points';
import { isOwnDecision } from '../review/marks-to-learn-from';
import type { ClassAnswer, ClassQuestion, GivenMark, Ticks } from '../types';
import { pairRubrics, type Setup } from './setup';

/** Keeps the reading and each mark's advice quick, however many years have gone by. */
export const MOST_OTHER_ANSWERS = 200;

export interface EarlierMark {
  /** The other question, which has the answer. */
  questionId: number;
  text: string;
  /** Its ticks name this question's key points. */
  given: GivenMark;
  verdict: Mark;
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
    return answers.flatMap(({ status, text, given }) => {
      const { verdict } = scoreOf(other, { status, given });
      if (status !== 'answered' || !given || !isOwnDecision(given) || !verdict) return [];
      // On a closed question, a mark that was given singly is about its student and not about the answer.
      if (isClosed(other) && given.origin === 'single') return [];
      return { questionId: other.id, text, given: withOwnKeyPoints(given, ownIds), verdict };
    });
  });
  const latest = new Map<string, EarlierMark>();
  for (const mark of marks.sort((a, b) => b.given.markedAt - a.given.markedAt)) {
    if (!latest.has(normalised(mark.text))) latest.set(normalised(mark.text), mark);
  }
  return [...latest.values()];
}

/** Those on an answer that this class gave too, and the latest of the rest. */
export function marksThatTeach(marks: readonly EarlierMark[], answers: readonly string[]): EarlierMark[] {
  const given = new Set(answers.map(textKey));
  const isGivenAgain = ({ text }: EarlierMark): boolean => given.has(textKey(text));
  return [...marks.filter(isGivenAgain), ...marks.filter((mark) => !isGivenAgain(mark)).slice(0, MOST_OTHER_ANSWERS)];
}
