// What a class's mastery figures rest on: which answers count, and which are still left out.
import { awaitsMark, scoreOf } from '../points';
import type { ClassQuestion, ClassRecord } from '../types';
import { type ClassInteraction, isEvidence } from './interactions';
import type { MasteryBasis, Method, ResponseTally } from './types';

const hasSkills = ({ skills }: ClassQuestion): boolean => skills.length > 0;

function tallyOf({ assignments }: ClassRecord, interactions: readonly ClassInteraction[]): ResponseTally {
  const counted = new Set(interactions.map(({ answerId }) => answerId));
  const tally = { marked: 0, blank: 0, partial: 0, unmarked: 0, absent: 0 };
  for (const { questions, answers } of assignments) {
    const traced = new Map(questions.filter(hasSkills).map((question) => [question.id, question]));
    for (const answer of answers) {
      const question = traced.get(answer.questionId);
      if (!question || answer.status === 'not-asked' || !isEvidence(question, answer)) continue;
      if (!counted.has(answer.id)) tally[answer.status === 'absent' ? 'absent' : 'unmarked']++;
      else tally[answer.given ? 'marked' : 'blank']++;
      if (scoreOf(question, answer).verdict === 'partial') tally.partial++;
    }
  }
  return tally;
}

function nextToMark({ assignments }: ClassRecord): MasteryBasis['nextToMark'] {
  for (const { id: assignmentId, name, questions, answers } of assignments) {
    const next = questions
      .filter(hasSkills)
      .find((question) => answers.some((answer) => answer.questionId === question.id && awaitsMark(question, answer)));
    if (next) return { assignmentId, name, questionId: next.id };
  }
  return null;
}

export function basisOf(record: ClassRecord, interactions: readonly ClassInteraction[], method: Method): MasteryBasis {
  return {
    className: record.name,
    partialCredit: record.partialCredit,
    method,
    tally: tallyOf(record, interactions),
    missingSkills: record.assignments
      .map(({ id, name, questions }) => ({
        assignmentId: id,
        name,
        questions: questions.filter((question) => !hasSkills(question) && !question.voided).length,
      }))
      .filter(({ questions }) => questions > 0),
    nextToMark: nextToMark(record),
  };
}
