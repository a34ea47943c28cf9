import { ORPCError, ValidationError } from '@orpc/server';
import { z } from 'zod';
import { explainFailure } from '../common/explain-failure';
import { logBug } from '../common/log-bug';
import { plainIssue } from '../common/plain-issue';
import { Refusal } from '../common/refusal';
import { route } from '../features/route';

const isAsyncIteratorObject = (output: unknown): output is AsyncIteratorObject<unknown> =>
  Symbol.asyncIterator in Object(output);

z.config({ customError: plainIssue });

/** "thresholds.correctFrom" becomes "correct from". */
function fieldName(path: ValidationError['issues'][number]['path'] = []): string {
  const key = path.findLast((part) => typeof part === 'string') ?? 'request';
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** A check's own message is a sentence, or like the usual ones follows the name of the field. */
function describeInvalidInput({ issues }: ValidationError): string {
  const faults = issues.map(({ message, path }) =>
    /^[A-Z]/.test(message) ? message : `The value for "${fieldName(path)}" was refused: ${message}.`,
  );
  return [...new Set(faults)].slice(0, 3).join(' ');
}

/** oRPC hides the message of any error but its own. The user gets the cause where they can act on it. */
function forTheUser(error: unknown): ORPCError<string, unknown> {
  if (error instanceof Refusal) return new ORPCError('BAD_REQUEST', { message: error.message });
  if (error instanceof ORPCError && error.cause instanceof ValidationError) {
    return new ORPCError(error.code, { message: describeInvalidInput(error.cause) });
  }
  const { message, detail } = explainFailure(error);
  if (detail !== undefined && !(error instanceof Error && error.name === 'AbortError')) logBug(error);
  return new ORPCError('INTERNAL_SERVER_ERROR', { message, data: { detail } });
}

/** A stream fails after its call has returned. */
async function* explained(events: AsyncIteratorObject<unknown>): AsyncGenerator<unknown> {
  try {
    return yield* events;
  } catch (error) {
    throw forTheUser(error);
  }
}

export const explainErrors = route.middleware(async ({ next }) => {
  try {
    const result = await next();
    return isAsyncIteratorObject(result.output) ? { ...result, output: explained(result.output) } : result;
  } catch (error) {
    throw forTheUser(error);
  }
});
