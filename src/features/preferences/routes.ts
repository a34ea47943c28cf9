import { z } from 'zod';
import { route } from '../route';
import { preferencesIn } from './store';

export const preferenceRoutes = {
  get: route.handler(({ context }) => preferencesIn(context.workspace).get()),

  set: route
    .input(
      z
        .strictObject({ hideNames: z.boolean(), showResearch: z.boolean(), theme: z.enum(['system', 'light', 'dark']) })
        .partial(),
    )
    .handler(({ input, context }) => preferencesIn(context.workspace).set(input)),
};
