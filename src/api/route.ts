import { implement, ORPCError, ValidationError } from '@orpc/server';
import { messageOf, Refusal } from '../common/refusal';
import { contract } from './contract';
import type { Services } from './services';

function describeInvalidInput({ issues }: ValidationError): string {
  return issues
    .map(({ message, path = [] }) => (path.length ? `${message} (in ${path.join('.')})` : message))
    .join('; ');
}

/** oRPC hides the message of any error but its own. Here the caller is the user, who needs the cause. */
function forTheUser(error: unknown): ORPCError<string, unknown> {
  if (error instanceof Refusal) return new ORPCError('BAD_REQUEST', { message: error.message });
  if (error instanceof ORPCError && error.cause instanceof ValidationError) {
    return new ORPCError(error.code, { message: describeInvalidInput(error.cause) });
  }
  return new ORPCError('INTERNAL_SERVER_ERROR', { message: `Something went wrong: ${messageOf(error)}` });
}

export const route = implement(contract).$context<Services>();

export const explainErrors = route.middleware(async ({ next }) => {
  try {
    return await next();
  } catch (error) {
    throw forTheUser(error);
  }
});
