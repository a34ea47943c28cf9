import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '../../common/refusal';
import type { Restored } from '../contracts/backups';
import { inWorker, restartWorkers } from '../in-worker';
import { route } from '../route';
import type { Services } from '../services';
import { withFractions } from '../with-fractions';

/** A workspace can be larger than memory, and a message is held whole. */
const PIECE_BYTES = 1 << 24;

const exportedFile = ({ workspace }: Services, id: string): string => join(workspace.temporaryFolder(), `${id}.export`);

async function restored(context: Services, restore: () => Promise<string>): Promise<Restored> {
  const { shelf, workspace } = context;
  const grader = await shelf.current();
  // In turn, so that it cannot bring back a student who is just being taken out of the backups.
  const before = await workspace.backups.inTurn(restore);
  await restartWorkers(context);
  return { before, graderNews: await shelf.news(grader.id) };
}

export const backupRoutes = {
  backups: {
    list: route.backups.list.handler(async (call) => {
      const { workspace } = call.context;
      const backups = await workspace.backups.inTurn(() => inWorker(call, 'describeBackups', workspace.backups.folder));
      return { backups, present: workspace.workHeld(), failure: workspace.backups.failure };
    }),
    save: route.backups.save.handler(async ({ context }) => ({ name: await context.workspace.backups.save('manual') })),
    restore: route.backups.restore.handler(({ input, context }) =>
      restored(context, () => context.workspace.restorer.fromBackup(input.name)),
    ),
  },

  workspaceFile: {
    export: route.workspaceFile.export.handler(async function* (call) {
      const id = randomUUID();
      const path = exportedFile(call.context, id);
      yield* withFractions((onProgress) =>
        call.context.workspace.withSnapshot((snapshot) =>
          inWorker(call, 'packWorkspace', { ...snapshot, path }, onProgress),
        ),
      );
      yield { id, pieces: Math.ceil((await stat(path)).size / PIECE_BYTES) };
    }),

    piece: route.workspaceFile.piece.handler(async ({ input: { id, index }, context }) => {
      const path = exportedFile(context, id);
      await stat(path).catch(() => Promise.reject(new Refusal('That export is no longer there. Export again.')));
      const file = await openAsBlob(path);
      const end = (index + 1) * PIECE_BYTES;
      const piece = new Blob([await file.slice(end - PIECE_BYTES, end).arrayBuffer()]);
      if (end >= file.size) await rm(path);
      return piece;
    }),

    import: route.workspaceFile.import.handler(async function* (call) {
      const { context, input } = call;
      yield yield* withFractions((onProgress) => {
        const unpack = (into: string): Promise<void> =>
          inWorker(call, 'unpackWorkspace', { ...input, into }, onProgress);
        return restored(context, () => context.workspace.restorer.fromFolder(basename(input.path), unpack));
      });
    }),
  },
};
