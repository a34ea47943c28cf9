// A question as a grader sees it. Each piece has a key made of its words, so that no edit or reused id can mislead.
import { isClosed } from '../../classroom/closed';
import { sha256Of } from '../../common/hash';
import type { Question } from '../../grading/types';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';

/** What answers are judged against: the question with its references, or one key point. */
export interface Criterion {
  key: string;
  question: Question;
}

export interface KeyedText {
  key: string;
  text: string;
}

export interface QuestionTexts {
  id: number;
  whole: Criterion;
  /** In the rubric's order. */
  keyPoints: Criterion[];
  /** The written ones. A closed question has none for a grader. */
  answers: (KeyedText & { id: number })[];
  /** Each text once, the shortest first, so that texts read together need little padding. */
  distinct: KeyedText[];
  /** Stands for `whole` and `distinct` together. */
  key: string;
}

export const keyOf = (value: unknown): string => sha256Of(JSON.stringify(value)).slice(0, 32);

export function criterionOf(question: Question): Criterion {
  return { key: keyOf([question.text, question.references, question.isKeyPoint]), question };
}

export function queryTexts(workspace: Workspace, id: number): QuestionTexts {
  const question = classesIn(workspace).question(id);
  const { text, references, rubric } = question;
  const whole = criterionOf({ id: String(id), text, references });
  const keyPoints = rubric.map((point) =>
    criterionOf({ id: `${id}/${point.id}`, text, references: [point.text], isKeyPoint: true }),
  );
  const sql = "SELECT id, text FROM answers WHERE question_id = ? AND status = 'answered' ORDER BY id";
  const written = isClosed(question) ? [] : workspace.database.all<{ id: number; text: string }>(sql, id);
  const answers = written.map((answer) => ({ ...answer, key: keyOf(answer.text) }));
  const distinct = [...new Map(answers.map(({ key, text }) => [key, { key, text }])).values()];
  distinct.sort((a, b) => a.text.length - b.text.length || (a.key < b.key ? -1 : 1));
  return { id, whole, keyPoints, answers, distinct, key: keyOf([whole.key, distinct.map(({ key }) => key)]) };
}

export const questionExists = ({ database }: Workspace, id: number): boolean =>
  database.all('SELECT 1 FROM questions WHERE id = ?', id).length > 0;
