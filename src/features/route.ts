import { os } from '@orpc/server';
import type { Services } from '../jobs/services';

/** Starts a route: `route.input(schema).handler(…)`. A `Refusal` that it throws reaches the user in its own words. */
export const route = os.$context<Services>();
