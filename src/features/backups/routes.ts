import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { availableGradersIn } from '../graders/available-graders';
import { id, index, path } from '../inputs';
import { route } from '../route';
import { contentsOf } from './backup-contents';
import { restorerIn } from './restorer';
import { withSnapshot } from './snapshot';
import type { Restored } from './types';

const tasks = tasksIn<typeof import('./tasks')>('backups/tasks');

/** A workspace can be larger than memory, and a message is held whole. */
const PIECE_BYTES = 1 << 24;

const exportedFile = ({ workspace }: Services, id: string): string => join(workspace.temporaryFolder(), `${id}.export`);

async function performRestore(context: Services, restore: () => Promise<string>): Promise<Restored> {
  const { workspace } = context;
  const graders = availableGradersIn(workspace);
  const grader = await graders.current();
  // Waits for any erasure from the backups, or it could bring back the student who is being erased.
  const before = await workspace.backups.inTurn(restore);
  await context.workers.restart();
  return { before, graderNews: await graders.noticeOfChange(grader.id) };
}

export const backupRoutes = {
  list: route.handler(async (call) => {
    const { workspace } = call.context;
    const backups = await workspace.backups.inTurn(() =>
      inWorker(call, tasks.describeBackups, workspace.backups.folder),
    );
    return { backups, present: contentsOf(workspace.database, 'main'), failure: workspace.backups.failure };
  }),

  save: route.handler(async ({ context }) => ({ name: await context.workspace.backups.save('manual') })),

  restore: route
    .input(z.strictObject({ name: z.string() }))
    .handler(({ input, context }) =>
      performRestore(context, () => restorerIn(context.workspace).fromBackup(input.name)),
    ),
};

export const workspaceFileRoutes = {
  /** Yields the fraction that is done, and last the file, to be fetched with `piece`. */
  export: route.handler(async function* (call) {
    const id = randomUUID();
    const path = exportedFile(call.context, id);
    yield* withFractions((onProgress) =>
      withSnapshot(call.context.workspace, (snapshot) =>
        inWorker(call, tasks.packWorkspace, { ...snapshot, path }, onProgress),
      ),
    );
    yield { id, pieces: Math.ceil((await stat(path)).size / PIECE_BYTES) };
  }),

  /** The file is removed once its last piece has been given. */
  piece: route.input(z.strictObject({ id, index })).handler(async ({ input: { id, index }, context }) => {
    const path = exportedFile(context, id);
    await stat(path).catch(() => Promise.reject(new Refusal('That export is no longer there. Export again.')));
    const file = await openAsBlob(path);
    const end = (index + 1) * PIECE_BYTES;
    const piece = new Blob([await file.slice(end - PIECE_BYTES, end).arrayBuffer()]);
    if (end >= file.size) await rm(path);
    return piece;
  }),

  import: route.input(z.strictObject({ path })).handler(async function* (call) {
    const { context, input } = call;
    yield yield* withFractions((onProgress) => {
      const unpack = (into: string): Promise<void> =>
        inWorker(call, tasks.unpackWorkspace, { ...input, into }, onProgress);
      return performRestore(context, () => restorerIn(context.workspace).fromFolder(basename(input.path), unpack));
    });
  }),
};
