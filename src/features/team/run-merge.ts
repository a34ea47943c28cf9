// Gives a large assignment's merge to a worker, so that other calls are answered meanwhile and it can be stopped.
import { type Call, inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { merge, type MergeRequest, undoMerge } from './merging';
import type { MergeEffect, MergePreview } from './types';

const tasks = tasksIn<typeof import('./tasks')>('team/tasks');

/** A smaller one is over before a worker has started. */
const FEWEST_FOR_WORKER = 1000;

function isLarge({ context }: Call, { assignmentId }: MergeRequest): boolean {
  const sql =
    'SELECT count(*) AS answers FROM questions JOIN answers ON question_id = questions.id WHERE assignment_id = ?';
  return context.workspace.database.all<{ answers: number }>(sql, assignmentId)[0].answers >= FEWEST_FOR_WORKER;
}

export function runMerge(call: Call, request: Parameters<typeof merge>[1]): Promise<MergePreview> {
  const { workspace } = call.context;
  if (!isLarge(call, request)) return merge(workspace, request);
  return inWorker(call, tasks.merge, { folder: workspace.folder, request });
}

export function runUndo(call: Call, request: Parameters<typeof undoMerge>[1]): Promise<MergeEffect> {
  const { workspace } = call.context;
  if (!isLarge(call, request)) return undoMerge(workspace, request);
  return inWorker(call, tasks.undoMerge, { folder: workspace.folder, request });
}
