import type { WorkerReply, WorkerRequest } from '../jobs/worker-messages';
import type { StartFailure } from './offer-recovery';

/** Only the main process can fork a utility process, so it starts the API's workers and relays their messages. */
export type FromApi =
  | { type: 'ready' }
  | ({ type: 'refused' } & StartFailure)
  | { type: 'spawn'; worker: number }
  | { type: 'request'; worker: number; request: WorkerRequest }
  | { type: 'kill'; worker: number };

export type ToApi =
  /** Comes with the window's port. */
  | { type: 'connect' }
  | { type: 'close' }
  | { type: 'started'; worker: number; pid: number }
  | { type: 'reply'; worker: number; reply: WorkerReply }
  | { type: 'exited'; worker: number; how: string };
