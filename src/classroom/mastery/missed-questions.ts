import { groupAnswers } from '../../grading/identical/groups';
import { termsOf } from '../../grading/identical/terms';
import type { AssignmentRecord, ClassAnswer, ClassQuestion, ClassRecord } from '../types';
import type { ClassInteraction } from './interactions';
import type { MissedQuestion } from './types';

const MAX_QUESTIONS = 2;
const MAX_ANSWERS = 3;

interface Attempted {
  assignment: AssignmentRecord;
  question: ClassQuestion;
  responses: number;
  wrong: ClassAnswer[];
}

function summarise({ assignment, question, responses, wrong }: Attempted): MissedQuestion {
  const texts = wrong.filter(({ status }) => status === 'answered').map(({ text }) => text);
  return {
    assignment: assignment.name,
    questionId: question.id,
    text: question.text || question.label,
    reference: question.references[0] ?? '',
    responses,
    wrong: wrong.length,
    blank: wrong.filter(({ status }) => status === 'blank').length,
    commonAnswers: groupAnswers(texts, termsOf(question, texts))
      .toSorted((a, b) => b.length - a.length)
      .slice(0, MAX_ANSWERS)
      .map((group) => ({ text: texts[group[0]], count: group.length })),
  };
}

/** The questions that the most students got wrong among these interactions, and what they wrote. */
export function missedQuestions(
  { assignments }: ClassRecord,
  interactions: readonly ClassInteraction[],
): MissedQuestion[] {
  const wrongIds = new Set(interactions.filter(({ correct }) => !correct).map(({ answerId }) => answerId));
  const attempted = assignments.flatMap((assignment) => {
    const wrong = assignment.answers.filter(({ id }) => wrongIds.has(id));
    return assignment.questions.map((question) => ({
      assignment,
      question,
      responses: interactions.filter(({ questionId }) => questionId === question.id).length,
      wrong: wrong.filter(({ questionId }) => questionId === question.id),
    }));
  });
  // Reversed, so that the later of two equals is taken.
  return attempted
    .filter(({ wrong }) => wrong.length > 0)
    .reverse()
    .sort((a, b) => b.wrong.length - a.wrong.length)
    .slice(0, MAX_QUESTIONS)
    .map(summarise);
}
