import { reviseMark, reviseQuestion } from '../classroom/revise-question';
import type { GivenMark, QuestionDetails } from '../classroom/types';
import { Refusal } from '../common/refusal';
import type { Classes } from './classes';
import type { Database } from './database';

/** Changes a question and its marks together, inside the caller's transaction. */
export function reviseStoredQuestion(
  database: Database,
  classes: Classes,
  questionId: number,
  change: Partial<QuestionDetails>,
): void {
  const { id, assignmentId, ...before } = classes.question(questionId);
  const after = reviseQuestion(before, change);
  if (classes.assignment(assignmentId).questions.some((other) => other.id !== id && other.label === after.label)) {
    throw new Refusal(`Another question of this assignment has the label "${after.label}".`);
  }
  database.run('UPDATE questions SET details = ? WHERE id = ?', JSON.stringify(after), id);
  if (after.points === before.points && after.rubric === before.rubric) return;

  const revise = (given: GivenMark | null): GivenMark | null => given && reviseMark(before, after, given);
  const rewrite = <Value>(table: string, column: string, rows: string, edit: (value: Value) => Value): void => {
    const changed = database
      .all<{ row: number; json: string }>(`SELECT rowid AS row, ${column} AS json FROM ${table} WHERE ${rows}`, id)
      .flatMap(({ row, json }) => {
        const edited = JSON.stringify(edit(JSON.parse(json)));
        return edited === json ? [] : [[row, edited]];
      });
    const sql = `UPDATE ${table} SET ${column} = value ->> 1 FROM json_each(?) WHERE ${table}.rowid = value ->> 0`;
    database.run(sql, JSON.stringify(changed));
  };
  rewrite('answers', 'given', 'question_id = ? AND given IS NOT NULL', revise);
  // Otherwise undo would bring back points on the old scale.
  for (const side of ['before', 'after']) {
    const rows = 'action_id IN (SELECT id FROM actions WHERE question_id = ?)';
    rewrite<{ given: GivenMark | null }>('changes', side, rows, (past) => ({ ...past, given: revise(past.given) }));
  }
}
