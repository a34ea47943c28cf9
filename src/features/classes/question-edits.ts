// Changes a stored question, and remembers its removed key points so that their ticks can come back.
import { isDeepStrictEqual } from 'node:util';
import { setupOf } from '../../classroom/reuse/setup';
import { reviseQuestion } from '../../classroom/revise-question';
import type { ClassQuestion, KeyPoint, QuestionDetails } from '../../classroom/types';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import { noteSetUp } from './earlier-questions';
import type { Classes } from './store';

interface RemovedKeyPoint {
  id: string;
  digest: string;
}

/** A hash, so that a key point can be recognised without keeping text that was deleted. */
const digestOf = ({ text }: KeyPoint): string => sha256Of(text.normalize().toLowerCase().replace(/\s+/g, ' ').trim());

const lacks = (rubric: readonly KeyPoint[], { id }: { id: string }): boolean => !rubric.some((one) => one.id === id);

/** The question's earlier key points that `rubric` does not have, the most recently removed first. */
function removedKeyPoints(database: Database, before: ClassQuestion, rubric: readonly KeyPoint[]): RemovedKeyPoint[] {
  const sql = 'SELECT key_point_id AS id, digest FROM removed_key_points WHERE question_id = ? ORDER BY rowid';
  return [
    ...before.rubric.map((keyPoint) => ({ id: keyPoint.id, digest: digestOf(keyPoint) })),
    ...database.all<RemovedKeyPoint>(sql, before.id),
  ].filter((keyPoint) => lacks(rubric, keyPoint));
}

/** The question as a change would leave it. A removed key point that is typed again gets its id back, and so its ticks. */
export function questionAfter(
  database: Database,
  before: ClassQuestion,
  change: Partial<QuestionDetails>,
): ClassQuestion {
  const after = reviseQuestion(before, change);
  const known = removedKeyPoints(database, before, []);
  const unclaimed = known.filter((keyPoint) => lacks(after.rubric, keyPoint));
  const rubric = after.rubric.map((keyPoint) => {
    if (known.some(({ id }) => id === keyPoint.id)) return keyPoint;
    const position = unclaimed.findIndex(({ digest }) => digest === digestOf(keyPoint));
    return position < 0 ? keyPoint : { ...keyPoint, id: unclaimed.splice(position, 1)[0].id };
  });
  return { ...after, rubric };
}

/** Changes a question, inside the caller's transaction. No mark is touched: what each earns is derived. */
export function reviseStoredQuestion(
  database: Database,
  classes: Classes,
  questionId: number,
  change: Partial<QuestionDetails>,
): void {
  const before = classes.question(questionId);
  const { id, assignmentId, ...after } = questionAfter(database, before, change);
  if (classes.ownAssignment(assignmentId).questions.some((other) => other.id !== id && other.label === after.label)) {
    throw new Refusal(`Another question of this assignment has the label "${after.label}".`);
  }
  const removed = JSON.stringify(removedKeyPoints(database, before, after.rubric));
  database.run('UPDATE questions SET details = ? WHERE id = ?', JSON.stringify(after), id);
  if (!isDeepStrictEqual(setupOf(before), setupOf(after))) noteSetUp(database, id);
  database.run('DELETE FROM removed_key_points WHERE question_id = ?', id);
  const insert = "INSERT INTO removed_key_points SELECT ?, value ->> 'id', value ->> 'digest' FROM json_each(?)";
  database.run(insert, id, removed);
}
