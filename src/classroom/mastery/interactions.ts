import { groupBy } from '../../common/group-by';
import type { Mark } from '../../grading/types';
import type { Interaction } from '../../tracing/log-builder';
import { awaitsMark, holdsWork, scoreOf } from '../points';
import { isSetAside } from '../policies';
import type { Assignment, ClassAnswer, ClassQuestion, ClassRecord, PartialCredit, Score } from '../types';

/** One answer as a response. Its `item` is the question's id, and its `time` the assignment's date. */
export interface ClassInteraction extends Interaction {
  studentId: number;
  assignmentId: string;
  questionId: number;
  answerId: number;
  /** Null for a blank that has no mark. */
  verdict: Mark | null;
}

function isRight(question: ClassQuestion, { verdict, points }: Score, rule: PartialCredit): boolean {
  if (verdict !== 'partial') return verdict === 'correct';
  if (rule !== 'half-the-points') return rule === 'right';
  return (points ?? 0) >= question.points / 2;
}

/** Whether the answer can say what its student knows. Leaving a bonus question out does not. */
export function isEvidence(question: ClassQuestion, answer: ClassAnswer): boolean {
  const isSkippedBonus = question.bonus && !holdsWork(answer.status) && !scoreOf(question, answer).points;
  return !isSetAside(question, answer) && !isSkippedBonus;
}

/** The assignments that have an interaction. */
export function assignmentsIn({ assignments }: ClassRecord, interactions: readonly ClassInteraction[]): Assignment[] {
  const ids = new Set(interactions.map(({ assignmentId }) => assignmentId));
  return assignments.filter(({ id }) => ids.has(id));
}

/** Blanks wait until marking has begun. Before that they would be a question's only responses, and all wrong. */
function answersThatCount(question: ClassQuestion, answers: ClassAnswer[]): ClassAnswer[] {
  const toMark = answers.filter(({ status }) => holdsWork(status));
  const begun = toMark.length === 0 || toMark.some((answer) => !awaitsMark(question, answer));
  return answers.filter((answer) => scoreOf(question, answer).points !== null && (answer.given || begun));
}

/**
 * The marks on questions that have skills, grouped by student, in the order of the assignments and their questions.
 * A blank is a wrong response. An answer with several skills is one interaction.
 */
export function interactionsOf({ students, assignments, partialCredit }: ClassRecord): ClassInteraction[] {
  const byStudent = new Map(students.map(({ id }): [number, ClassInteraction[]] => [id, []]));
  const sections = new Map(students.map(({ id, section }) => [id, section]));
  for (const { id: assignmentId, date, questions, answers } of assignments) {
    for (const question of questions.filter(({ skills }) => skills.length > 0)) {
      const skills = [...new Set(question.skills)];
      const own = answers.filter((answer) => answer.questionId === question.id && isEvidence(question, answer));
      // She may mark one section at a time, or import one after the others are marked.
      const bySection = groupBy(answersThatCount(question, own).length > 0 ? own : [], ({ studentId }) =>
        sections.get(studentId),
      );
      for (const answer of [...bySection.values()].flatMap((part) => answersThatCount(question, part))) {
        const score = scoreOf(question, answer);
        byStudent.get(answer.studentId)?.push({
          studentId: answer.studentId,
          assignmentId,
          questionId: question.id,
          answerId: answer.id,
          verdict: score.verdict,
          skills,
          item: String(question.id),
          time: date,
          correct: Number(isRight(question, score, partialCredit)),
        });
      }
    }
  }
  return [...byStudent.values()].flat();
}
