// What marks many answers at once passes over conflicts. A screen that has not heard of one yet is refused here.
import { Refusal } from '../../common/refusal';
import { classesIn } from '../classes/store';
import { markRoutes } from '../marking/routes';
import { rulingRoutes } from '../marking/rulings-routes';
import { route } from '../route';
import { isWaiting } from './conflicts';
import { readTeamAnswers } from './team-answers';

const unlessInConflict = route.middleware(({ context: { workspace }, next }, answerIds: number[]) => {
  const sql = 'SELECT answer_id AS id FROM team_answers WHERE answer_id IN (SELECT value FROM json_each(?))';
  const merged = workspace.database.all<{ id: number }>(sql, JSON.stringify(answerIds)).map(({ id }) => id);
  if (merged.length === 0) return next();
  const classes = classesIn(workspace);
  const { assignmentId } = classes.question(classes.answer(merged[0]).questionId);
  if (readTeamAnswers(workspace, assignmentId, merged).some(isWaiting))
    throw new Refusal('A conflict waits on one of these answers, so none was marked. Open the marking screen again.');
  return next();
});

export const accept = markRoutes.accept.use(unlessInConflict, ({ marks }) => marks.map(({ answerId }) => answerId));

/** She may confirm an answer that she was shown to be in conflict. */
export const confirm = rulingRoutes.confirm.use(unlessInConflict, ({ shown }) =>
  shown.filter(({ inConflict }) => !inConflict).map(({ answerId }) => answerId),
);
