import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { areDistinct } from '../../common/group-by';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import { backUpFirst } from '../back-up-first';
import { classesIn } from '../classes/store';
import { byId, index, name, ofAssignment, path } from '../inputs';
import { route } from '../route';
import { handOut, planHandOut } from './hand-out';
import { handedOutIn } from './handed-out';
import { openPack } from './open-pack';
import { openedPacksIn } from './opened';
import { readPackFile, writePack } from './pack-file';
import { readReturnedFile, writeReturnedMarks } from './returned-file';
import { packStandings, savePack } from './save-pack';
import { fileNameFor, hash } from './team-file';

const tasks = tasksIn<typeof import('./tasks')>('packs/tasks');

const MOST_MARKERS = 100;

const share = z.strictObject({
  name: z.string(),
  questionIds: z.array(index).optional(),
  sections: z.array(z.string()).optional(),
  weight: z.number('A share must be a number.').positive('A share must be more than 0.').max(1_000_000).optional(),
});

const sharing = ofAssignment.extend({
  by: z.enum(['question', 'section', 'share']).default('share'),
  markers: z.array(share).min(1, 'Name at least one marker.').max(MOST_MARKERS),
  overlap: z.number().min(0, 'The overlap is from 0 to 100%.').max(100, 'The overlap is from 0 to 100%.').default(0),
  withNames: z.boolean().default(false),
  includeMarked: z.boolean().default(false),
  includeOut: z.boolean().default(false),
  questionIds: z.array(index).optional(),
});

const namedMarkers = z
  .array(share.extend({ name }))
  .min(1, 'Name at least one marker.')
  .max(MOST_MARKERS)
  .refine(
    (markers) => areDistinct(markers.map((marker) => marker.name.normalize().toLowerCase())),
    'Two markers have the same name. Add an initial to tell them apart.',
  );

/** The lead's side. */
export const handOutRoutes = {
  /** Oldest first. */
  list: route.input(ofAssignment).handler(({ input, context }) => packStandings(context.workspace, input.assignmentId)),

  /** The markers need no names yet. */
  preview: route.input(sharing).handler(({ input, context }) => planHandOut(context.workspace, input).preview),

  /** What packs without names hide. */
  maskedNames: route.input(ofAssignment).handler((call) => {
    const { assignmentId } = call.input;
    const classes = classesIn(call.context.workspace);
    const record = classes.record(classes.assignment(assignmentId).classId);
    return inWorker(call, tasks.maskedNames, { record, assignmentId });
  }),

  /** Gives the new packs' ids. `kept` are masked names that are to stay, and `revision` is the preview's. */
  create: route
    .input(
      sharing.extend({
        markers: namedMarkers,
        lead: name,
        kept: z.array(hash).default([]),
        revision: z.string().optional(),
      }),
    )
    .handler(({ input, context }) => handOut(context.workspace, input)),

  /** With the questions and answers as they are now. */
  file: route.input(byId).handler(async (call) => {
    const pack = await savePack(call, call.input.id, { asFile: true });
    return new File([writePack(pack)], fileNameFor('pack', pack));
  }),

  /** For the lead's own share, which needs no file. */
  openHere: route
    .input(byId)
    .handler(async (call) => openPack(call.context.workspace, await savePack(call, call.input.id, { asFile: false }))),

  /** Its work can then be handed out again. */
  withdraw: route.input(byId).handler(({ input, context }) => handedOutIn(context.workspace).withdraw(input.id)),

  /** Which assignment a file of returned marks is for, and whether this workspace has it. */
  destinationOf: route.input(z.strictObject({ path })).handler(async ({ input, context }) => {
    const { assignmentId, assignmentName, className, lead, marker } = await readReturnedFile(input.path);
    const isHere = classesIn(context.workspace).classOfAssignment(assignmentId) !== undefined;
    return { assignmentId, assignmentName, className, lead, marker, isHere };
  }),
};

function returnedFileOf(workspace: Workspace, id: string): File {
  const marks = openedPacksIn(workspace).sendBack(id);
  return new File([writeReturnedMarks(marks)], fileNameFor('marks', marks));
}

/** The marker's side. */
export const packRoutes = {
  /** Newest first. */
  list: route.handler(({ context }) => openedPacksIn(context.workspace).list()),

  open: route
    .input(z.strictObject({ path }))
    .handler(async ({ input, context }) => openPack(context.workspace, await readPackFile(input.path))),

  sendBack: route.input(byId).handler(({ input, context }) => returnedFileOf(context.workspace, input.id)),

  /** Says that the file which `sendBack` gave last has been saved. */
  noteSent: route.input(byId).handler(({ input, context }) => openedPacksIn(context.workspace).noteSent(input.id)),

  /** For the lead's own share. Gives the path of a temporary file to merge. */
  sendHome: route.input(byId).handler(async ({ input, context: { workspace } }) => {
    const file = returnedFileOf(workspace, input.id);
    const path = join(await mkdtemp(join(workspace.temporaryFolder(), 'marks-')), 'Your share');
    await writeFile(path, Buffer.from(await file.arrayBuffer()));
    openedPacksIn(workspace).noteSent(input.id);
    return path;
  }),

  /** The backups keep it. `privacy.erase`, given the pack's id as a class's, takes it out of them too. */
  remove: route
    .input(byId)
    .use(backUpFirst)
    .handler(({ input, context }) => openedPacksIn(context.workspace).remove(input.id)),
};
