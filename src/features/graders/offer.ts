// The offer of a ready grader: whether it is due, and what follows from taking it.
import { READY, READY_SMALL, WORD_OVERLAP } from '../../grading/models/bases';
import type { Workspace } from '../../workspace/workspace';
import { availableGradersIn } from './available-graders';
import { gradersIn } from './store';
import type { DueOffer } from './types';

export async function dueOffer(workspace: Workspace): Promise<DueOffer> {
  const { upgraded, answered } = gradersIn(workspace).offer();
  if (answered) return null;
  const graders = await availableGradersIn(workspace).list();
  const current = graders.find(({ current }) => current);
  // A chosen grader whose base is missing has a warning of its own.
  if (!current || graders.some(({ chosen, missing }) => chosen && missing)) return null;
  if (current.id !== WORD_OVERLAP) return upgraded && current.id !== READY ? 'news' : null;
  const english = graders.filter(({ id }) => id === READY || id === READY_SMALL);
  return english.length > 0 && english.every(({ missing }) => missing) ? 'download' : null;
}

/** Makes the grader that the user is waiting for current, if it has arrived and she has chosen none of her own. */
export async function switchToAwaited(workspace: Workspace): Promise<void> {
  const graders = await availableGradersIn(workspace).list();
  const store = gradersIn(workspace);
  const { awaitedId } = store.offer();
  const awaited = graders.find(({ id }) => id === awaitedId);
  if (!awaited || awaited.missing) return;
  if (!graders.some(({ chosen, createdAt }) => chosen && createdAt !== null)) store.choose(awaited.id);
  store.setAwaited(null);
}
