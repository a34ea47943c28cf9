import { displayNames } from '../../answers/students/roster';
import type { AssignmentRecord, ClassAnswer, ClassQuestion, ClassRecord } from '../types';
import { answerDigestOf, answerKeyOf, guideDigestsOf, studentKeyOf } from './keys';
import type { Pack, PackAnswer, PackQuestion } from './pack-types';
import type { PackLabel } from './types';

export interface PackSource {
  record: ClassRecord;
  label: PackLabel;
  savedAt: number;
  withNames: boolean;
  answerIds: number[];
}

type Mask = (questionId: number, source: ClassAnswer | string) => string;

const asWritten: Mask = (_, source) => (typeof source === 'string' ? source : source.text);

const pseudonymOf = (key: string): string => `Student ${key.slice(0, 6).toUpperCase()}`;

function packQuestion(question: ClassQuestion, { classId, comments }: AssignmentRecord, mask: Mask): PackQuestion {
  const { id, points, kind, rightOrWrong, bonus } = question;
  const masked = (text: string): string => mask(id, text);
  return {
    id,
    digests: guideDigestsOf(classId, question),
    label: masked(question.label),
    text: masked(question.text),
    points,
    references: question.references.map(masked),
    rubric: question.rubric.map(({ id, key, points, text, comment }) => ({
      id,
      key,
      points,
      text: masked(text),
      comment: comment && masked(comment),
    })),
    kind,
    rightOrWrong,
    bonus,
    comments: [...new Set(comments.filter(({ questionId }) => questionId === id).map(({ text }) => masked(text)))],
  };
}

/** Every field is named here, so nothing that the workspace gains later can slip into a pack. */
export function makePack({ record, label, savedAt, withNames, answerIds }: PackSource, mask = asWritten): Pack {
  const assignment = record.assignments.find(({ id }) => id === label.assignmentId) as AssignmentRecord;
  const wanted = new Set(answerIds);
  const chosen = assignment.answers.filter(({ id }) => wanted.has(id));
  const authors = new Set(chosen.map(({ studentId }) => studentId));
  const asked = new Set(chosen.map(({ questionId }) => questionId));
  const names = displayNames(record.students);
  const keyOf = (studentId: number): string => studentKeyOf(record.id, label.packId, studentId);
  const students = record.students.flatMap(({ id }, place) =>
    authors.has(id) ? { key: keyOf(id), name: withNames ? names[place] : pseudonymOf(keyOf(id)) } : [],
  );
  const answers = chosen.map((answer): PackAnswer => ({
    key: answerKeyOf(record.id, answer),
    questionId: answer.questionId,
    studentKey: keyOf(answer.studentId),
    digest: answerDigestOf(record.id, answer),
    status: answer.status as PackAnswer['status'],
    text: mask(answer.questionId, answer),
  }));
  return {
    ...label,
    savedAt,
    withNames,
    questions: assignment.questions.filter(({ id }) => asked.has(id)).map((one) => packQuestion(one, assignment, mask)),
    students: students.sort((a, b) => a.name.localeCompare(b.name)),
    answers: answers.sort((a, b) => a.questionId - b.questionId || a.key.localeCompare(b.key)),
  };
}
