// What a class's mastery figures rest on: which answers count, and which are still left out.
import { awaitsMark, scoreOf } from '../points';
import { notSittingAssignment } from '../sections';
import type { ClassQuestion, ClassRecord } from '../types';
import { type ClassInteraction, isEvidence } from './interactions';
import type { TracedClass } from './trace-class';
import type { MasteryBasis, ResponseTally } from './types';

/** Whether the student is among those whom the figures are for. */
type IsShown = (studentId: number) => boolean;

/** With fewer, no dates could show it, so the teacher is not asked for them. */
const ASSIGNMENTS_TO_SHOW_FORGETTING = 4;

const hasSkills = ({ skills }: ClassQuestion): boolean => skills.length > 0;

function tallyOf(
  { students, assignments }: ClassRecord,
  interactions: readonly ClassInteraction[],
  isShown: IsShown,
): ResponseTally {
  const counted = new Set(interactions.map(({ answerId }) => answerId));
  const tally = { marked: 0, blank: 0, partial: 0, unmarked: 0, absent: 0 };
  for (const { questions, answers } of assignments) {
    const traced = new Map(questions.filter(hasSkills).map((question) => [question.id, question]));
    const away = new Set(notSittingAssignment(students, answers).students.map(({ id }) => id));
    for (const answer of answers.filter(({ studentId }) => isShown(studentId) && !away.has(studentId))) {
      const question = traced.get(answer.questionId);
      if (!question || answer.status === 'not-asked' || !isEvidence(question, answer)) continue;
      if (!counted.has(answer.id)) tally[answer.status === 'absent' ? 'absent' : 'unmarked']++;
      else tally[answer.given ? 'marked' : 'blank']++;
      if (scoreOf(question, answer).verdict === 'partial') tally.partial++;
    }
  }
  return tally;
}

function nextToMark({ assignments }: ClassRecord, isShown: IsShown): MasteryBasis['nextToMark'] {
  for (const { id: assignmentId, name, questions, answers } of assignments) {
    const next = questions
      .filter(hasSkills)
      .find((question) =>
        answers.some(
          (answer) => answer.questionId === question.id && isShown(answer.studentId) && awaitsMark(question, answer),
        ),
      );
    if (next) return { assignmentId, name, questionId: next.id };
  }
  return null;
}

export function basisOf(
  { record, method, asOf, undated }: TracedClass,
  interactions: readonly ClassInteraction[],
  isShown: IsShown = () => true,
): MasteryBasis {
  return {
    className: record.name,
    partialCredit: record.partialCredit,
    method,
    asOf,
    undated:
      record.assignments.length < ASSIGNMENTS_TO_SHOW_FORGETTING
        ? []
        : undated.map(({ id, name }) => ({ assignmentId: id, name })),
    tally: tallyOf(record, interactions, isShown),
    missingSkills: record.assignments
      .map(({ id, name, questions }) => ({
        assignmentId: id,
        name,
        questions: questions.filter((question) => !hasSkills(question) && !question.voided).length,
      }))
      .filter(({ questions }) => questions > 0),
    nextToMark: nextToMark(record, isShown),
  };
}
