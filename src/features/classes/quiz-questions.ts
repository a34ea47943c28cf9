// Stores each assignment's quiz as the LMS has it, and what the teacher says of the questions that are left out.
import type { LmsAnswer, QuizQuestion, QuizQuestionDetails } from '../../classroom/lms-points';
import { Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';

interface LeftOutDecision {
  counted?: boolean;
  /** The question's maximum. */
  points?: number;
  /** By student id. Null removes the points that were typed. */
  typed?: Record<number, number | null>;
}

type QuizRow = Omit<QuizQuestion, 'counted' | 'automatic' | 'declined' | 'pointsTyped' | 'answers'> & {
  counted: number | null;
  automatic: number;
  declined: number;
  pointsTyped: number;
};

const sqlBoolean = (value?: boolean | null): number | null => (typeof value === 'boolean' ? Number(value) : null);

export class QuizQuestions {
  constructor(private readonly database: Database) {}

  of(assignmentId: string): QuizQuestion[] {
    return this.where('assignment_id = ?', assignmentId);
  }

  /** Those that are not in the assignment, but for which the LMS may hold points. */
  leftOutOf(assignmentId: string): QuizQuestion[] {
    return this.where('assignment_id = ? AND question_id IS NULL AND counted IS NOT NULL', assignmentId);
  }

  /** Whether the LMS marks a question of the assignment by itself. */
  isAutomatic(questionId: number): boolean {
    return this.database.all('SELECT 1 FROM quiz_questions WHERE question_id = ? AND automatic', questionId).length > 0;
  }

  decide(id: number, { counted, points, typed = {} }: LeftOutDecision): void {
    this.database.transaction(() => {
      const sql = `UPDATE quiz_questions
          SET counted = coalesce(?, counted), points = coalesce(?, points), points_typed = points_typed OR ? WHERE id = ?`;
      this.database.run(sql, sqlBoolean(counted), points ?? null, sqlBoolean(points !== undefined), id);
      const setTyped = `UPDATE lms_points SET typed = value FROM json_each(?)
          WHERE quiz_question_id = ? AND student_id = CAST(key AS INTEGER)`;
      const updated = this.database.run(setTyped, JSON.stringify(typed), id);
      const [question] = this.where('id = ? AND question_id IS NULL', id);
      if (!question) throw new Refusal('That question is no longer left out of the assignment.');
      if (updated < Object.keys(typed).length) throw new Refusal('That student has no answer to this question.');
      const maximum = question.points ?? Infinity;
      const tooHigh = question.answers.find(
        (answer) => (points !== undefined || answer.studentId in typed) && (answer.typed ?? 0) > maximum,
      );
      if (tooHigh) throw new Refusal(`${tooHigh.typed} points is more than the ${maximum} that the question is worth.`);
    });
  }

  /** Inside the caller's transaction, as are `writeAnswers` and `remove`. Gives its id. */
  write(
    assignmentId: string,
    { id, questionId, ...details }: QuizQuestionDetails & { id: number | null; questionId: number | null },
  ): number {
    const { label, text, points, counted, automatic, declined } = details;
    const sql = `INSERT INTO quiz_questions (id, assignment_id, question_id, label, text, points, counted, automatic, declined)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET (question_id, label, text, points, counted, automatic, declined) =
          (excluded.question_id, excluded.label, excluded.text, excluded.points, excluded.counted, excluded.automatic,
            excluded.declined)
        RETURNING id`;
    const values = [
      id,
      assignmentId,
      questionId,
      label,
      text,
      points,
      ...[counted, automatic, declined].map(sqlBoolean),
    ];
    return this.database.all<{ id: number }>(sql, ...values)[0].id;
  }

  writeAnswers(id: number, answers: (LmsAnswer & { studentId: number })[]): void {
    const sql = `INSERT OR REPLACE INTO lms_points
        SELECT ?, value ->> 'studentId', value ->> 'status', value ->> 'points', value ->> 'typed', value ->> 'submittedAt'
        FROM json_each(?)`;
    this.database.run(sql, id, JSON.stringify(answers));
  }

  remove(id: number): void {
    this.database.run('DELETE FROM quiz_questions WHERE id = ?', id);
  }

  private where(condition: string, value: string | number): QuizQuestion[] {
    const questions = `SELECT id, question_id AS questionId, label, text, points, counted, automatic, declined,
          points_typed AS pointsTyped
        FROM quiz_questions WHERE ${condition} ORDER BY id`;
    const answers = `SELECT student_id AS studentId, status, points, typed, submitted_at AS submittedAt
        FROM lms_points WHERE quiz_question_id = ? ORDER BY student_id`;
    return this.database.all<QuizRow>(questions, value).map((row) => ({
      ...row,
      counted: row.counted === null ? null : row.counted === 1,
      automatic: row.automatic === 1,
      declined: row.declined === 1,
      pointsTyped: row.pointsTyped === 1,
      answers: this.database.all(answers, row.id),
    }));
  }
}
