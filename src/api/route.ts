import { implement, ORPCError, ValidationError } from '@orpc/server';
import { messageOf, Refusal } from '../common/refusal';
import { storageFault } from '../common/storage-fault';
import { contract } from './contract';
import type { Services } from './services';

const isAsyncIteratorObject = (output: unknown): output is AsyncIteratorObject<unknown> =>
  Symbol.asyncIterator in Object(output);

function describeInvalidInput({ issues }: ValidationError): string {
  return issues
    .map(({ message, path = [] }) => (path.length ? `${message} (in ${path.join('.')})` : message))
    .join('; ');
}

/** oRPC hides the message of any error but its own. Here the caller is the user, who needs the cause. */
function forTheUser(error: unknown): ORPCError<string, unknown> {
  if (error instanceof Refusal) return new ORPCError('BAD_REQUEST', { message: error.message });
  const fault = storageFault(error);
  if (fault) return new ORPCError('INTERNAL_SERVER_ERROR', { message: fault });
  if (error instanceof ORPCError && error.cause instanceof ValidationError) {
    return new ORPCError(error.code, { message: describeInvalidInput(error.cause) });
  }
  return new ORPCError('INTERNAL_SERVER_ERROR', { message: `Something went wrong: ${messageOf(error)}` });
}

/** A stream fails after its call has returned. */
async function* explained(events: AsyncIteratorObject<unknown>): AsyncGenerator<unknown> {
  try {
    return yield* events;
  } catch (error) {
    throw forTheUser(error);
  }
}

export const route = implement(contract).$context<Services>();

export const explainErrors = route.middleware(async ({ next }) => {
  try {
    const result = await next();
    return isAsyncIteratorObject(result.output) ? { ...result, output: explained(result.output) } : result;
  } catch (error) {
    throw forTheUser(error);
  }
});
