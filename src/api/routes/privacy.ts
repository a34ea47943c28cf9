import { call as invoke } from '@orpc/server';
import { Likeness } from '../../classroom/privacy/likeness';
import type { Trace } from '../../classroom/privacy/types';
import { displayNames } from '../../answers/students/roster';
import type { ClassRecord } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import { haystacksIn, withDescendants } from '../../jobs/find-traces';
import { removeFolder } from '../../workspace/folders';
import { inWorker, restartWorkers } from '../in-worker';
import { route } from '../route';
import type { Services } from '../services';
import { answerSets } from './answer-sets';
import { datasets } from './datasets';
import { graders } from './graders';
import { dismissJob } from './jobs';
import { runs } from './runs';
import { studies } from './studies';

type Call = { input: { classId: string; studentId?: number }; context: Services; signal?: AbortSignal };

function recordOf({ input: { classId, studentId }, context }: Call): ClassRecord {
  const record = context.workspace.classes.record(classId);
  if (studentId === undefined || record.students.some(({ id }) => id === studentId)) return record;
  throw new Refusal(`That student is no longer in "${record.name}".`);
}

async function tracesOf(call: Call, record: ClassRecord): Promise<Trace[]> {
  const { workspace, queue } = call.context;
  const request = { record, studentId: call.input.studentId, haystacks: haystacksIn(workspace) };
  const found = await inWorker(call, 'findTraces', request);
  return withDescendants(found, workspace, queue.list(), new Likeness(record, call.input.studentId));
}

async function endJob(context: Services, id: string): Promise<void> {
  await context.queue.cancel(id);
  await dismissJob(context, id);
}

function remove(context: Services, { kind, id }: Trace): Promise<unknown> | undefined {
  const { eraser, backups } = context.workspace;
  if (kind === 'backup') return void backups.delete(id);
  if (kind === 'job') return endJob(context, id);
  if (kind === 'comment') return void eraser.eraseComment(Number(id));
  if (kind === 'reference') return void eraser.eraseReference(parseInt(id), id.slice(id.indexOf(' ') + 1));
  const routes = { grader: graders, run: runs, study: studies, 'answer-set': answerSets, dataset: datasets };
  return invoke(routes[kind].delete, { id }, { context });
}

/** Drops uploads, pasted text and imports that were never stored, and whatever the workers remember. */
async function forget(context: Services): Promise<void> {
  const { queue, workspace } = context;
  for (const { id, kind } of queue.list()) if (kind === 'import') await endJob(context, id);
  await removeFolder(workspace.temporaryFolder());
  workspace.backups.deleteUnfinished();
  await restartWorkers(context);
}

export const privacy = {
  overview: route.privacy.overview.handler(({ input: { classId }, context: { workspace } }) => {
    const students = workspace.classes.students(classId);
    const names = displayNames(students);
    return {
      className: workspace.classes.get(classId).name,
      students: students
        .map(({ id }, place) => ({ id, name: names[place] }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  }),

  forResearch: route.privacy.forResearch.handler(async (call) => {
    const { bytes, masked } = await inWorker(call, 'exportForResearch', recordOf(call));
    return { file: new File([new Uint8Array(bytes)], 'class-under-pseudonyms.zip'), masked };
  }),

  planErasure: route.privacy.planErasure.handler(async (call) => {
    const record = recordOf(call);
    const theirs = record.assignments
      .flatMap(({ answers }) => answers)
      .filter(({ studentId }) => studentId === (call.input.studentId ?? studentId));
    return {
      answers: theirs.filter(({ status }) => status === 'answered').length,
      marks: theirs.filter(({ given }) => given).length,
      traces: await tracesOf(call, record),
      otherCopies: call.context.workspace.eraser.otherCopies(),
    };
  }),

  erase: route.privacy.erase.handler(async (call) => {
    const { context, input } = call;
    const { eraser } = context.workspace;
    const record = recordOf(call);
    // The student goes last: should something else refuse to go, there is still someone to search for.
    for (const trace of input.also.length > 0 ? await tracesOf(call, record) : []) {
      if (input.also.some(({ kind, id }) => kind === trace.kind && id === trace.id)) await remove(context, trace);
    }
    if (input.studentId === undefined) eraser.eraseClass(record.id);
    else {
      const likeness = new Likeness(record, input.studentId);
      eraser.eraseStudent(input.studentId, (text) => likeness.isTheirs(text));
    }
    try {
      eraser.wipeRemains();
      // The classmates must not be left without a backup.
      context.workspace.backups.saveIfDue();
    } finally {
      await forget(context);
    }
  }),
};
