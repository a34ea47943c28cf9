import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { restorableBackups } from '../../workspace/backup-list';
import { backupsFolderIn } from '../../workspace/layout';
import { inWorker, restartWorkers } from '../in-worker';
import { route } from '../route';
import type { Services } from '../services';
import { withFractions } from '../with-fractions';

/** A workspace can be larger than memory, and a message is held whole. */
const PIECE_BYTES = 1 << 24;

const exportedFile = ({ workspace }: Services, id: string): string => join(workspace.temporaryFolder(), `${id}.export`);

async function restored(context: Services, restoring: Promise<string>): Promise<{ before: string }> {
  const before = await restoring;
  await restartWorkers(context);
  return { before };
}

export const backupRoutes = {
  backups: {
    list: route.backups.list.handler(({ context }) => restorableBackups(backupsFolderIn(context.workspace.folder))),
    restore: route.backups.restore.handler(({ input, context }) =>
      restored(context, context.workspace.restorer.fromBackup(input.name)),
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
        return restored(context, context.workspace.restorer.fromFolder(basename(input.path), unpack));
      });
    }),
  },
};
