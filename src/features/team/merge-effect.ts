// Finds what a change to the returned files does by making it, so that a preview cannot differ from the real thing.
import { markersOf } from '../../classroom/markers';
import { scoreOf } from '../../classroom/points';
import type { WorkspaceTables } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { readFlags } from '../marking/markings';
import { isWaiting } from './conflicts';
import { readTeamAnswers } from './team-answers';
import type { MergeEffect } from './types';

interface Snapshot {
  /** Null without a mark. */
  earned: string | null;
  /** How many people have given the points that it has. */
  voices: number;
  isConflict: boolean;
  commentIds: number[];
  flagged: boolean;
}

function snapshotsOf(workspace: WorkspaceTables, assignmentId: string): Map<number, Snapshot> {
  const classes = classesIn(workspace);
  const inTeam = new Map(readTeamAnswers(workspace, assignmentId).map((answer) => [answer.id, answer]));
  const entries = classes.assignment(assignmentId).questions.flatMap((question) => {
    const flags = readFlags(workspace.database, question.id);
    return classes.answers(question.id).map((answer): [number, Snapshot] => {
      const { id, given, commentIds } = answer;
      const { points, verdict } = scoreOf(question, answer);
      const team = inTeam.get(id);
      const marks = team?.opinions.filter((opinion) => opinion.given).length ?? 0;
      const voices = marks + Number(given !== null && markersOf(given).length === 0);
      const isConflict = team !== undefined && isWaiting(team);
      return [id, { earned: given && `${points} ${verdict}`, voices, isConflict, commentIds, flagged: flags.has(id) }];
    });
  });
  return new Map(entries);
}

const gainsComment = (from: Snapshot, to: Snapshot): boolean =>
  to.commentIds.some((id) => !from.commentIds.includes(id));

/** Inside the caller's transaction. */
export function effectOf(workspace: WorkspaceTables, assignmentId: string, change: () => void): MergeEffect {
  const before = snapshotsOf(workspace, assignmentId);
  change();
  const pairs = [...snapshotsOf(workspace, assignmentId)].map(([id, now]) => ({
    was: before.get(id) as Snapshot,
    now,
  }));
  const count = (holds: (was: Snapshot, now: Snapshot) => unknown): number =>
    pairs.filter(({ was, now }) => holds(was, now)).length;
  return {
    marksAdded: count((was, now) => !was.earned && now.earned),
    marksChanged: count((was, now) => was.earned && now.earned && was.earned !== now.earned),
    marksRemoved: count((was, now) => was.earned && !now.earned),
    marksConfirmed: count(
      (was, now) => was.earned && was.earned === now.earned && now.voices > was.voices && !now.isConflict,
    ),
    conflictsOpened: count((was, now) => !was.isConflict && now.isConflict),
    conflictsClosed: count((was, now) => was.isConflict && !now.isConflict),
    commentsAdded: count(gainsComment),
    commentsRemoved: count((was, now) => gainsComment(now, was)),
    flagsAdded: count((was, now) => !was.flagged && now.flagged),
    flagsRemoved: count((was, now) => was.flagged && !now.flagged),
  };
}
