// Makes an assignment, or adds questions to one, with no file. What was typed goes the way of an import, so that
// students and questions get all that imported ones do. Nothing is borrowed from earlier questions, as no preview shows it.
import { textKey } from '../../answers/cells';
import { newQuestion } from '../../answers/format';
import { NOBODY } from '../../answers/students/identifiers';
import type { Submissions, SubmittedStudent } from '../../answers/types';
import { isInSection } from '../../classroom/sections';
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
  /** The only section that sat it. */
  section?: string;
}

function studentsCalled(names: string[]): SubmittedStudent[] {
  const repeated = [...groupBy(names, textKey).values()].flatMap((alike) => (alike.length > 1 ? alike[0] : []));
  if (repeated.length > 0) {
    throw new Refusal(`${someOf(repeated)} is in the list twice. Remove one, or add something that tells them apart.`);
  }
  return names.map((name) => ({ ...NOBODY, name }));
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

/** Gives the students work on paper, which waits for its points, on the assignment's last questions. */
function handIn(workspace: Workspace, assignmentId: string, questionCount: number, studentIds: number[]): void {
  const { questions } = classesIn(workspace).assignment(assignmentId);
  const questionIds = questions.slice(-questionCount).map(({ id }) => id);
  const sql = `UPDATE answers SET status = 'paper'
    WHERE question_id IN (SELECT value FROM json_each(?)) AND student_id IN (SELECT value FROM json_each(?))`;
  workspace.database.run(sql, JSON.stringify(questionIds), JSON.stringify(studentIds));
}

export function createAssignment(workspace: Workspace, assignment: NewAssignment): string {
  const { name, date, questions, schoolClass, section } = assignment;
  const isNew = typeof schoolClass !== 'string';
  const submissions = asSubmissions(isNew ? studentsCalled(schoolClass.students) : [], questions);
  const place = isNew ? { className: schoolClass.name } : { classId: schoolClass };
  const stored = classImportsIn(workspace).store(submissions, { ...place, assignmentName: name, date, borrows: false });
  const assignmentId = stored.assignmentId as string;
  const students = classesIn(workspace).students(stored.classId);
  handIn(
    workspace,
    assignmentId,
    questions.length,
    students.flatMap((one) => (isInSection(one, section) ? one.id : [])),
  );
  return assignmentId;
}

/** Whoever was absent from all the other questions is absent from these. */
export function addQuestions(workspace: Workspace, assignmentId: string, questions: TypedQuestion[]): void {
  const { classId, questions: earlier } = classesIn(workspace).assignment(assignmentId);
  const present = classesIn(workspace).studentsWhoSat(assignmentId);
  const choices = { questions: Object.fromEntries(questions.map((_, position) => [position, 'new' as const])) };
  classImportsIn(workspace).store(asSubmissions([], questions, earlier.length), {
    classId,
    assignmentId,
    choices,
    borrows: false,
  });
  handIn(workspace, assignmentId, questions.length, [...present]);
}
