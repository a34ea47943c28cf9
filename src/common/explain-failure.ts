import { messageOf, Refusal } from './refusal';
import { storageFault } from './storage-fault';

const OUT_OF_MEMORY = /allocation failed|failed to allocate|out of memory|bad_alloc/i;

export interface Failure {
  /** In Tracemark's words. */
  message: string;
  /** Only for a bug: the error's own words, for a report. */
  detail?: string;
}

/** What to tell the user of any error. */
export function explainFailure(error: unknown): Failure {
  const message = error instanceof Refusal ? error.message : storageFault(error);
  if (message !== undefined) return { message };
  if (OUT_OF_MEMORY.test(messageOf(error)))
    return { message: 'There is not enough memory. Close other programs, or use less data or a smaller model.' };
  return {
    message:
      'Something went wrong inside Tracemark. What was saved before is safe. Try again, and report it if it recurs.',
    detail: messageOf(error),
  };
}

/** For a place that keeps only one text. */
export function describeFailure(error: unknown): string {
  const { message, detail } = explainFailure(error);
  return detail === undefined ? message : `${message} For the report: ${detail}`;
}

/** How an error crosses from a worker. The other side makes a `Refusal` of one that is `refused`. */
export function failureToSend(error: unknown): { message: string; refused: boolean } {
  const { message, detail } = explainFailure(error);
  return { message: detail ?? message, refused: detail === undefined };
}
