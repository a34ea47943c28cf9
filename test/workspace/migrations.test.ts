import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { Database } from '../../src/workspace/database';
import { migrations } from '../../src/workspace/migrations';
import { temporaryFolder } from '../support/temporary-folder';

const ONE_ANSWER = `
  INSERT INTO classes (id, name, created_at, settings) VALUES ('c', 'Year 9', 0, '{}');
  INSERT INTO students VALUES (1, 'c', '{}');
  INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);
  INSERT INTO questions (id, assignment_id, details) VALUES (1, 'a', '{}');
  INSERT INTO answers (id, question_id, student_id, status, text) VALUES (1, 1, 1, 'answered', 'Iron');
`;

/** One for each migration. It gets a database at the version before, and calls `migrate` once it has put rows there. */
const checks: Record<number, (sqlite: Sqlite.Database, migrate: () => void) => void> = {
  1(sqlite, migrate) {
    migrate();
    sqlite.exec(`
      INSERT INTO datasets VALUES ('d', 'Class', 0, 'files', '{}');
      INSERT INTO runs VALUES ('r', 'Run', 0, 'd', '{}');
      INSERT INTO leases VALUES ('l');
      INSERT INTO jobs VALUES ('j', 'l', '{}');
      INSERT INTO preferences VALUES ('theme', '"dark"');
      DELETE FROM datasets;
      DELETE FROM leases;
    `);
    expect(sqlite.prepare('SELECT id, dataset_id FROM runs').all()).toEqual([{ id: 'r', dataset_id: null }]);
    expect(sqlite.prepare('SELECT id, lease_id FROM jobs').all()).toEqual([{ id: 'j', lease_id: null }]);
  },
  2(sqlite, migrate) {
    sqlite.exec(`INSERT INTO datasets VALUES ('d', 'Class', 0, 'files', '{}')`);
    migrate();
    sqlite.exec(`
      INSERT INTO textbooks VALUES ('kept', 'Book', 0, '[]'), ('gone', 'Book', 0, '[]');
      INSERT INTO paragraphs (textbook_id, position, paragraph) VALUES ('kept', 0, '{}'), ('gone', 0, '{}');
      INSERT INTO answer_sets VALUES ('a', 'Quiz', 0, '{}');
      INSERT INTO graders VALUES ('g', 'Mine', 0, '{}');
      INSERT INTO chosen_grader VALUES (1, 'g');
      DELETE FROM textbooks WHERE id = 'gone';
      INSERT INTO paragraphs (textbook_id, position, paragraph) VALUES ('kept', 1, '{}');
    `);
    expect(sqlite.prepare('SELECT name FROM datasets').all()).toEqual([{ name: 'Class' }]);
    // A deleted paragraph's id is never given to another.
    expect(sqlite.prepare('SELECT id FROM paragraphs ORDER BY id').all()).toEqual([{ id: 1 }, { id: 3 }]);
    expect(() => sqlite.exec(`INSERT INTO chosen_grader VALUES (2, 'ready')`)).toThrow('CHECK');
  },
  3(sqlite, migrate) {
    sqlite.exec(`INSERT INTO textbooks VALUES ('b', 'Book', 0, '[]')`);
    migrate();
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}');
      INSERT INTO assignments VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions VALUES (1, 'a', '{}');
      INSERT INTO answers (id, question_id, student_id, status, text) VALUES (1, 1, 1, 'answered', 'Light');
      INSERT INTO comments VALUES (1, 1, 'Why?');
      INSERT INTO answer_comments VALUES (1, 1);
      DELETE FROM classes;
    `);
    for (const table of ['students', 'assignments', 'questions', 'answers', 'comments', 'answer_comments'])
      expect(sqlite.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
    expect(sqlite.prepare('SELECT name FROM textbooks').all()).toEqual([{ name: 'Book' }]);
  },
  4(sqlite, migrate) {
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}'), (2, 'c', '{}');
      INSERT INTO assignments VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions VALUES (1, 'a', '{}');
      INSERT INTO answers VALUES (1, 1, 1, 'answered', 'Light', NULL, '{}'), (2, 1, 2, 'answered', 'Heat', NULL, '{}');
    `);
    migrate();
    const actions = () => sqlite.prepare('SELECT id FROM actions').all();
    sqlite.exec(`
      INSERT INTO pulled_out VALUES (1);
      INSERT INTO actions VALUES (1, 'a', 1, 'mark', 0, 0, NULL), (2, 'a', 1, 'mark', 0, 0, NULL);
      INSERT INTO changes VALUES (1, 1, '{}', '{}'), (2, 1, '{}', '{}'), (2, 2, '{}', '{}');
      DELETE FROM students WHERE id = 1;
      UPDATE answers SET text = 'Heat';
    `);
    expect(sqlite.prepare('SELECT * FROM pulled_out').all()).toEqual([]);
    expect(actions()).toEqual([{ id: 2 }]);
    sqlite.exec(`UPDATE answers SET text = 'Sound'`);
    expect(actions()).toEqual([]);
    expect(sqlite.prepare('SELECT given FROM answers').all()).toEqual([{ given: '{}' }]);
  },
  5(sqlite, migrate) {
    sqlite.exec(`INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}')`);
    migrate();
    sqlite.exec(`INSERT INTO studies VALUES ('s', 'Mask rate', 0, '{}')`);
    expect(sqlite.prepare('SELECT name FROM studies').all()).toEqual([{ name: 'Mask rate' }]);
    expect(sqlite.prepare('SELECT name FROM classes').all()).toEqual([{ name: 'Year 9' }]);
  },
  6(sqlite, migrate) {
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}'), (2, 'c', '{}');
      INSERT INTO assignments VALUES ('a', 'c', 'Quiz', 0), ('b', 'c', 'Test', 0);
      INSERT INTO questions VALUES (1, 'a', '{}'), (2, 'b', '{}');
    `);
    migrate();
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat();
    sqlite.exec(`
      INSERT INTO quiz_questions VALUES (1, 'a', 1, 'Q1', '', 4, 1, 0, 0), (2, 'b', 2, 'Q1', '', 4, 1, 0, 0);
      INSERT INTO lms_points SELECT quiz_questions.id, students.id, 'answered', 4, NULL, NULL FROM quiz_questions, students;
      INSERT INTO field_sources VALUES (1, 'points', 'file'), (2, 'points', 'teacher');
      DELETE FROM questions WHERE id = 1;
      DELETE FROM students WHERE id = 1;
    `);
    expect(rows('question_id FROM quiz_questions ORDER BY id')).toEqual([null, 2]);
    expect(rows('student_id FROM lms_points')).toEqual([2, 2]);
    sqlite.exec(`DELETE FROM assignments WHERE id = 'a'`);
    expect(rows('quiz_question_id FROM lms_points')).toEqual([2]);
    sqlite.exec('DELETE FROM classes');
    for (const table of ['quiz_questions', 'lms_points', 'field_sources']) expect(rows(`* FROM ${table}`)).toEqual([]);
  },
  7(sqlite, migrate) {
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}'), (2, 'c', '{}'), (3, 'c', '{}');
      INSERT INTO assignments VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions VALUES (1, 'a', '{"points":1,"rubric":[]}');
      INSERT INTO answers (id, question_id, student_id, status, text)
        VALUES (1, 1, 1, 'answered', 'Light'), (2, 1, 2, 'blank', ''), (9, 1, 3, 'absent', '');
      DELETE FROM answers WHERE id = 9;
      INSERT INTO comments VALUES (1, 1, 'Why?');
      INSERT INTO answer_comments VALUES (1, 1);
      INSERT INTO pulled_out VALUES (1);
      INSERT INTO actions VALUES (1, 'a', 1, 'mark', 0, 0, NULL);
      INSERT INTO changes VALUES (1, 1, '{}', '{}'), (1, 2, '{}', '{}');
    `);
    const all = (sql: string) => sqlite.prepare(sql).all();
    const kept = ['id, status, text FROM answers', '* FROM answer_comments', '* FROM pulled_out', '* FROM changes'];
    const rows = () => kept.map((what) => all(`SELECT ${what}`));
    const before = rows();
    migrate();
    expect(rows()).toEqual(before);
    sqlite.exec(`
      INSERT INTO answers (question_id, student_id, status, text) VALUES (1, 3, 'not-asked', '');
      UPDATE answers SET status = 'attachment' WHERE id = 2;
    `);
    expect(all('SELECT max(id) AS id FROM answers')).toEqual([{ id: 10 }]);
    expect(all('SELECT answer_id FROM changes')).toEqual([{ answer_id: 1 }]);
    expect(() => sqlite.exec(`UPDATE answers SET status = 'lost'`)).toThrow('CHECK');
  },
  8(sqlite, migrate) {
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO assignments VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions VALUES (1, 'a', '{}'), (2, 'a', '{}');
    `);
    migrate();
    sqlite.exec(`INSERT INTO question_drafts VALUES (1, '{}'), (2, '{}'); DELETE FROM questions WHERE id = 1`);
    expect(sqlite.prepare('SELECT question_id FROM question_drafts').all()).toEqual([{ question_id: 2 }]);
  },
  9(sqlite, migrate) {
    const fromReady = JSON.stringify({ startedFrom: 'Ready grader', comparedWith: 'Ready grader' });
    const training = (id: string) => ({
      kind: 'grader-training',
      setup: { start: { graderId: id } },
      comparedWith: id,
    });
    const download = (name: string) => ({ kind: 'model-download', name });
    const namesake = { kind: 'training', name: 'Ready grader' };
    sqlite.exec(`
      INSERT INTO chosen_grader VALUES (1, 'ready');
      INSERT INTO graders VALUES ('own', 'Ready grader', 0, '${fromReady}'), ('child', 'Child', 1, '${fromReady}');
    `);
    for (const [id, job] of [training('ready'), training('own'), download('Ready grader'), namesake].entries())
      sqlite.exec(`INSERT INTO jobs VALUES ('${id}', NULL, '${JSON.stringify(job)}')`);
    migrate();
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat() as string[];
    expect(rows('grader_id FROM chosen_grader')).toEqual(['ready-small']);
    expect(rows('details FROM graders ORDER BY rowid').map((text) => JSON.parse(text))).toEqual([
      { startedFrom: 'Small ready grader', comparedWith: 'Small ready grader' },
      JSON.parse(fromReady),
    ]);
    expect(rows('job FROM jobs ORDER BY id').map((text) => JSON.parse(text))).toEqual([
      training('ready-small'),
      training('own'),
      download('Small ready grader'),
      namesake,
    ]);
    expect(rows('upgraded, answered FROM grader_offer')).toEqual([1, 0]);
  },
  10(sqlite, migrate) {
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat();
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}'), (2, 'c', '{}'), (3, 'c', '{}');
      INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions (id, assignment_id, details) VALUES (1, 'a', '{}');
      INSERT INTO answers (question_id, student_id, status, text, given)
        VALUES (1, 1, 'answered', 'Heat', '{}'), (1, 2, 'attachment', '', NULL), (1, 3, 'not-asked', '', NULL);
      INSERT INTO actions (id, assignment_id, question_id, kind, done_at) VALUES (1, 'a', 1, 'mark', 0);
      INSERT INTO changes VALUES (1, 1, '{}', '{}'), (1, 2, '{}', '{}');
      DELETE FROM answers WHERE id = 3;
    `);
    migrate();
    expect(rows('id, status, given FROM answers')).toEqual([1, 'answered', '{}', 2, 'attachment', null]);
    expect(rows('answer_id FROM changes')).toEqual([1, 2]);
    sqlite.exec(`
      UPDATE answers SET status = 'paper' WHERE id = 2;
      INSERT INTO answers (question_id, student_id, status, text) VALUES (1, 3, 'paper', '');
    `);
    expect(rows('answer_id FROM changes')).toEqual([1]);
    expect(rows('max(id) FROM answers')).toEqual([4]);
    expect(() => sqlite.exec(`UPDATE answers SET status = 'lost'`)).toThrow('CHECK');
  },
  11(sqlite, migrate) {
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}'), (2, 'c', '{}');
      INSERT INTO assignments VALUES ('a', 'c', 'Quiz', 0), ('b', 'c', 'Test', 0);
    `);
    migrate();
    sqlite.exec(`
      INSERT INTO student_policies SELECT assignments.id, students.id, 0, -1, 'Late' FROM assignments, students;
      DELETE FROM students WHERE id = 1;
      DELETE FROM assignments WHERE id = 'a';
    `);
    expect(sqlite.prepare('SELECT assignment_id, student_id FROM student_policies').raw().all()).toEqual([['b', 2]]);
  },
  12(sqlite, migrate) {
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions (id, assignment_id, details) VALUES (1, 'a', '{}'), (2, 'a', '{}');
    `);
    migrate();
    sqlite.exec(
      `INSERT INTO question_setups (question_id, turn) VALUES (1, 1), (2, 2); DELETE FROM questions WHERE id = 1`,
    );
    expect(sqlite.prepare('SELECT * FROM question_setups').raw().all()).toEqual([[2, 2, 0]]);
  },
  13(sqlite, migrate) {
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat();
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}');
      INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions (id, assignment_id, details) VALUES (1, 'a', '{}');
      INSERT INTO answers (id, question_id, student_id, status, text) VALUES (1, 1, 1, 'answered', 'Iron');
      INSERT INTO quiz_questions (id, assignment_id, question_id, label, text, automatic) VALUES (1, 'a', 1, '1', '', 1);
      INSERT INTO lms_points VALUES (1, 1, 'answered', 4, NULL, NULL);
    `);
    migrate();
    // Points that were already stored become no mark, which would change a total.
    expect(rows('given, declined FROM answers, quiz_questions')).toEqual([null, 0]);
    sqlite.exec(`INSERT INTO file_marks VALUES (1, '{}'); DELETE FROM students`);
    expect(rows('count(*) FROM file_marks')).toEqual([0]);
  },
  14(sqlite, migrate) {
    const idsIn = (table: string) => sqlite.prepare(`SELECT answer_id FROM ${table}`).raw().all().flat();
    sqlite.exec(`
      INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students VALUES (1, 'c', '{}'), (2, 'c', '{}'), (3, 'c', '{}');
      INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions (id, assignment_id, details) VALUES (1, 'a', '{}');
      INSERT INTO answers (id, question_id, student_id, status, text) SELECT id, 1, id, 'answered', 'Iron' FROM students;
      INSERT INTO pulled_out SELECT id FROM answers;
    `);
    migrate();
    sqlite.exec(`
      INSERT INTO flags SELECT id FROM answers;
      INSERT INTO merged_answers SELECT id, 'g', 0 FROM answers;
      DELETE FROM students WHERE id = 1;
      UPDATE answers SET text = 'Zinc' WHERE id = 2;
    `);
    expect(['flags', 'merged_answers', 'pulled_out'].map(idsIn)).toEqual([[3], [3], [3]]);
  },
  15(sqlite, migrate) {
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat();
    sqlite.exec(`
      INSERT INTO classes (id, name, created_at, settings) VALUES ('c', 'Year 9', 0, '{}');
      INSERT INTO students (id, class_id, identity) VALUES (1, 'c', '{}'), (2, 'c', '{}');
      INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);
      INSERT INTO questions (id, assignment_id, details) VALUES (1, 'a', '{}');
      INSERT INTO actions (id, assignment_id, question_id, kind, done_at, undone)
        VALUES (1, 'a', 1, 'mark', 0, 0), (2, 'a', 1, 'mark', 0, 1);
    `);
    migrate();
    sqlite.exec(`
      INSERT INTO overall_comments SELECT 'a', id, 'Good' FROM students;
      INSERT INTO sent_results SELECT 'a', id, 'lms', NULL, 0, NULL, '{}' FROM students;
      INSERT INTO regrades SELECT NULL, 'a', students.id, 1, actions.id, 0, 1, 2, 'Reason ' || actions.id FROM students, actions;
      DELETE FROM students WHERE id = 1;
      DELETE FROM actions;
    `);
    expect(rows('student_id FROM overall_comments UNION ALL SELECT student_id FROM sent_results')).toEqual([2, 2]);
    expect(rows('student_id, reason FROM regrades')).toEqual([2, 'Reason 1']);
    expect(() => sqlite.exec(`INSERT INTO sent_results SELECT * FROM sent_results`)).toThrow('UNIQUE');
  },
  16(sqlite, migrate) {
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat();
    sqlite.exec(ONE_ANSWER);
    migrate();
    sqlite.exec(`
      INSERT INTO returned_files VALUES (1, 'a', 'p', 'Ann', 0, 1, 0, 0, 0);
      INSERT INTO returned_marks VALUES (1, 1, '{}', '[]', 0, '[]', NULL);
      INSERT INTO team_answers VALUES (1, '{}');
      UPDATE answers SET text = '[name]';
    `);
    const state = 'doubts, choice, (SELECT count(*) FROM team_answers) FROM returned_marks';
    expect(rows(state)).toEqual(['[]', null, 1]);
    sqlite.exec(`UPDATE answers SET status = 'answered', text = 'Copper'`);
    expect(rows(state)).toEqual(['["answer"]', 'left', 0]);
    sqlite.exec('DELETE FROM students');
    expect(rows(state)).toEqual([]);
  },
  17(sqlite, migrate) {
    const rows = (sql: string) => sqlite.prepare(`SELECT ${sql}`).raw().all().flat();
    sqlite.exec(ONE_ANSWER);
    sqlite.exec(`INSERT INTO students VALUES (2, 'c', '{}')`);
    migrate();
    sqlite.exec(`
      INSERT INTO packs VALUES ('p', 'c', 'a', 'Quiz', 'Lead', 'Marker', 0, '[]', 0, 0, '', NULL);
      INSERT INTO pack_answers VALUES ('p', 1, '');
      INSERT INTO pack_students VALUES ('p', 1), ('p', 2);
      DELETE FROM assignments;
      DELETE FROM students WHERE id = 2;
    `);
    expect(rows('assignment_id, student_id FROM packs, pack_students')).toEqual([null, 1]);
    expect(rows('count(*) FROM pack_answers')).toEqual([0]);
    sqlite.exec('DELETE FROM classes');
    expect(rows('count(*) FROM packs')).toEqual([0]);
  },
  18(sqlite, migrate) {
    sqlite.exec(`INSERT INTO jobs (id, job) VALUES ('a', '{"kind":"training"}'), ('b', '{"kind":"download"}')`);
    migrate();
    expect(sqlite.prepare(`SELECT job ->> 'version' FROM jobs ORDER BY id`).raw().all()).toEqual([['0.1.0'], [null]]);
  },
  19(sqlite, migrate) {
    sqlite.exec(ONE_ANSWER);
    sqlite.exec(`
      UPDATE assignments SET date = 1234;
      UPDATE answers SET submitted_at = 1234;
      INSERT INTO assignments VALUES ('typed', 'c', 'Test', ${Date.UTC(2026, 2, 2, 6, 30)}), ('imported', 'c', 'Exam', 5678);
    `);
    migrate();
    expect(sqlite.prepare('SELECT id FROM assignments WHERE date_is_guessed').raw().all()).toEqual([['imported']]);
  },
};

test.each(migrations.map((_, index) => index + 1))('migration %i', (version) => {
  const sqlite = new Sqlite(':memory:');
  sqlite.exec('PRAGMA foreign_keys = ON');
  for (const earlier of migrations.slice(0, version - 1)) sqlite.exec(earlier);
  checks[version](sqlite, () => sqlite.exec(migrations[version - 1]));
});

test('a new database is at the latest version, in WAL mode', () => {
  const database = new Database(join(temporaryFolder(), 'workspace.db'), false);
  expect(database.all('PRAGMA user_version')).toEqual([{ user_version: migrations.length }]);
  expect(database.all('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  database.close();
});
