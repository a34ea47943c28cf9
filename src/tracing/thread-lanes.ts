import { existsSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../common/refusal';
import type { FoldProgress, FoldTask, Lane } from './lane';
import type { RunPlan } from './plan';
import type { FoldOutcome } from './run-fold';

export type ThreadRequest = FoldTask | 'stop' | 'close';
export type ThreadReply =
  { progress: FoldProgress } | { outcome: FoldOutcome } | { error: { message: string; refused: boolean } };

/** It is built beside this file. Run from the source, folds take turns. */
const ENTRY = new URL('fold-thread.js', import.meta.url);
/** Below this, starting threads takes longer than it saves. Above it, their copies of the log would pass 2 GB. */
const ROWS = { least: 20_000, most: 3_000_000 };
const BYTES = { ofThread: 400e6, ofRow: 100 };

/** A few more lanes than cores keep every core busy to the end: five folds on two cores run as three and two. */
export function laneCount(folds: number, rows: number, cores: number, memory = totalmem()): number {
  if (cores === 1 || rows < ROWS.least || rows > ROWS.most) return 1;
  const even = Math.ceil(folds / Math.max(1, Math.floor(folds / cores)));
  return Math.max(1, Math.min(even, Math.floor(memory / 2 / (BYTES.ofThread + rows * BYTES.ofRow))));
}

function threadLane(plan: RunPlan, threads: number): Lane {
  const worker = new Worker(ENTRY, { workerData: plan, env: { ...process.env, TRACEMARK_THREADS: String(threads) } });
  const send = (request: ThreadRequest): void => worker.postMessage(request);
  const stop = (): void => send('stop');
  const ended = new Promise<unknown>((resolve) => worker.on('error', resolve).on('exit', resolve));
  return {
    run: (task, signal, onProgress) =>
      new Promise<FoldOutcome>((resolve, reject) => {
        if (signal.aborted) stop();
        signal.addEventListener('abort', stop);
        void ended.then(reject);
        worker.removeAllListeners('message').on('message', (reply: ThreadReply) => {
          if ('progress' in reply) onProgress(reply.progress);
          else if ('outcome' in reply) resolve(reply.outcome);
          else reject(new (reply.error.refused ? Refusal : Error)(reply.error.message));
        });
        send(task);
      }).finally(() => signal.removeEventListener('abort', stop)),
    async close() {
      send('close');
      await ended;
    },
  };
}

/** A small model barely uses a second core, so folds run side by side. Gives none where one lane is best. */
export function threadLanes(plan: RunPlan): Lane[] | undefined {
  const cores = Number(process.env.TRACEMARK_THREADS) || availableParallelism();
  const count = laneCount(plan.folds.length, plan.log.correct.length, cores);
  if (count === 1 || !existsSync(ENTRY)) return undefined;
  return Array.from({ length: count }, () => threadLane(plan, cores >= 2 * count ? 2 : 1));
}
