// The packs that a marker has opened. Each is a hidden class with one assignment, so marking works on it as on any other.
import { awaitsMark } from '../../classroom/points';
import type { PackLabel, ReturnedAnswer, ReturnedMarks, ReturnedQuestion } from '../../classroom/team/types';
import { sha256Of } from '../../common/hash';
import { firstOrRefusal } from '../../common/refusal';
import { sum } from '../../statistics/summary';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { marksIn } from '../marking/store';
import { withNamesInComments } from './comment-names';
import type { OpenedPack } from './types';

interface Row extends PackLabel {
  ownAssignmentId: string | null;
  /** The assignment in this workspace. */
  copyId: string;
  withNames: number;
  savedAt: number;
  sentAt: number | null;
  sentDigest: string | null;
}

const hasWork = ({ given, comments, flagged }: ReturnedAnswer): boolean =>
  Boolean(given) || comments.length > 0 || flagged;

/** Marking an answer again in the same way is no change. */
function digestOf({ questions, answers }: Pick<ReturnedMarks, 'questions' | 'answers'>): string {
  const work = answers.filter(hasWork).map((answer) => ({ ...answer, given: { ...answer.given, markedAt: 0 } }));
  return sha256Of(JSON.stringify([questions, work]));
}

class OpenedPacks {
  /** By the pack's id, the last file that was made. It counts as sent only once it has been saved. */
  private readonly made = new Map<string, { sentAt: number; digest: string }>();

  constructor(private readonly workspace: Workspace) {}

  /** Newest first. */
  list(): OpenedPack[] {
    return this.rows().map((row) => this.describe(row));
  }

  /** The assignment that holds it, and when the file that it came from was saved. */
  find(id: string): Pick<Row, 'copyId' | 'savedAt'> | undefined {
    return this.rows().find(({ packId }) => packId === id);
  }

  /** The revision follows the clock, so it rises even on another computer, and the last one outlives the pack. */
  sendBack(id: string): ReturnedMarks {
    const { database } = this.workspace;
    return database.transaction(() => {
      const row = this.row(id);
      const { packId, assignmentId, assignmentName, className, lead, marker, handedOutAt } = row;
      const work = this.workIn(row);
      const sentAt = Date.now();
      const raise = `INSERT INTO sent_revisions VALUES (?, ?)
        ON CONFLICT DO UPDATE SET revision = max(revision + 1, excluded.revision) RETURNING revision`;
      const [{ revision }] = database.all<{ revision: number }>(raise, id, sentAt);
      this.made.set(id, { sentAt, digest: digestOf(work) });
      const label = { packId, assignmentId, assignmentName, className, lead, marker, handedOutAt };
      const answers = row.withNames ? withNamesInComments(this.workspace, id, work.answers) : work.answers;
      return { ...label, revision, sentAt, ...work, answers };
    });
  }

  noteSent(id: string): void {
    const made = this.made.get(id);
    const sql = 'UPDATE opened_packs SET sent_at = ?, sent_digest = ? WHERE id = ?';
    if (made) this.workspace.database.run(sql, made.sentAt, made.digest, id);
  }

  remove(id: string): void {
    this.workspace.database.run('DELETE FROM classes WHERE id = ?', this.row(id).packId);
  }

  private workIn({ copyId }: Row): Pick<ReturnedMarks, 'questions' | 'answers'> {
    const { database } = this.workspace;
    const questions = database.all<{ copyId: number; id: number; digests: string }>(
      `SELECT question_id AS copyId, lead_id AS id, digests FROM opened_questions JOIN questions ON questions.id = question_id
       WHERE assignment_id = ? ORDER BY lead_id`,
      copyId,
    );
    const answers = questions.flatMap((question) => {
      const sheet = marksIn(this.workspace).sheet(question.copyId);
      const marked = new Map(sheet.answers.map((answer) => [answer.id, answer]));
      const sql =
        'SELECT id, key, digest FROM opened_answers JOIN answers ON id = answer_id WHERE question_id = ? ORDER BY key';
      return database
        .all<{ id: number; key: string; digest: string }>(sql, question.copyId)
        .map(({ id, key, digest }): ReturnedAnswer => {
          const { given, commentIds, flagged } = marked.get(id) as (typeof sheet.answers)[number];
          const comments = sheet.comments.filter((comment) => commentIds.includes(comment.id)).map(({ text }) => text);
          return { key, questionId: question.id, digest, given, comments, flagged };
        });
    });
    return {
      questions: questions.map(({ id, digests }): ReturnedQuestion => ({ id, digests: JSON.parse(digests) })),
      answers,
    };
  }

  private describe(row: Row): OpenedPack {
    const { copyId, withNames, sentDigest, ...label } = row;
    const classes = classesIn(this.workspace);
    const questions = classes.assignment(copyId).questions.map((question) => {
      const held = classes.answers(question.id);
      const unmarked = held.filter((answer) => awaitsMark(question, answer)).length;
      return { id: question.id, label: question.label, text: question.text, marked: held.length - unmarked, unmarked };
    });
    const work = this.workIn(row);
    return {
      ...label,
      assignmentId: copyId,
      withNames: withNames === 1,
      questions,
      marked: sum(questions.map(({ marked }) => marked)),
      unmarked: sum(questions.map(({ unmarked }) => unmarked)),
      hasUnsent: sentDigest === null ? work.answers.some(hasWork) : sentDigest !== digestOf(work),
    };
  }

  private row(id: string): Row {
    return firstOrRefusal(
      this.rows().filter(({ packId }) => packId === id),
      'pack',
    );
  }

  private rows(): Row[] {
    return this.workspace.database.all(`
      SELECT opened.id AS packId, lead_assignment_id AS assignmentId, assignments.name AS assignmentName,
        classes.name AS className, lead, marker, handed_out_at AS handedOutAt, assignments.id AS copyId,
        (SELECT id FROM assignments WHERE id = lead_assignment_id) AS ownAssignmentId,
        with_names AS withNames, saved_at AS savedAt, sent_at AS sentAt, sent_digest AS sentDigest
      FROM opened_packs AS opened JOIN classes USING (id) JOIN assignments ON class_id = opened.id
      ORDER BY opened.rowid DESC`);
  }
}

export const openedPacksIn = perWorkspace((workspace) => new OpenedPacks(workspace));
