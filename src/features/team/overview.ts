// What the screens show of an assignment's team.
import { marksAmong } from '../../classroom/team/opinions';
import { agreementOfPairs } from '../../classroom/team/pair-agreement';
import type { GivenMark } from '../../classroom/types';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { handedOutIn } from '../packs/handed-out';
import { conflictsAmong, isWaiting } from './conflicts';
import { heldMarksIn } from './held-marks';
import { returnedFilesIn } from './returned-files';
import { readTeamAnswers, type TeamAnswer } from './team-answers';
import type { Merge, PackReturn, TeamOverview, TeamWaiting } from './types';

const markersMarksOn = ({ opinions }: TeamAnswer): GivenMark[] =>
  marksAmong(opinions).map(({ given, marker }) => ({ ...given, marker }));

/** With any pack that has come back although a restored backup has no record of it. */
function packsOf(workspace: Workspace, assignmentId: string): PackReturn[] {
  const returned = returnedFilesIn(workspace);
  const handedOut = handedOutIn(workspace);
  const packs = new Map<string, PackReturn>();
  for (const { id: packId, marker, withdrawnAt } of handedOut.ofAssignment(assignmentId)) {
    const answers = handedOut.answers(packId).length;
    if (withdrawnAt === null) packs.set(packId, { packId, marker, state: 'out', answers, marks: 0, sentAt: null });
  }
  for (const file of returned.standing(assignmentId)) {
    const { packId, marker, sentAt } = file;
    const counts = returned.counts(file);
    const state = counts.marks < counts.answers ? 'partly-back' : 'back';
    packs.set(packId, { packId, marker, state, ...counts, sentAt });
  }
  return [...packs.values()];
}

function mergesOf(workspace: Workspace, assignmentId: string): Merge[] {
  const returned = returnedFilesIn(workspace);
  const standing = new Set(returned.standing(assignmentId).map(({ id }) => id));
  return returned
    .list(assignmentId)
    .map((file): Merge => {
      const { id, marker, sentAt, mergedAt, undone } = file;
      const state = undone ? 'undone' : standing.has(id) ? 'counts' : 'replaced';
      return { id, marker, sentAt, mergedAt, marks: returned.counts(file).marks, state };
    })
    .reverse();
}

export function teamOverview(workspace: Workspace, assignmentId: string): TeamOverview {
  classesIn(workspace).ownAssignment(assignmentId);
  return workspace.database.readConsistently(() => {
    const answers = readTeamAnswers(workspace, assignmentId);
    const independent = answers.map((answer) => ({
      question: answer.question,
      marks: [answer.record.independent ?? [], markersMarksOn(answer)].flat(),
    }));
    return {
      packs: packsOf(workspace, assignmentId),
      merges: mergesOf(workspace, assignmentId),
      conflicts: conflictsAmong(workspace, assignmentId, answers),
      held: heldMarksIn(workspace, assignmentId),
      agreement: agreementOfPairs(independent),
    };
  });
}

/** With `answerIds`, only the conflicts on those answers, which is quick enough to ask after every mark. */
export function teamWaiting(workspace: Workspace, assignmentId: string, answerIds?: readonly number[]): TeamWaiting {
  const returned = returnedFilesIn(workspace);
  return workspace.database.readConsistently(() => ({
    conflicts: readTeamAnswers(workspace, assignmentId, answerIds)
      .filter(isWaiting)
      .map((answer) => ({ answerId: answer.id, questionId: answer.question.id, marks: markersMarksOn(answer) })),
    held: returned.doubtedMarks(returned.standing(assignmentId)).filter(({ choice }) => !choice).length,
  }));
}
