// Suggests marks for a table in which some answers are judged against a key point.
import { groupByQuestion } from '../answer-groups';
import type { Answer } from '../types';
import type { Suggestion } from './grader';
import { KeyPointLearner, type KeyPointSuggestion } from './key-points';
import type { Suggester, SuggestHooks } from './suggester';

export interface RowSuggestion extends Pick<Suggestion, 'mark' | 'confidence' | 'tooLong'> {
  /** The one that makes the key point, if it is made. */
  sentence?: string;
}

function rowSuggestionOf(
  { text, mark: given }: Answer,
  { isMade, chance, sentence, tooLong }: KeyPointSuggestion,
): RowSuggestion {
  const mark = given ?? (isMade && !tooLong ? 'correct' : 'incorrect');
  if (mark !== 'correct') return { mark, confidence: given ? 1 : 1 - chance, tooLong };
  return { mark, confidence: given ? 1 : chance, tooLong, sentence: text.slice(...sentence) };
}

/** As `Suggester.suggest`, but a key point is only ever `correct` or `incorrect`. */
export async function suggestWithKeyPoints(
  suggester: Suggester,
  answers: readonly Answer[],
  hooks?: SuggestHooks,
): Promise<RowSuggestion[]> {
  const toKeyPoints = answers.filter(({ question, text }) => question.isKeyPoint && text.trim() !== '');
  const assessments = await suggester.assess(toKeyPoints, hooks);
  const assessed = toKeyPoints.map((answer, index) => ({ ...answer, answer, assessment: assessments[index] }));
  const suggestions = new Map<Answer, RowSuggestion>();
  for (const rows of groupByQuestion(assessed)) {
    const learner = new KeyPointLearner(
      rows[0].question,
      rows.map(({ assessment }) => assessment),
    );
    const suggested = learner.suggest(rows.map(({ mark }) => mark));
    rows.forEach(({ answer }, index) => suggestions.set(answer, rowSuggestionOf(answer, suggested[index])));
  }

  const others = answers.filter((answer) => !suggestions.has(answer));
  (await suggester.suggest(others, hooks)).forEach((suggestion, index) => suggestions.set(others[index], suggestion));
  return answers.map((answer) => suggestions.get(answer) as RowSuggestion);
}
