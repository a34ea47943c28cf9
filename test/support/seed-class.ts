import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Identity } from '../../src/answers/students/identity';
import type { AnswerStatus } from '../../src/answers/types';
import { decide, type MarkEntry } from '../../src/classroom/decide';
import type { ClassRecord, ClassSettings, MarkOrigin, QuestionDetails } from '../../src/classroom/types';
import { Classes } from '../../src/features/classes/store';
import { Database } from '../../src/workspace/database';

/** Null is an absent student, and an empty text is a blank. */
type SeedAnswer = null | string | SeedDetails;
type SeedDetails = { text: string; status?: AnswerStatus; origin?: MarkOrigin; markedAt?: number } & MarkEntry;

export interface SeedClass extends Partial<ClassSettings> {
  students: Partial<Identity & { section: string }>[];
  /** Each question has an answer for each student, in their order. */
  assignments: { name?: string; questions: (Partial<QuestionDetails> & { answers: SeedAnswer[] })[] }[];
}

const NOBODY = { name: '', login: '', email: '', number: '', canvasId: '' };
const QUESTION = { text: '', points: 1, references: [], skills: [], rubric: [] };
const WEEK_MS = 7 * 86_400_000;

const dateOf = (week: number) => Date.UTC(2026, 0, 12) + week * WEEK_MS;

function answerOf(details: QuestionDetails, answer: SeedAnswer, date: number) {
  const seed: SeedDetails = typeof answer === 'object' && answer ? answer : { text: answer ?? '' };
  const { text, status, origin = 'single', markedAt = date, ...entry } = seed;
  return {
    status: status ?? (answer === null ? 'absent' : text ? 'answered' : 'blank'),
    text,
    given: Object.keys(entry).length > 0 ? { ...decide(details, entry), origin, markedAt } : null,
  };
}

/** Much as `seedClass` returns it, but without a database, which is slow for a whole term. */
export function recordOf({ students, assignments, ...settings }: SeedClass): ClassRecord {
  let lastId = 0;
  const records = assignments.map(({ name, questions }, week) => {
    const assignment = { id: `week ${week}`, classId: 'class', name: name ?? `Quiz ${week + 1}`, date: dateOf(week) };
    const parts = questions.map(({ answers, ...details }, place) => {
      const question = { ...QUESTION, label: `Q${place + 1}`, ...details, id: ++lastId, assignmentId: assignment.id };
      const own = answers.map((answer, studentId) => {
        const ids = { id: ++lastId, questionId: question.id, studentId };
        return { ...ids, ...answerOf(question, answer, assignment.date), submittedAt: null, commentIds: [] };
      });
      return { question, own };
    });
    return {
      ...assignment,
      questions: parts.map(({ question }) => question),
      answers: parts.flatMap(({ own }) => own),
      comments: [],
    };
  });
  const roster = students.map((student, id) => ({ ...NOBODY, ...student, id }));
  const named = { id: 'class', name: 'Year 9', createdAt: 0, students: roster, assignments: records };
  return { textbookIds: [], partialCredit: 'wrong', ...settings, ...named };
}

/** Writes a class straight into the workspace in an existing folder, and returns what was stored. */
export function seedClass(folder: string, { students, assignments, ...settings }: SeedClass) {
  const database = new Database(join(folder, 'workspace.db'), false);
  const insert = (table: string, row: Record<string, string | number | null>) => {
    const sql = `INSERT INTO ${table} (${Object.keys(row)}) VALUES (${Object.keys(row).map(() => '?')}) RETURNING rowid AS id`;
    return database.all<{ id: number }>(sql, ...Object.values(row))[0].id;
  };
  const classId = randomUUID();
  database.transaction(() => {
    const allSettings = JSON.stringify({ textbookIds: [], partialCredit: 'wrong', ...settings });
    insert('classes', { id: classId, name: 'Year 9', created_at: 0, settings: allSettings });
    const studentIds = students.map((student) =>
      insert('students', { class_id: classId, identity: JSON.stringify({ ...NOBODY, ...student }) }),
    );
    assignments.forEach(({ name, questions }, week) => {
      const id = randomUUID();
      const date = dateOf(week);
      insert('assignments', { id, class_id: classId, name: name ?? `Quiz ${week + 1}`, date });
      questions.forEach(({ answers, ...question }, place) => {
        const details = { ...QUESTION, label: `Q${place + 1}`, ...question };
        const questionId = insert('questions', { assignment_id: id, details: JSON.stringify(details) });
        answers.forEach((answer, student) => {
          const { given, ...written } = answerOf(details, answer, date);
          const ids = { question_id: questionId, student_id: studentIds[student] };
          insert('answers', { ...ids, ...written, given: given && JSON.stringify(given) });
        });
      });
    });
  });
  const record = new Classes(database).record(classId);
  database.close();
  return record;
}
