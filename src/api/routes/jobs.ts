import { watchJobs } from '../../jobs/watch';
import { route } from '../route';
import type { Services } from '../services';

export async function dismissJob({ queue, imports }: Services, id: string): Promise<void> {
  await queue.dismiss(id);
  await imports.forget(id);
}

export const jobs = {
  list: route.jobs.list.handler(({ context }) => context.queue.list()),
  watch: route.jobs.watch.handler(({ context, signal }) =>
    watchJobs(context.queue, signal ? AbortSignal.any([context.closing, signal]) : context.closing),
  ),
  cancel: route.jobs.cancel.handler(({ input, context }) => context.queue.cancel(input.id)),
  resume: route.jobs.resume.handler(({ input, context }) => context.queue.resume(input.id, input.device)),
  dismiss: route.jobs.dismiss.handler(({ input, context }) => dismissJob(context, input.id)),
};
