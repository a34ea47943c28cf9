// Draws the marks that a grader is given for each question, and the answers that are then left to score it on.
import { groupBy } from '../common/group-by';
import { Random } from '../common/random';
import { groupByQuestion } from './answer-groups';
import type { Suggestion } from './grader/grader';
import type { Suggester, SuggestHooks } from './grader/suggester';
import type { Answer, Question } from './types';

export interface MarkDraw<Given> {
  /** In the order in which they came. None of them is ever given as a mark. */
  scored: Given[];
  /** For each question, the answers whose marks can be given, in the order in which they are. */
  pools: Given[][];
}

/** Across files an id is not enough, since any two may each have a "Q1". */
export const questionKey = ({ id, text, references }: Question): string => JSON.stringify([text || id, references[0]]);

/**
 * A question's marks come from its training answers. If it has none, they come from `reserved` of its own answers, which
 * are then not scored, so a question with no more than that is not scored at all.
 */
export function drawMarks<Given extends Answer>(
  answers: readonly Given[],
  training: readonly Given[],
  reserved: number,
  seed: number,
): MarkDraw<Given> {
  const random = new Random(seed);
  const trainingByQuestion = groupBy(training, ({ question }) => questionKey(question));
  const pools = groupByQuestion(answers).map((group) => {
    const { question } = group[0];
    const others = trainingByQuestion.get(questionKey(question));
    return others
      ? random.shuffled(others).map((answer) => ({ ...answer, question }))
      : random.shuffled(group).slice(0, reserved);
  });
  const unscored = new Set(pools.flat());
  return { scored: answers.filter((answer) => !unscored.has(answer)), pools };
}

export const firstMarks = <Given>({ pools }: MarkDraw<Given>, count: number): Given[] =>
  pools.flatMap((pool) => pool.slice(0, count));

/** A suggestion for each scored answer, once `count` answers to its question have been marked, as in the app. */
export async function suggestAfterMarks(
  suggester: Suggester,
  draw: MarkDraw<Answer>,
  count: number,
  hooks?: SuggestHooks,
): Promise<Suggestion[]> {
  const unmarked = draw.scored.map(({ question, text }) => ({ question, text }));
  const suggestions = await suggester.suggest([...unmarked, ...firstMarks(draw, count)], hooks);
  return suggestions.slice(0, unmarked.length);
}
