// Reads one student's script, and nobody else's answers, so that it is as quick in a class of 700.
import { displayNames } from '../../answers/students/roster';
import { changesSince } from '../../classroom/export/changes';
import { type AnswerResult, resultsOf } from '../../classroom/export/results';
import type { MarkBook } from '../../classroom/export/types';
import { scoreOf } from '../../classroom/points';
import type { Assignment, ClassAnswer, Student } from '../../classroom/types';
import { noLongerStored } from '../../common/refusal';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { sentResultsIn } from '../exports/sent-results';
import { markBookOf, readSentRecord } from '../exports/store';
import { readMarkings } from '../marking/markings';
import type { Script, ScriptAnswer } from './types';

function bookOfOne(workspace: Workspace, assignment: Assignment, student: Student, theirs: ClassAnswer[]): MarkBook {
  const classes = classesIn(workspace);
  const ids = assignment.questions.map(({ id }) => id);
  const answers = theirs.filter(({ questionId }) => ids.includes(questionId));
  const comments = ids.flatMap((id) => classes.comments(id));
  return markBookOf(workspace, { ...assignment, answers, comments }, [student]);
}

function scriptAnswerOf({ database }: Workspace, { question, title, answer, points }: AnswerResult): ScriptAnswer {
  const sql = `SELECT id, question_id AS questionId, text,
      (SELECT count(*) FROM answer_comments WHERE comment_id = comments.id) AS uses
    FROM comments WHERE question_id = ? ORDER BY id`;
  const [{ flagged }] = readMarkings(database, [answer.id]);
  const comments: ScriptAnswer['comments'] = database.all(sql, question.id);
  return { ...answer, question, title, score: scoreOf(question, answer), counted: points, flagged, comments };
}

export function readScript(workspace: Workspace, assignmentId: string, studentId: number): Script {
  const classes = classesIn(workspace);
  const sentResults = sentResultsIn(workspace);
  const assignment = classes.assignment(assignmentId);
  const students = classes.students(assignment.classId);
  const student = students.find(({ id }) => id === studentId);
  if (!student) throw noLongerStored('student');
  const names = displayNames(students);
  const theirs = classes.answersOfStudent(studentId);
  const book = bookOfOne(workspace, assignment, student, theirs);
  const [{ standing, total, maximum, adjustment, overallComment, answers, leftOut }] = resultsOf(book);
  const record = readSentRecord(workspace, assignmentId, studentId);
  return {
    assignment,
    className: book.className,
    studentId,
    students: students.map(({ id, section, number, login, email }, place) => ({
      id,
      name: names[place],
      section,
      identifiers: [number, login, email].filter(Boolean),
    })),
    standing,
    total,
    maximum,
    adjustment,
    overallComment,
    answers: answers.map((answer) => scriptAnswerOf(workspace, answer)),
    leftOut: leftOut.map(({ question, status, points }) => ({
      id: question.id,
      text: question.text || question.label,
      status,
      points,
      outOf: question.points,
    })),
    sent: sentResults.channels(assignmentId, studentId),
    exportedAnswers: [...sentResults.exportedAnswers(assignmentId, [studentId]).keys()],
    change: changesSince(book, record).at(0) ?? null,
    regrades: record.regrades,
    assignments: classes.assignments(assignment.classId).map((other) => {
      const [{ standing, total, maximum }] = resultsOf(bookOfOne(workspace, other, student, theirs));
      return { id: other.id, name: other.name, standing, total, maximum };
    }),
  };
}
