import type {
  Assignment,
  AssignmentRecord,
  ClassAnswer,
  ClassQuestion,
  ClassRecord,
  Comment,
  SchoolClass,
  Student,
} from '../../classroom/types';
import { firstOrRefusal, Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import { perWorkspace, type WorkspaceTables } from '../../workspace/workspace';

type AnswerRow = [
  id: number,
  questionId: number,
  studentId: number,
  status: ClassAnswer['status'],
  text: string,
  submittedAt: number | null,
  given: ClassAnswer['given'],
  commentIds: number[],
  excused: number,
];

/** SQL for whether a row of `answers` is that of a student who is excused from its assignment. */
export const IS_EXCUSED = `EXISTS (
  SELECT 1 FROM student_policies JOIN questions AS asked USING (assignment_id)
  WHERE asked.id = answers.question_id AND student_policies.student_id = answers.student_id AND student_policies.excused)`;

/** Reads classes and everything in them. */
export class Classes {
  constructor(private readonly database: Database) {}

  /** Newest first. The hidden classes that hold marking packs are left out. */
  list(): SchoolClass[] {
    return this.classesWhere("settings ->> 'pack' IS NULL");
  }

  packs(): SchoolClass[] {
    return this.classesWhere("settings ->> 'pack'");
  }

  /** Refuses a marking pack, which can be marked and nothing else. */
  own(id: string): SchoolClass {
    const schoolClass = this.get(id);
    if (schoolClass.pack) throw new Refusal('That is part of a marking pack, which can only be marked and sent back.');
    return schoolClass;
  }

  ownAssignment(id: string): Assignment {
    const assignment = this.assignment(id);
    this.own(assignment.classId);
    return assignment;
  }

  get(id: string): SchoolClass {
    return firstOrRefusal(this.classesWhere('id = ?', id), 'class');
  }

  students(classId: string): Student[] {
    const sql = 'SELECT id, identity FROM students WHERE class_id = ? ORDER BY id';
    return this.database
      .all<{ id: number; identity: string }>(sql, classId)
      .map(({ id, identity }) => ({ ...JSON.parse(identity), id }));
  }

  /** The ids of those who handed in any of the assignment. */
  studentsWhoSat(assignmentId: string): Set<number> {
    const sql = `SELECT DISTINCT student_id AS id FROM answers JOIN questions ON questions.id = question_id
      WHERE assignment_id = ? AND status <> 'absent'`;
    return new Set(this.database.all<{ id: number }>(sql, assignmentId).map(({ id }) => id));
  }

  /** By date. */
  assignments(classId: string): Assignment[] {
    return this.assignmentsWhere('class_id = ?', classId);
  }

  assignment(id: string): Assignment {
    return firstOrRefusal(this.assignmentsWhere('id = ?', id), 'assignment');
  }

  /** Undefined if the assignment has been deleted. */
  classOfAssignment(id: string): string | undefined {
    const sql = 'SELECT class_id AS classId FROM assignments WHERE id = ?';
    return this.database.all<{ classId: string }>(sql, id).at(0)?.classId;
  }

  question(id: number): ClassQuestion {
    return firstOrRefusal(this.questionsWhere('id = ?', id), 'question');
  }

  answers(questionId: number): ClassAnswer[] {
    return this.answersWhere('question_id = ?', questionId);
  }

  /** In every assignment. */
  answersOfStudent(studentId: number): ClassAnswer[] {
    return this.answersWhere('student_id = ?', studentId);
  }

  answer(id: number): ClassAnswer {
    return firstOrRefusal(this.answersWhere('id = ?', id), 'answer');
  }

  /** Whether it has any marks besides those that came with a file. */
  hasMarksGivenHere(assignmentId: string): boolean {
    const sql = `SELECT 1 FROM questions JOIN answers ON question_id = questions.id
      WHERE assignment_id = ? AND given ->> 'origin' NOT IN ('lms', 'paper') LIMIT 1`;
    return this.database.all(sql, assignmentId).length > 0;
  }

  /** The ids of the questions that have work on paper and no other. */
  questionsOnPaper(assignmentId: string): Set<number> {
    const sql = `SELECT questions.id FROM questions JOIN answers ON question_id = questions.id
      WHERE assignment_id = ? AND status NOT IN ('absent', 'not-asked') GROUP BY questions.id HAVING min(status = 'paper')`;
    return new Set(this.database.all<{ id: number }>(sql, assignmentId).map(({ id }) => id));
  }

  comments(questionId: number): Comment[] {
    const sql = 'SELECT id, question_id AS questionId, text FROM comments WHERE question_id = ? ORDER BY id';
    return this.database.all(sql, questionId);
  }

  assignmentRecord(id: string): AssignmentRecord {
    const assignment = this.assignment(id);
    return {
      ...assignment,
      answers: assignment.questions.flatMap((question) => this.answers(question.id)),
      comments: assignment.questions.flatMap((question) => this.comments(question.id)),
    };
  }

  record(id: string): ClassRecord {
    const assignments = this.assignments(id).map((assignment) => this.assignmentRecord(assignment.id));
    return { ...this.own(id), students: this.students(id), assignments };
  }

  private classesWhere(condition: string, ...values: string[]): SchoolClass[] {
    const sql = `SELECT id, name, created_at AS createdAt, settings FROM classes WHERE ${condition} ORDER BY rowid DESC`;
    return this.database
      .all<SchoolClass & { settings: string }>(sql, ...values)
      .map(({ settings, ...row }) => ({ ...JSON.parse(settings), ...row }));
  }

  private assignmentsWhere(condition: string, value: string): Assignment[] {
    const sql = `SELECT id, class_id AS classId, name, date, date_is_guessed AS guessed
      FROM assignments WHERE ${condition} ORDER BY date, rowid`;
    return this.database.all<Assignment & { guessed: number }>(sql, value).map(({ guessed, ...row }) => ({
      ...row,
      ...(guessed === 1 && { dateIsGuessed: true }),
      questions: this.questionsWhere('assignment_id = ?', row.id),
    }));
  }

  private questionsWhere(condition: string, value: string | number): ClassQuestion[] {
    const sql = `SELECT id, assignment_id AS assignmentId, details FROM questions WHERE ${condition} ORDER BY id`;
    return this.database
      .all<{ id: number; assignmentId: string; details: string }>(sql, value)
      .map(({ details, ...row }) => ({ ...JSON.parse(details), ...row }));
  }

  /** As one JSON text, since the driver is slow to hand over many rows. */
  private answersWhere(condition: string, value: number): ClassAnswer[] {
    const sql = `
      SELECT json_group_array(json_array(id, question_id, student_id, status, text, submitted_at, json(given),
        (SELECT json_group_array(comment_id) FROM answer_comments WHERE answer_id = answers.id), ${IS_EXCUSED})) AS json
      FROM answers WHERE ${condition}`;
    const rows: AnswerRow[] = JSON.parse(this.database.all<{ json: string }>(sql, value)[0].json);
    return rows
      .sort(([a], [b]) => a - b)
      .map(([id, questionId, studentId, status, text, submittedAt, given, commentIds, excused]) => {
        const answer: ClassAnswer = { id, questionId, studentId, status, text, submittedAt, given, commentIds };
        return excused ? { ...answer, excused: true } : answer;
      });
  }
}

export const classesIn = perWorkspace(({ database }: WorkspaceTables) => new Classes(database));
