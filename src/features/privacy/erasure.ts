// Deleting a student or a class for good. A plan lists what would go, and the erasure goes ahead only if it still holds.
import type { DataSubjectSource } from '../../classroom/privacy/data-subject';
import { mentionId } from '../../classroom/privacy/mentions';
import type { ErasureTarget, Trace } from '../../classroom/privacy/types';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import { type Call, inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { removeFolder } from '../../workspace/folders';
import { deleteAnswerSet } from '../answer-sets/routes';
import { pendingImportsIn } from '../classes/pending-imports';
import { classesIn } from '../classes/store';
import { deleteDataset } from '../datasets/routes';
import { deleteGrader } from '../graders/routes';
import { packsHolding } from '../packs/handed-out';
import { judgementsIn } from '../reading/store';
import { deleteStudy } from '../studies/routes';
import { deleteRun } from '../training/run-routes';
import { eraserIn } from './eraser';
import { searchablesIn, withDescendants } from './find-traces';
import type { ErasureOutcome, ErasurePlan } from './types';

const tasks = tasksIn<typeof import('./tasks')>('privacy/tasks');

interface Confirmation extends ErasureTarget {
  revision: string;
  also: Pick<Trace, 'kind' | 'id'>[];
  masked?: string[];
}

type OnProgress = (fraction: number) => void;

function subjectOf({ classId, studentId }: ErasureTarget, { workspace }: Services): DataSubjectSource {
  const classes = classesIn(workspace);
  const schoolClass = classes.get(classId);
  // Nothing is ever copied out of a pack, so what is like it elsewhere is somebody else's and must be left alone.
  const record = schoolClass.pack ? { ...schoolClass, students: [], assignments: [] } : classes.record(classId);
  if (studentId !== undefined && !record.students.some(({ id }) => id === studentId)) {
    throw new Refusal(`That student is no longer in "${record.name}".`);
  }
  const others = [...classes.list(), ...classes.packs()].filter(({ id }) => id !== classId);
  const otherRosters = Object.fromEntries(others.map(({ id }) => [id, classes.students(id)]));
  return { record, studentId, otherRosters };
}

export async function planErasure(call: Call, target: ErasureTarget): Promise<ErasurePlan> {
  const { context } = call;
  const { workspace, queue } = context;
  const subject = subjectOf(target, context);
  const {
    mentions,
    traces: found,
    selves,
    packs: inBackups,
  } = await inWorker(call, tasks.findTraces, {
    ...subject,
    workspaceFolder: workspace.folder,
    texts: eraserIn(workspace).textsLeftBy(target),
    searchables: subject.record.pack ? [] : searchablesIn(workspace),
  });
  const traces = subject.record.pack ? found : withDescendants(found, workspace, queue, selves);
  const theirs = subject.record.assignments
    .flatMap(({ answers }) => answers)
    .filter(({ studentId }) => studentId === (target.studentId ?? studentId));
  const studentIds = target.studentId === undefined ? subject.record.students.map(({ id }) => id) : [target.studentId];
  const packs = packsHolding(workspace.database, studentIds);
  const listed = {
    answers: theirs.filter(({ status }) => status === 'answered').length,
    marks: theirs.filter(({ given }) => given).length,
    mentions,
    traces,
    packs: [...packs, ...inBackups.filter(({ id }) => !packs.some((pack) => pack.id === id))],
  };
  return {
    ...listed,
    revision: sha256Of(JSON.stringify(listed)),
    backups: rewritableBackups(context, traces).length,
    otherCopies: eraserIn(workspace).otherCopies(),
  };
}

function rewritableBackups({ workspace }: Services, traces: Trace[]): string[] {
  const names = workspace.backups.list().map(({ name }) => name);
  return names.filter((name) => !traces.some(({ kind, id }) => kind === 'backup' && id === name));
}

/** Returns false if one of them finished first, and so has made something that was not listed. */
async function stopJobs({ queue }: Services, traces: Trace[]): Promise<boolean> {
  const jobs = traces.filter(({ kind }) => kind === 'job');
  await Promise.all(jobs.map(({ id }) => queue.cancel(id)));
  return jobs.every(({ id }) => queue.get(id).state !== 'done');
}

function deleteTrace(context: Services, { kind, id }: Trace): Promise<unknown> | undefined {
  if (kind === 'backup') return void context.workspace.backups.delete(id);
  if (kind === 'job') return context.queue.dismiss(id);
  const deletions = {
    grader: deleteGrader,
    run: deleteRun,
    study: deleteStudy,
    'answer-set': deleteAnswerSet,
    dataset: deleteDataset,
  };
  return deletions[kind](context, id);
}

/** Drops uploads, pasted text and imports that were never stored, whatever the workers remember, and what graders read. */
async function discardTemporaryData(context: Services): Promise<void> {
  const { queue, workspace } = context;
  for (const { id } of queue.ofKind('import')) {
    await queue.cancel(id);
    await queue.dismiss(id);
  }
  await removeFolder(workspace.temporaryFolder());
  await context.workers.restart();
  judgementsIn(workspace).pruneAll();
}

/** Returns false if the plan has changed. The student is deleted last, so that a failed erasure can be tried again. */
async function eraseAsConfirmed(call: Call, confirmation: Confirmation, onProgress: OnProgress): Promise<boolean> {
  const { context } = call;
  const { backups, folder: workspaceFolder } = context.workspace;
  const eraser = eraserIn(context.workspace);
  const { revision, mentions, traces } = await planErasure(call, confirmation);
  const chosen = traces.filter((trace) =>
    confirmation.also.some(({ kind, id }) => kind === trace.kind && id === trace.id),
  );
  if (revision !== confirmation.revision || !(await stopJobs(context, chosen))) return false;

  for (const trace of chosen) await deleteTrace(context, trace);
  const masked = new Set(confirmation.masked ?? mentions.filter(({ isLikely }) => isLikely).map(({ id }) => id));
  const wordings = Object.fromEntries(mentions.map(({ id, before, after }) => [id, masked.has(id) ? after : before]));
  const names = rewritableBackups(context, traces);
  const request = { ...subjectOf(confirmation, context), workspaceFolder, names, wordings };
  // Leaving the screen must not stop this halfway, so it is not given the call's signal.
  await inWorker({ context }, tasks.eraseFromBackups, request, onProgress).finally(() => backups.deleteUnfinished());

  eraser.erase(confirmation, (stored) => wordings[mentionId(stored)] ?? stored.text);
  // An import that is open could bring the student back, so it goes before any other call has its turn.
  pendingImportsIn(context.workspace).clear();
  return true;
}

export async function erase(call: Call, confirmation: Confirmation, onProgress: OnProgress): Promise<ErasureOutcome> {
  const { context } = call;
  const { backups } = context.workspace;
  const eraser = eraserIn(context.workspace);
  // No backup may be made meanwhile: it would have them, and be missed.
  if (!(await backups.inTurn(() => eraseAsConfirmed(call, confirmation, onProgress)))) return 'changed';
  try {
    await backups.save('daily').catch(() => {
      throw new Refusal(`The data was deleted, but no new backup could be made. ${backups.failure}`);
    });
  } finally {
    await discardTemporaryData(context);
    await backups.inTurn(() => eraser.wipeRemains());
  }
  return 'deleted';
}
