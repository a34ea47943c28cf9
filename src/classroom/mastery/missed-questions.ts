import { groupBy } from '../../common/group-by';
import { groupAnswers } from '../../grading/identical/groups';
import { termsOf } from '../../grading/identical/terms';
import type { Mark } from '../../grading/types';
import { writtenTexts } from '../infer-kind';
import type { AssignmentRecord, ClassAnswer, ClassQuestion, ClassRecord } from '../types';
import type { ClassInteraction } from './interactions';
import { tallyAnswers } from './stuck';
import type { AnswerTally, CommonAnswer, MissedQuestion } from './types';

const MAX_QUESTIONS = 2;
const MAX_WRONG_ANSWERS = 3;
const MAX_PARTIAL_ANSWERS = 2;

interface Attempted {
  assignment: AssignmentRecord;
  question: ClassQuestion;
  responses: ClassInteraction[];
  tally: AnswerTally;
}

function summarise({ assignment, question, responses, tally }: Attempted): MissedQuestion {
  const verdicts = new Map(responses.map(({ answerId, verdict }) => [answerId, verdict ?? 'incorrect']));
  const markedAs = (verdict: Mark): ClassAnswer[] =>
    assignment.answers.filter(({ id }) => verdicts.get(id) === verdict);
  function commonest(verdict: Mark, most: number): CommonAnswer[] {
    const texts = writtenTexts(markedAs(verdict));
    return groupAnswers(texts, termsOf(question, texts))
      .toSorted((a, b) => b.length - a.length)
      .slice(0, most)
      .map((group) => ({ text: texts[group[0]], count: group.length }));
  }
  return {
    assignment: assignment.name,
    questionId: question.id,
    text: question.text || question.label,
    reference: question.references[0] ?? '',
    ...tally,
    blank: markedAs('incorrect').filter(({ status }) => status === 'blank').length,
    wrongAnswers: commonest('incorrect', MAX_WRONG_ANSWERS),
    partialAnswers: commonest('partial', MAX_PARTIAL_ANSWERS),
  };
}

/** A partly right answer is half a miss. */
const missesIn = ({ tally }: Attempted): number => tally.wrong + tally.partial / 2;

/** The questions that were missed most among these interactions, and what the students wrote. */
export function missedQuestions(
  { assignments }: ClassRecord,
  interactions: readonly ClassInteraction[],
): MissedQuestion[] {
  const byQuestion = groupBy(interactions, ({ questionId }) => questionId);
  const attempted = assignments.flatMap((assignment) =>
    assignment.questions.map((question): Attempted => {
      const responses = byQuestion.get(question.id) ?? [];
      return { assignment, question, responses, tally: tallyAnswers(responses) };
    }),
  );
  // Reversed, so that the later of two equals is taken.
  return attempted
    .filter((each) => missesIn(each) > 0)
    .reverse()
    .sort((a, b) => missesIn(b) - missesIn(a))
    .slice(0, MAX_QUESTIONS)
    .map(summarise);
}
