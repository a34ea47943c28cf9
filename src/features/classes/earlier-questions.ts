// Finds the workspace's other sittings of a question. Nothing links them but their wording, so nothing outlives a deletion.
import { type EarlierMark, earlierMarksIn } from '../../classroom/reuse/earlier-marks';
import { areMarkedAlike, type Setup } from '../../classroom/reuse/setup';
import { wordingKeyOf } from '../../classroom/reuse/wording';
import type { ClassQuestion } from '../../classroom/types';
import { groupBy } from '../../common/group-by';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { type Classes, classesIn } from './store';

/** Of the sittings that are marked alike, only so many of the latest teach. */
const MOST_SITTINGS = 8;

export interface EarlierQuestion extends ClassQuestion {
  classId: string;
  className: string;
  assignmentName: string;
  standsAlone: boolean;
}

type Row = Omit<EarlierQuestion, keyof Setup | 'label' | 'standsAlone'> & { standsAlone: number };

const HOLDING_WORD = `
  SELECT questions.id, details ->> 'text' AS text, assignment_id AS assignmentId, class_id AS classId,
    classes.name AS className, assignments.name AS assignmentName, coalesce(stands_alone, 0) AS standsAlone
  FROM questions JOIN assignments ON assignments.id = assignment_id JOIN classes ON classes.id = class_id
    LEFT JOIN question_setups ON question_id = questions.id
  WHERE instr(details, ?) AND coalesce(settings ->> 'sample', 0) = ? AND settings ->> 'pack' IS NULL
  ORDER BY coalesce(turn, 0) DESC, questions.id DESC`;

/** Makes it the most recently set-up version. Inside the caller's transaction. */
export function noteSetUp(database: Database, questionId: number, { standsAlone = false } = {}): void {
  const sql = `INSERT INTO question_setups VALUES (?, (SELECT coalesce(max(turn), 0) + 1 FROM question_setups), ?)
    ON CONFLICT DO UPDATE SET turn = excluded.turn`;
  database.run(sql, questionId, Number(standsAlone));
}

export class EarlierQuestions {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {}

  /** The most recently set up first. The sample class and the real ones know nothing of each other. */
  worded(text: string, classId?: string): EarlierQuestion[] {
    const key = wordingKeyOf(text);
    if (key === null) return [];
    // Every spelling of the question has this run of letters, which spares reading the others.
    const [word = ''] = (key.match(/[a-z]+/gi) ?? []).sort((a, b) => b.length - a.length);
    const isSample = Boolean(classId && this.classes.get(classId).sample);
    const rows = this.database
      .all<Row>(HOLDING_WORD, word, Number(isSample))
      .filter((row) => wordingKeyOf(row.text) === key);
    const byAssignment = groupBy(rows, ({ assignmentId }) => assignmentId);
    return rows
      .filter(({ assignmentId }) => byAssignment.get(assignmentId)?.length === 1)
      .map((row) => ({ ...row, ...this.classes.question(row.id), standsAlone: row.standsAlone === 1 }));
  }

  /**
   * The teacher's own marks on the question's other sittings, as they stand now: one for each distinct answer, the
   * latest first. There are none from a sitting whose references or rubric differ.
   */
  marksFor(questionId: number): EarlierMark[] {
    const { text, assignmentId } = this.classes.question(questionId);
    const all = this.worded(text, this.classes.assignment(assignmentId).classId);
    const own = all.find(({ id }) => id === questionId);
    if (!own) return [];
    // Declining parts a question from those that came before it, and not from its own later sittings.
    const related = all.filter((other) => other !== own && !(other.id > own.id ? other : own).standsAlone);
    return this.marksAmong(related, own);
  }

  marksAmong(questions: readonly EarlierQuestion[], setup: Setup): EarlierMark[] {
    const hasMarks = ({ id }: EarlierQuestion): boolean =>
      this.database.all('SELECT 1 FROM answers WHERE question_id = ? AND given IS NOT NULL LIMIT 1', id).length > 0;
    const sittings = questions
      .filter((other) => !other.voided && areMarkedAlike(setup, other) && hasMarks(other))
      .slice(0, MOST_SITTINGS)
      .map((question) => ({ question, answers: this.classes.answers(question.id) }));
    return earlierMarksIn(sittings, setup);
  }
}

export const earlierQuestionsIn = perWorkspace(
  (workspace) => new EarlierQuestions(workspace.database, classesIn(workspace)),
);
