// Each opens the database for itself. It works in one transaction, so ending the worker halfway stores nothing.
import { join } from 'node:path';
import { Database } from '../../workspace/database';
import { DATABASE_FILE } from '../../workspace/layout';
import type { WorkspaceTables } from '../../workspace/workspace';
import * as merging from './merging';

function onOwnConnection<Request, Result>(work: (workspace: WorkspaceTables, request: Request) => Promise<Result>) {
  return async ({ folder, request }: { folder: string; request: Request }): Promise<Result> => {
    const database = new Database(join(folder, DATABASE_FILE), true);
    return work({ database }, request).finally(() => database.close());
  };
}

export const merge = onOwnConnection(merging.merge);

export const undoMerge = onOwnConnection(merging.undoMerge);
