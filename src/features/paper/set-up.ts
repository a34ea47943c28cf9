// Makes an assignment, or adds questions to one, with no file. What was typed goes the way of an import, so that
// students and questions get all that imported ones do.
import { textKey } from '../../answers/cells';
import { newQuestion } from '../../answers/format';
import type { Submissions, SubmittedStudent } from '../../answers/types';
import type { QuestionDetails } from '../../classroom/types';
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Workspace } from '../../workspace/workspace';
import { classImportsIn } from '../classes/import-store';
import { classesIn } from '../classes/store';

export type TypedQuestion = Pick<QuestionDetails, 'text' | 'points' | 'skills'>;

interface NewAssignment {
  name: string;
  date: number;
  questions: TypedQuestion[];
  /** A class's id, or a new class with its students' names. */
  schoolClass: string | { name: string; students: string[] };
}

function studentsCalled(names: string[]): SubmittedStudent[] {
  const repeated = [...groupBy(names, textKey).values()].flatMap((alike) => (alike.length > 1 ? alike[0] : []));
  if (repeated.length > 0) {
    throw new Refusal(`${someOf(repeated)} is in the list twice. Remove one, or add something that tells them apart.`);
  }
  return names.map((name) => ({ name, login: '', email: '', number: '', canvasId: '' }));
}

/** The questions are numbered on from the `taken` that the assignment has. */
function asSubmissions(students: SubmittedStudent[], questions: TypedQuestion[], taken = 0): Submissions {
  return {
    files: [{ name: 'Typed in', format: 'Typed in' }],
    traits: {},
    students,
    questions: questions.map((details, position) => newQuestion(`Q${taken + position + 1}`, details)),
    answers: [],
    notes: [],
  };
}

/** Whoever handed in none of the assignment's other questions stays absent. */
function handIn({ database }: Workspace, assignmentId: string, earlierIds: number[]): void {
  const earlier = 'SELECT value FROM json_each(?)';
  const sql = `UPDATE answers SET status = 'paper'
    WHERE question_id IN (SELECT id FROM questions WHERE assignment_id = ? AND id NOT IN (${earlier}))
      AND student_id NOT IN (
        SELECT student_id FROM answers WHERE question_id IN (${earlier}) GROUP BY student_id HAVING min(status = 'absent'))`;
  database.run(sql, assignmentId, JSON.stringify(earlierIds), JSON.stringify(earlierIds));
}

export function createAssignment(workspace: Workspace, { name, date, questions, schoolClass }: NewAssignment): string {
  const isNew = typeof schoolClass !== 'string';
  const students = isNew ? studentsCalled(schoolClass.students) : [];
  const place = isNew ? { className: schoolClass.name } : { classId: schoolClass };
  const request = { ...place, assignmentName: name, date };
  const assignmentId = classImportsIn(workspace).store(asSubmissions(students, questions), request)
    .assignmentId as string;
  handIn(workspace, assignmentId, []);
  return assignmentId;
}

export function addQuestions(workspace: Workspace, assignmentId: string, questions: TypedQuestion[]): void {
  const { classId, questions: earlier } = classesIn(workspace).assignment(assignmentId);
  const choices = { questions: Object.fromEntries(questions.map((_, position) => [position, 'new' as const])) };
  classImportsIn(workspace).store(asSubmissions([], questions, earlier.length), { classId, assignmentId, choices });
  handIn(
    workspace,
    assignmentId,
    earlier.map(({ id }) => id),
  );
}
