// Sets disagreeing marks side by side, and stores how the lead settles them.
import { decide } from '../../classroom/decide';
import { decisionIn, ownMark } from '../../classroom/markers';
import { isSetAside } from '../../classroom/policies';
import type { Settlement } from '../../classroom/team/lead-record';
import { markInTheirNames, marksAmong, signatureOf } from '../../classroom/team/opinions';
import { teamMarkOf } from '../../classroom/team/team-mark';
import type { GivenMark } from '../../classroom/types';
import { groupBy } from '../../common/group-by';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { changeTeamAnswers, ownCommentIdsOf, readTeamAnswers, type TeamAnswer } from './team-answers';
import type { Conflict, ConflictChoice, ConflictDecision, ConflictSide } from './types';

type CommentTexts = ReadonlyMap<number, string>;

/** Null if there is nothing to settle or to take back. */
function standingOf(answer: TeamAnswer): Conflict['standing'] | null {
  const { question, opinions, record, given } = answer;
  if (isSetAside(question, answer) || !opinions.some((opinion) => opinion.given)) return null;
  const { mark, standing } = teamMarkOf(question, opinions, record);
  if (standing !== 'agreed') return standing;
  // An edit to the question has made the marks equal. No edit writes a mark, so it is still for her to give.
  return mark && !given ? 'conflict' : null;
}

export function isWaiting(answer: TeamAnswer): boolean {
  const standing = standingOf(answer);
  return standing === 'conflict' || standing === 'reopened';
}

/** The markers by name, and then the lead. */
function sidesOf(answer: TeamAnswer, standing: Conflict['standing'], texts: CommentTexts): ConflictSide[] {
  const { given, record } = answer;
  const marks = marksAmong(answer.opinions);
  const source = standing === 'conflict' ? undefined : record.settlement?.source;
  const sides = marks.map((mark): ConflictSide => ({
    role: 'marker',
    given: { ...mark.given, marker: mark.marker },
    comments: mark.comments.map(({ text }) => text),
    stands: source ? signatureOf(mark) === source.signature : mark.marker === given?.marker,
  }));
  if (source && !sides.some(({ stands }) => stands)) sides.push({ role: 'earlier', given, comments: [], stands: true });
  const isHers = given ? given.marker === undefined : standing !== 'conflict';
  if (isHers || record.own) {
    const comments = ownCommentIdsOf(answer).flatMap((id) => texts.get(id) ?? []);
    sides.push({ role: 'lead', given: isHers ? given : record.own, comments, stands: isHers });
  }
  return sides;
}

function conflictOn(answer: TeamAnswer, texts: CommentTexts): Conflict | null {
  const standing = standingOf(answer);
  if (!standing) return null;
  const { id, question, status, text } = answer;
  const sides = sidesOf(answer, standing, texts);
  const shown = sides.map(({ given, ...side }) => [side, given && [decisionIn(given), given.marker, given.origin]]);
  // Work that has no text is different for every student.
  const work = status === 'answered' ? text : id;
  const scoring = [question.id, question.points, question.rubric, question.rightOrWrong];
  const key = sha256Of(JSON.stringify([scoring, work, standing, shown])).slice(0, 24);
  return { key, answerIds: [id], questionId: question.id, status, text, standing, sides };
}

function commentTextsIn(workspace: Workspace, assignmentId: string): CommentTexts {
  const classes = classesIn(workspace);
  const comments = classes.assignment(assignmentId).questions.flatMap(({ id }) => classes.comments(id));
  return new Map(comments.map(({ id, text }) => [id, text]));
}

export function conflictsAmong(workspace: Workspace, assignmentId: string, answers: readonly TeamAnswer[]): Conflict[] {
  const texts = commentTextsIn(workspace, assignmentId);
  const each = answers.flatMap((answer) => conflictOn(answer, texts) ?? []);
  return [...groupBy(each, ({ key }) => key).values()].map((alike) => ({
    ...alike[0],
    answerIds: alike.flatMap(({ answerIds }) => answerIds),
  }));
}

function settlementFor(answer: TeamAnswer, { sides }: Conflict, choice: ConflictChoice): Settlement | null {
  if (choice === 'take-back') return null;
  const { question, record } = answer;
  const marks = marksAmong(answer.opinions);
  const seen = marks.map(signatureOf);
  if ('entry' in choice) return { mark: ownMark(decide(question, choice.entry), 'single'), seen };
  const side: ConflictSide | undefined = sides[choice.side];
  if (!side) throw new Refusal('That conflict has no such mark to take. Look again.');
  // The marker no longer gives this mark, so keeping it makes it hers.
  if (side.role === 'earlier') return { mark: ownMark(side.given as GivenMark, 'single'), seen, keepsComments: true };
  if (side.role === 'lead')
    return { mark: side.given, seen, keepsComments: side.stands ? record.settlement?.keepsComments : undefined };
  const chosen = marks[choice.side];
  const { packId, revision, sentAt } = chosen;
  const source = { packId, revision, sentAt, signature: signatureOf(chosen) };
  return { mark: markInTheirNames(question, chosen, marks), seen, source };
}

/** All or none, and only if each conflict is still as it was shown. Gives them as they now are. */
export function settleConflicts(
  workspace: Workspace,
  assignmentId: string,
  decisions: readonly ConflictDecision[],
): Conflict[] {
  const byAnswer = new Map(decisions.flatMap((decision) => decision.answerIds.map((id) => [id, decision])));
  const answerIds = [...byAnswer.keys()];
  const changed = new Refusal('The marks have changed since they were shown, so nothing was settled. Look again.');
  return workspace.database.transaction(() => {
    const texts = commentTextsIn(workspace, assignmentId);
    changeTeamAnswers(workspace, assignmentId, answerIds, (answers) => {
      if (answers.length !== answerIds.length) throw changed;
      for (const answer of answers) {
        const conflict = conflictOn(answer, texts);
        const decision = byAnswer.get(answer.id);
        if (!conflict || conflict.key !== decision?.key) throw changed;
        answer.record = { ...answer.record, settlement: settlementFor(answer, conflict, decision.choice) };
      }
    });
    return conflictsAmong(workspace, assignmentId, readTeamAnswers(workspace, assignmentId, answerIds));
  });
}
