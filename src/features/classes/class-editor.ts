import type { AnswerStatus } from '../../answers/types';
import { awaitsMark, holdsWork, scoreOf } from '../../classroom/points';
import { isSetAside } from '../../classroom/policies';
import { effectOfEdit, reviseQuestion } from '../../classroom/revise-question';
import type { ClassQuestion, ClassSettings, EditEffect, QuestionDetails } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import type { QuestionKind } from '../../questions';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { noteTeacherEdits } from './field-sources';
import { questionAfter, reviseStoredQuestion } from './question-edits';
import { kindInferredFor } from './question-kinds';
import { type Classes, classesIn, IS_EXCUSED } from './store';

/** Each answer counts in exactly one field, apart from `lookAgain` and those that are set aside. */
export interface AnswerCounts {
  /** `marked` and `unmarked` cover the written answers, the attachments and the work on paper. */
  marked: number;
  unmarked: number;
  blank: number;
  absent: number;
  notAsked: number;
  /** Of the unmarked: those whose ticks no longer settle their points. A blank that is one counts as unmarked. */
  lookAgain: number;
  /** The work that a voided question or an excused student has. Missing if there is none. */
  setAside?: { written: number; marks: number };
}

export type AnswerCount = Exclude<keyof AnswerCounts, 'setAside'>;

export const noAnswers = (): AnswerCounts => ({
  marked: 0,
  unmarked: 0,
  blank: 0,
  absent: 0,
  notAsked: 0,
  lookAgain: 0,
});

interface CountRow {
  status: AnswerStatus;
  decision: string | null;
  excused: number;
  count: number;
}

/** For an answer that waits for no mark. */
const COUNTED_AS: Record<AnswerStatus, AnswerCount> = {
  answered: 'marked',
  attachment: 'marked',
  paper: 'marked',
  blank: 'blank',
  absent: 'absent',
  'not-asked': 'notAsked',
};

/** Changes classes, assignments and questions. */
class ClassEditor {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {}

  /** `without` are the ids of students to leave out. */
  counts(questionId: number, without: number[] = []): AnswerCounts {
    const question = this.classes.question(questionId);
    // Equal decisions are scored once, however many answers have them.
    const sql = `SELECT status, json_remove(given, '$.markedAt') AS decision, ${IS_EXCUSED} AS excused, count(*) AS count
      FROM answers WHERE question_id = ? AND student_id NOT IN (SELECT value FROM json_each(?))
      GROUP BY status, decision, excused`;
    const counts = noAnswers();
    for (const { status, decision, excused, count } of this.database.all<CountRow>(
      sql,
      questionId,
      JSON.stringify(without),
    )) {
      const answer = { status, given: JSON.parse(decision ?? 'null') };
      if (isSetAside(question, { excused: excused === 1 || undefined })) {
        if (!holdsWork(status) && !answer.given) continue;
        counts.setAside ??= { written: 0, marks: 0 };
        counts.setAside.written += holdsWork(status) ? count : 0;
        counts.setAside.marks += answer.given ? count : 0;
        continue;
      }
      counts[awaitsMark(question, answer) ? 'unmarked' : COUNTED_AS[status]] += count;
      if (scoreOf(question, answer).lookAgain) counts.lookAgain += count;
    }
    return counts;
  }

  updateClass(id: string, { name, ...settings }: Partial<ClassSettings & { name: string }>): void {
    const sql = 'UPDATE classes SET name = coalesce(?, name), settings = json_patch(settings, ?) WHERE id = ?';
    this.database.run(sql, name ?? null, JSON.stringify(settings), this.classes.get(id).id);
  }

  updateAssignment(id: string, { name, date }: { name?: string; date?: number }): void {
    const stored = this.classes.ownAssignment(id);
    const sql = 'UPDATE assignments SET name = coalesce(?, name), date = coalesce(?, date) WHERE id = ?';
    this.database.run(sql, name ?? null, date ?? null, stored.id);
    if (date !== undefined && date !== stored.date) this.confirmDate(id);
  }

  /** The teacher says that the work was done on the assignment's date. */
  confirmDate(id: string): void {
    this.database.run('UPDATE assignments SET date_is_guessed = 0 WHERE id = ?', this.classes.ownAssignment(id).id);
  }

  deleteAssignment(id: string): void {
    this.database.run('DELETE FROM assignments WHERE id = ?', this.classes.ownAssignment(id).id);
  }

  /** With `infersKind`, the kind follows the change as `inferredKind` says, and does not become the teacher's choice. */
  updateQuestion(id: number, change: Partial<QuestionDetails>, { infersKind = false } = {}): ClassQuestion {
    this.database.transaction(() => {
      noteTeacherEdits(this.database, this.classes.question(id), change);
      const kind = (infersKind && this.inferredKind(id, change)) || change.kind;
      reviseStoredQuestion(this.database, this.classes, id, { ...change, kind });
    });
    return this.classes.question(id);
  }

  /** Null if the teacher has chosen the kind, marked an answer or written a rubric. */
  inferredKind(id: number, change: Partial<QuestionDetails>): QuestionKind | null {
    return kindInferredFor(this.database, this.classes, reviseQuestion(this.classes.question(id), change));
  }

  effectOf(id: number, change: Partial<QuestionDetails>): EditEffect {
    const before = this.classes.question(id);
    return effectOfEdit(before, questionAfter(this.database, before, change), this.classes.answers(id));
  }

  deleteQuestion(id: number): void {
    this.database.transaction(() => {
      const { assignmentId, voided } = this.classes.question(id);
      const { questions } = this.classes.ownAssignment(assignmentId);
      if (questions.length === 1) throw new Refusal('This is the only question. Delete the assignment instead.');
      // The LMS's points for a deleted question stay in the totals, which must not undo its being voided.
      if (voided) this.database.run('UPDATE quiz_questions SET counted = 0 WHERE question_id = ?', id);
      this.database.run('DELETE FROM questions WHERE id = ?', id);
    });
  }
}

export const classEditorIn = perWorkspace((workspace) => new ClassEditor(workspace.database, classesIn(workspace)));
