import { logBug } from '../../common/log-bug';
import { endOf } from '../../jobs/services';
import { watch } from '../../jobs/watch';
import { route } from '../route';
import { readerOf } from './reader';
import { judgementsIn } from './store';

/** Around every route, so that what was read of an answer has gone when the call that deleted or changed it returns. */
export const pruneJudgements = route.middleware(async ({ context: { workspace, closing }, next }) => {
  const result = await next();
  try {
    if (!closing.aborted) judgementsIn(workspace).pruneEdited();
  } catch (error) {
    // The call itself has succeeded, and the next one tries this again.
    logBug(error);
  }
  return result;
});

export const readingRoutes = {
  /** Yields the status at once, and again whenever it changes. */
  watch: route.handler((call) => watch(() => readerOf(call.context).status, endOf(call))),

  /** Stops reading ahead, and frees the grader's memory. A question that is opened is still read. */
  pause: route.handler(({ context }) => readerOf(context).pause()),

  /** Also tries again after a failure. */
  resume: route.handler(({ context }) => readerOf(context).resume()),
};
