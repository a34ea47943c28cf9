import { z } from 'zod';
import { deviceChoiceSchema } from '../features/devices/store';
import { byId, id } from '../features/inputs';
import { route } from '../features/route';
import { endOf } from '../jobs/services';
import { watch } from '../jobs/watch';
import type { AnyJob } from './services';

export const jobRoutes = {
  /** Newest first. */
  list: route.handler(({ context }) => context.queue.list() as AnyJob[]),

  /** Yields the whole list at once, and again whenever it changes. */
  watch: route.handler((call) => watch(() => call.context.queue.list() as AnyJob[], endOf(call))),

  cancel: route.input(byId).handler(({ input, context }) => context.queue.cancel(input.id)),

  /** Queues a failed, cancelled or interrupted job again. Training goes on from its checkpoint. */
  resume: route
    .input(z.strictObject({ id, device: deviceChoiceSchema.shape.device.optional() }))
    .handler(({ input, context }) => context.queue.resume(input.id, input.device)),

  /** Forgets a job that has ended, and its checkpoint. */
  dismiss: route.input(byId).handler(({ input, context }) => context.queue.dismiss(input.id)),
};
