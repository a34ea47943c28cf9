import type { SpawnWorker } from '../jobs/worker-messages';
import { shell } from './shell';

export const builtWorkers = (): SpawnWorker => shell.spawnWorker;
