import type { Services } from '../../jobs/services';
import type { Worker } from '../../jobs/worker';

/** Long enough to outlast the edit of a reference, after which opening the model again would be felt. */
const RELEASED_AFTER_MS = 120_000;

/** The one process that holds a grader. It ends when it is left idle, which gives its memory back. */
export const readingWorker = ({ workers }: Pick<Services, 'workers'>): Worker =>
  workers.for('reading', RELEASED_AFTER_MS);
