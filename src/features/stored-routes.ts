// Renaming and deleting, which work alike for data sets, runs, studies, graders and the rest.
import type { Procedure, Schema } from '@orpc/server';
import type { z } from 'zod';
import { Refusal } from '../common/refusal';
import { isActive } from '../jobs/queue';
import type { Services } from '../jobs/services';
import type { Workspace } from '../workspace/workspace';
import { tryToBackUpFirst } from './back-up-first';
import { byId, renaming } from './inputs';
import { route } from './route';

type None = Record<never, never>;
type Action<Input extends z.ZodType> = Procedure<Services, Services, Input, Schema<void, void>, None, None>;
type Deletion = (services: Services, id: string) => Promise<void>;

/**
 * Refuses while a job is at work on the thing. Those that have ended go with it, since they could not be resumed.
 *
 * @param what Completes "… is using".
 */
export function deletionFrom(
  storeIn: (workspace: Workspace) => { delete(id: string): unknown },
  what: string,
): Deletion {
  return async ({ queue, workspace }, id) => {
    const jobs = queue.using(id);
    const user = jobs.find(isActive);
    if (user) throw new Refusal(`"${user.name}" is using ${what}. Cancel it, or wait for it to end.`);
    await storeIn(workspace).delete(id);
    await Promise.all(jobs.map((job) => queue.dismiss(job.id)));
  };
}

export const deleteRoute = (deletion: Deletion, backUp = tryToBackUpFirst): Action<typeof byId> =>
  route
    .input(byId)
    .use(backUp)
    .handler(({ input, context }) => deletion(context, input.id));

export const renameRoute = (
  storeIn: (workspace: Workspace) => { rename(id: string, name: string): void },
): Action<typeof renaming> =>
  route.input(renaming).handler(({ input, context }) => storeIn(context.workspace).rename(input.id, input.name));
