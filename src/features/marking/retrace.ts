// What undo and redo may change. Another tab, or an import, may have changed the same answers since.
import { isDeepStrictEqual } from 'node:util';
import type { Marking } from './types';

interface Retraced {
  marking: Marking;
  /** The mark is no longer the one that the action left, so it stays. */
  keptLater: boolean;
}

/** Takes `now` from one side of a change to the other, in only those parts that the change was about. */
export function retraceMarking(now: Marking, from: Marking, to: Marking): Retraced {
  const changedMark = !isDeepStrictEqual(from.given, to.given);
  const keptLater = changedMark && !isDeepStrictEqual(now.given, from.given);
  const added = to.commentIds.filter((id) => !from.commentIds.includes(id));
  const kept = now.commentIds.filter((id) => to.commentIds.includes(id) || !from.commentIds.includes(id));
  const marking = {
    id: now.id,
    given: changedMark && !keptLater ? to.given : now.given,
    pulledOut: from.pulledOut === to.pulledOut ? now.pulledOut : to.pulledOut,
    // A change from before there were flags and merged groups has them on neither side.
    flagged: from.flagged === to.flagged ? now.flagged : to.flagged,
    merged: isDeepStrictEqual(from.merged, to.merged) ? now.merged : to.merged,
    commentIds: [...new Set([...kept, ...added])],
  };
  return { marking, keptLater };
}
