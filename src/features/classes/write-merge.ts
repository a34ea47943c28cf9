import { NOT_ASKED } from '../../classroom/merge/plan-quiz';
import type { MergePlan, PlannedStudent } from '../../classroom/merge/types';
import type { QuestionDetails } from '../../classroom/types';
import type { Database } from '../../workspace/database';
import { writeReuse } from './earlier-versions';
import { writeFieldSources } from './field-sources';
import { writeFileMarks } from './file-marks';
import { reviseStoredQuestion } from './question-edits';
import { QuizQuestions } from './quiz-questions';
import type { Classes } from './store';

export type StoredTarget = { classId: string; assignmentId?: string };

/** Carries out a plan, inside the caller's transaction. Rows travel as JSON, so 10,000 answers are one statement. */
export function writeMerge(database: Database, classes: Classes, target: StoredTarget, plan: MergePlan): void {
  const { classId, assignmentId } = target;
  const studentIds = writeStudents(database, classId, plan);
  const questionIds = assignmentId ? writeQuestions(database, classes, assignmentId, plan) : [];
  if (assignmentId) writeQuiz(new QuizQuestions(database), assignmentId, plan, { studentIds, questionIds });
  addAbsences(database, classId);
  const answers = plan.writes.map(({ question, student, ...answer }) => ({
    ...answer,
    question: questionIds[question],
    student: studentIds[student],
  }));
  const undrawn = plan.questions.flatMap(({ notAsked }, position) =>
    notAsked.map((student) => ({ question: questionIds[position], student, status: 'not-asked', text: '' })),
  );
  writeAnswers(database, [...answers, ...undrawn]);
  const marks = plan.marks.map(({ question, student, mark }) => ({
    question: questionIds[question],
    student: 'id' in student ? student.id : studentIds[student.position],
    mark,
  }));
  writeFileMarks(database, marks);
}

export function updateStudents(database: Database, students: Pick<PlannedStudent, 'id' | 'identity'>[]): void {
  const sql = `UPDATE students SET identity = value ->> 'identity' FROM json_each(?) WHERE students.id = value ->> 'id'`;
  database.run(sql, JSON.stringify(students));
}

function writeStudents(database: Database, classId: string, { students }: MergePlan): number[] {
  const known = students.filter(({ id }) => id !== null);
  updateStudents(database, known);
  const insert = 'INSERT INTO students (class_id, identity) SELECT ?, value FROM json_each(?) RETURNING id';
  const newcomers = students.flatMap(({ id, identity }) => (id === null ? identity : []));
  const newIds = database.all<{ id: number }>(insert, classId, JSON.stringify(newcomers)).map(({ id }) => id);
  // RETURNING has no set order, but ids rise in the order of insertion.
  newIds.sort((a, b) => b - a);
  return students.map(({ id }) => id ?? (newIds.pop() as number));
}

function writeQuestions(
  database: Database,
  classes: Classes,
  assignmentId: string,
  { questions }: MergePlan,
): (number | null)[] {
  const insert = (details: QuestionDetails): number => {
    const sql = 'INSERT INTO questions (assignment_id, details) VALUES (?, ?) RETURNING id';
    return database.all<{ id: number }>(sql, assignmentId, JSON.stringify(details))[0].id;
  };
  return questions.map(({ place, details, change, sources, reuse }) => {
    if (place === 'left-out') return null;
    if (place !== 'new') reviseStoredQuestion(database, classes, place, change);
    const id = place === 'new' ? insert(details) : place;
    writeFieldSources(database, id, sources);
    if (place === 'new') writeReuse(database, id, reuse);
    return id;
  });
}

function writeQuiz(
  quizzes: QuizQuestions,
  assignmentId: string,
  { questions }: MergePlan,
  { studentIds, questionIds }: { studentIds: number[]; questionIds: (number | null)[] },
): void {
  for (const [position, { quiz, notAsked }] of questions.entries()) {
    if (quiz.supersedes !== null) quizzes.remove(quiz.supersedes);
    const id = quizzes.write(assignmentId, { ...quiz, questionId: questionIds[position] ?? quiz.questionId });
    quizzes.writeAnswers(id, [
      ...quiz.answers.map(({ student, ...answer }) => ({ ...answer, studentId: studentIds[student] })),
      ...notAsked.map((studentId) => ({ ...NOT_ASKED, studentId })),
    ]);
  }
}

/** Gives every student of the class an answer to every question, in the other assignments too. */
function addAbsences(database: Database, classId: string): void {
  const sql = `INSERT INTO answers (question_id, student_id, status, text)
      SELECT questions.id, students.id, 'absent', ''
      FROM assignments JOIN questions ON assignment_id = assignments.id JOIN students USING (class_id)
      WHERE class_id = ? AND NOT EXISTS (SELECT 1 FROM answers WHERE question_id = questions.id AND student_id = students.id)
      ORDER BY questions.id, students.id`;
  database.run(sql, classId);
}

/** The mark and the comments were for the old text, and go with it. */
function writeAnswers(database: Database, answers: object[]): void {
  const sql = `UPDATE answers
      SET status = value ->> 'status', text = value ->> 'text', submitted_at = value ->> 'submittedAt', given = NULL
      FROM json_each(?) WHERE question_id = value ->> 'question' AND student_id = value ->> 'student'
      RETURNING answers.id`;
  const ids = database.all<{ id: number }>(sql, JSON.stringify(answers)).map(({ id }) => id);
  // The answer's history goes too, since no trigger can tell that one attachment has replaced another.
  for (const table of ['answer_comments', 'changes', 'file_marks', 'flags']) {
    database.run(`DELETE FROM ${table} WHERE answer_id IN (SELECT value FROM json_each(?))`, JSON.stringify(ids));
  }
}
