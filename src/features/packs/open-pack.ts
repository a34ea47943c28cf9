// Stores a pack as a hidden class, or brings the one that is there up to date. It writes to no other class.
import { randomUUID } from 'node:crypto';
import { NOBODY } from '../../answers/students/identifiers';
import { scoreOf } from '../../classroom/points';
import { isMaskedCopy } from '../../classroom/privacy/masks';
import { studentKeyOf } from '../../classroom/team/keys';
import type { Pack, PackAnswer } from '../../classroom/team/pack-types';
import type { ClassSettings, QuestionDetails } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import type { Workspace } from '../../workspace/workspace';
import { asRewording } from '../classes/rewording';
import { classesIn } from '../classes/store';
import { maskLeavers } from './comment-names';
import { handedOutIn } from './handed-out';
import { openedPacksIn } from './opened';
import type { PackOpening } from './types';

const SETTINGS: ClassSettings = { textbookIds: [], partialCredit: 'wrong', pack: true };
const NO_CHANGES = { changedQuestions: 0, changedAnswers: 0, marksDropped: 0, lookAgain: 0 };

interface StoredAnswer extends Pick<PackAnswer, 'key' | 'digest' | 'status' | 'text'> {
  id: number;
  isMarked: number;
}

const insert = (database: Database, sql: string, ...values: string[]): number =>
  database.all<{ id: number }>(`${sql} RETURNING id`, ...values)[0].id;

/** The class in this workspace that the pack came from, if the lead has opened it herself. */
function homeOf(workspace: Workspace, { packId, assignmentId }: Pack): string | null {
  return handedOutIn(workspace).find(packId)?.classId ?? classesIn(workspace).classOfAssignment(assignmentId) ?? null;
}

function addClass({ database }: Workspace, pack: Pack, homeId: string | null): string {
  const { packId, assignmentId, lead, marker, handedOutAt } = pack;
  if (database.all('SELECT 1 FROM classes WHERE id = ?', packId).length > 0)
    throw new Refusal(
      'That pack has the id of one of your classes, so it cannot be opened. Ask the lead for a new one.',
    );
  const id = randomUUID();
  database.run('INSERT INTO classes VALUES (?, ?, ?, ?)', packId, pack.className, Date.now(), JSON.stringify(SETTINGS));
  database.run(
    'INSERT INTO assignments (id, class_id, name, date) VALUES (?, ?, ?, ?)',
    id,
    packId,
    pack.assignmentName,
    handedOutAt,
  );
  const sql = `INSERT INTO opened_packs (id, home_class_id, lead_assignment_id, lead, marker, with_names, handed_out_at, saved_at)
    VALUES (?, ?, ?, ?, ?, ?, ?, 0)`;
  database.run(sql, packId, homeId, assignmentId, lead, marker, Number(pack.withNames), handedOutAt);
  return id;
}

/** Gives each question's id here by its id at the lead's, and how many have changed. */
function writeQuestions(
  database: Database,
  assignmentId: string,
  pack: Pack,
): { ids: Map<number, number>; changed: number } {
  const stored = database.all<{ id: number; leadId: number; digests: string }>(
    'SELECT id, lead_id AS leadId, digests FROM opened_questions JOIN questions ON id = question_id WHERE assignment_id = ?',
    assignmentId,
  );
  const ids = new Map<number, number>();
  let changed = 0;
  for (const { id: leadId, digests, comments, ...question } of pack.questions) {
    const details = JSON.stringify({ ...question, skills: [] } satisfies QuestionDetails);
    const known = stored.find((row) => row.leadId === leadId);
    const id =
      known?.id ??
      insert(database, 'INSERT INTO questions (assignment_id, details) VALUES (?, ?)', assignmentId, details);
    database.run('UPDATE questions SET details = ?1 WHERE id = ?2 AND details <> ?1', details, id);
    database.run('INSERT OR REPLACE INTO opened_questions VALUES (?, ?, ?)', id, leadId, JSON.stringify(digests));
    const addComments = `INSERT INTO comments (question_id, text) SELECT DISTINCT ?1, value FROM json_each(?2)
      WHERE value NOT IN (SELECT text FROM comments WHERE question_id = ?1)`;
    database.run(addComments, id, JSON.stringify(comments));
    if (known && known.digests !== JSON.stringify(digests)) changed++;
    ids.set(leadId, id);
  }
  for (const { id, leadId } of stored) if (!ids.has(leadId)) database.run('DELETE FROM questions WHERE id = ?', id);
  return { ids, changed };
}

/** Gives each student's id by their key. In the lead's own workspace, one whom she has since deleted does not come back. */
function writeStudents(
  workspace: Workspace,
  { packId, students, withNames }: Pack,
  homeId: string | null,
): Map<string, number> {
  const { database } = workspace;
  const roster = homeId === null ? [] : classesIn(workspace).students(homeId);
  const originals = new Map(roster.map(({ id }) => [studentKeyOf(homeId as string, packId, id), id]));
  const sql = 'SELECT key, id FROM opened_students JOIN students ON id = student_id WHERE class_id = ?';
  const stored = new Map(database.all<{ key: string; id: number }>(sql, packId).map(({ key, id }) => [key, id]));
  const ids = new Map<string, number>();
  for (const { key, name } of students.filter((student) => homeId === null || originals.has(student.key))) {
    const identity = JSON.stringify({ ...NOBODY, name });
    const id =
      stored.get(key) ?? insert(database, 'INSERT INTO students (class_id, identity) VALUES (?, ?)', packId, identity);
    database.run('UPDATE students SET identity = ? WHERE id = ?', identity, id);
    database.run('INSERT OR REPLACE INTO opened_students VALUES (?, ?, ?)', id, key, originals.get(key) ?? null);
    ids.set(key, id);
  }
  const leavers = [...stored].filter(([key]) => !ids.has(key)).map(([, id]) => id);
  if (withNames) maskLeavers(workspace, packId, leavers);
  for (const id of leavers) database.run('DELETE FROM students WHERE id = ?', id);
  return ids;
}

function storedAnswers(database: Database, assignmentId: string): StoredAnswer[] {
  const sql = `SELECT answers.id, key, digest, status, text, given IS NOT NULL AS isMarked
    FROM opened_answers JOIN answers ON answers.id = answer_id JOIN questions ON questions.id = question_id WHERE assignment_id = ?`;
  return database.all(sql, assignmentId);
}

/** Masking a name, here or at the lead's, does not make it another answer. */
function isSameAnswer(before: StoredAnswer, now?: PackAnswer): boolean {
  if (!now || now.status !== before.status) return false;
  return now.digest === before.digest || now.text === before.text || isMaskedCopy(now.text, before.text);
}

/** The stored answers that the pack has replaced, or no longer has. */
function outdatedBy(database: Database, assignmentId: string, pack: Pack): StoredAnswer[] {
  const incoming = new Map(pack.answers.map((answer) => [answer.key, answer]));
  return storedAnswers(database, assignmentId).filter((one) => !isSameAnswer(one, incoming.get(one.key)));
}

/** Unlike a class, a pack has no row for an answer that it lacks. */
function writeAnswers(database: Database, answers: object[]): void {
  const json = JSON.stringify(answers);
  const write = `INSERT INTO answers (question_id, student_id, status, text)
    SELECT value ->> 'question', value ->> 'student', value ->> 'status', value ->> 'text' FROM json_each(?)
    WHERE value ->> 'student' IS NOT NULL ON CONFLICT DO UPDATE SET text = excluded.text`;
  asRewording(database, 'main', () => database.run(write, json));
  const link = `INSERT OR REPLACE INTO opened_answers SELECT answers.id, value ->> 'key', value ->> 'digest'
    FROM json_each(?) CROSS JOIN answers ON question_id = value ->> 'question' AND student_id = value ->> 'student'`;
  database.run(link, json);
}

function writePack(workspace: Workspace, pack: Pack, assignmentId: string, homeId: string | null): typeof NO_CHANGES {
  const { database } = workspace;
  const outdated = outdatedBy(database, assignmentId, pack);
  // Deleting the row takes the old answer's mark, comments, flag and history with it.
  database.run(
    'DELETE FROM answers WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(outdated.map(({ id }) => id)),
  );
  const questions = writeQuestions(database, assignmentId, pack);
  const students = writeStudents(workspace, pack, homeId);
  const placed = pack.answers.map((answer) => ({
    ...answer,
    question: questions.ids.get(answer.questionId),
    student: students.get(answer.studentKey),
  }));
  writeAnswers(database, placed);
  database.run('UPDATE classes SET name = ? WHERE id = ?', pack.className, pack.packId);
  database.run('UPDATE assignments SET name = ? WHERE id = ?', pack.assignmentName, assignmentId);
  database.run('UPDATE opened_packs SET saved_at = ? WHERE id = ?', pack.savedAt, pack.packId);

  const classes = classesIn(workspace);
  const scores = classes
    .assignment(assignmentId)
    .questions.flatMap((question) => classes.answers(question.id).map((answer) => scoreOf(question, answer)));
  return {
    changedQuestions: questions.changed,
    changedAnswers: outdated.length,
    marksDropped: outdated.filter(({ isMarked }) => isMarked).length,
    lookAgain: scores.filter(({ lookAgain }) => lookAgain).length,
  };
}

export async function openPack(workspace: Workspace, pack: Pack): Promise<PackOpening> {
  const { packId } = pack;
  const store = (): PackOpening =>
    workspace.database.transaction(() => {
      const known = openedPacksIn(workspace).find(packId);
      if (known && known.savedAt >= pack.savedAt)
        return { packId, outcome: known.savedAt > pack.savedAt ? 'older' : 'same', ...NO_CHANGES };
      const homeId = homeOf(workspace, pack);
      const changes = writePack(workspace, pack, known?.copyId ?? addClass(workspace, pack, homeId), homeId);
      if (!known) return { packId, outcome: 'new', ...NO_CHANGES };
      return {
        packId,
        outcome: changes.changedQuestions + changes.changedAnswers > 0 ? 'updated' : 'same',
        ...changes,
      };
    });
  const before = openedPacksIn(workspace).find(packId);
  const losesAnswers =
    before && before.savedAt < pack.savedAt && outdatedBy(workspace.database, before.copyId, pack).length > 0;
  return losesAnswers ? workspace.backups.before('import', store) : store();
}
