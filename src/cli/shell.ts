import { fileURLToPath } from 'node:url';
import { nodeWorkers } from '../jobs/spawn-node-worker';
import type { SpawnWorker } from '../jobs/worker-messages';
import { runElectron } from './open-electron';

/** What differs between the command under Node and the command of the installed app. */
export interface Shell {
  spawnWorker: SpawnWorker;
  /** Starts this command again, before its arguments. */
  command: string[];
  /** Runs the desktop app until it quits, and returns its exit code. */
  openWindow(): Promise<number>;
}

/** The installed app overwrites these before it runs a command. */
export const shell: Shell = {
  // The worker's file is built beside the command's.
  spawnWorker: nodeWorkers(fileURLToPath(new URL('node-worker.js', import.meta.url))),
  command: [process.execPath, process.argv[1]],
  openWindow: runElectron,
};
