import { fileURLToPath } from 'node:url';
import { nodeWorkers } from '../jobs/spawn-node-worker';
import type { SpawnWorker } from '../jobs/worker-messages';

/** The worker's file is built beside the command's. */
export const builtWorkers = (): SpawnWorker => nodeWorkers(fileURLToPath(new URL('node-worker.js', import.meta.url)));
