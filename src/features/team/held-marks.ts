// The marks of a stale file that could not simply be merged. Each is kept, for the lead to take or leave.
import { scoreOf } from '../../classroom/points';
import type { ClassAnswer, ClassQuestion } from '../../classroom/types';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { returnedFilesIn, type StoredFile } from './returned-files';
import { changeTeamAnswers } from './team-answers';
import type { HeldMark } from './types';

/** By question, with those that she has already taken or left. */
export function heldMarksIn(workspace: Workspace, assignmentId: string): HeldMark[] {
  const returned = returnedFilesIn(workspace);
  const files = returned.standing(assignmentId);
  const doubted = returned.doubtedMarks(files);
  if (doubted.length === 0) return [];
  const { questions, answers } = classesIn(workspace).assignmentRecord(assignmentId);
  const byId = new Map(answers.map((answer) => [answer.id, answer]));
  const held = doubted.map(({ fileId, answerId, given, comments, doubts, choice }): HeldMark => {
    const { questionId, status, text } = byId.get(answerId) as ClassAnswer;
    const { marker } = files.find(({ id }) => id === fileId) as StoredFile;
    const { points } = scoreOf(questions.find(({ id }) => id === questionId) as ClassQuestion, { status, given });
    return {
      key: sha256Of(JSON.stringify([fileId, answerId, status, text, points])).slice(0, 24),
      ...{ fileId, answerId, questionId, status, text, marker, given, doubts, choice },
      comments: comments.map((comment) => comment.text),
      canBeTaken: !doubts.includes('impossible') && status !== 'absent' && status !== 'not-asked',
    };
  });
  return held.sort((a, b) => a.questionId - b.questionId);
}

/** All or none, and only if each is still as it was shown. A null choice puts them before her again. */
export function chooseHeldMarks(
  workspace: Workspace,
  assignmentId: string,
  keys: readonly string[],
  choice: HeldMark['choice'],
): void {
  workspace.database.transaction(() => {
    const wanted = new Set(keys);
    const marks = heldMarksIn(workspace, assignmentId).filter(({ key }) => wanted.has(key));
    if (marks.length !== wanted.size)
      throw new Refusal(
        'The answers or the questions have changed since they were shown, so nothing was done. Look again.',
      );
    if (choice === 'taken' && marks.some(({ canBeTaken }) => !canBeTaken))
      throw new Refusal(
        'A mark cannot be taken if it is impossible, or if there is no longer an answer to give it to.',
      );
    const answerIds = [...new Set(marks.map(({ answerId }) => answerId))];
    changeTeamAnswers(workspace, assignmentId, answerIds, () => returnedFilesIn(workspace).choose(marks, choice));
  });
}
