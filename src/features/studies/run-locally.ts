import { availableParallelism, totalmem } from 'node:os';
import { describeFailure } from '../../common/explain-failure';
import { isAccelerator } from '../../engine/devices';
import { tasksIn } from '../../jobs/task';
import { withWorker, type Worker } from '../../jobs/worker';
import type { SpawnWorker } from '../../jobs/worker-messages';
import { sum } from '../../statistics/summary';
import { distinctRuns, type StudyRun } from '../../studies/runs';
import type { Study, StudyKind } from '../../studies/study';
import type { StudyFolder } from './study-folder';
import type { StudyPlan, StudyProgress } from './types';

const runTasks = tasksIn<typeof import('./run-tasks')>('studies/run-tasks');

/** What one run may need, with room for the rest of the machine. BERT-base peaks at about 4.5 GiB. */
const BYTES_PER_RUN: Record<StudyKind, number> = { tracing: 2 * 2 ** 30, grading: 7 * 2 ** 30 };

interface LocalOptions {
  spawn: SpawnWorker;
  modelsFolder: string;
  device?: string;
  /** By default, all of the machine's. */
  cores?: number;
  signal: AbortSignal;
  onProgress(progress: StudyProgress): void;
}

/** Runs side by side use the cores better than threads do, so there are as many as cores and memory allow. */
function parallelRunsFor(kind: StudyKind, runs: number, cores = availableParallelism()): number {
  return Math.max(1, Math.min(cores, runs, Math.floor(totalmem() / BYTES_PER_RUN[kind])));
}

const totalSeconds = (runs: StudyRun[]): number => sum(runs.map(({ seconds }) => seconds));

/** What is left of a study, and how long this machine might take over it. */
export function estimateRemaining(
  study: Study,
  finished: { has(key: string): boolean },
  cores?: number,
): Omit<StudyPlan, 'logs'> {
  const runs = distinctRuns(study);
  const left = runs.filter(({ key }) => !finished.has(key));
  const lanes = parallelRunsFor(study.kind, left.length, cores);
  return { runs: runs.length, reused: runs.length - left.length, seconds: totalSeconds(left) / lanes, lanes };
}

/** Performs a study's unfinished runs on this machine. One that fails is recorded, and the rest go on. */
export async function runLocally(folder: StudyFolder, options: LocalOptions): Promise<StudyProgress> {
  const { spawn, signal, cores = availableParallelism(), modelsFolder, device } = options;
  const study = folder.read();
  const all = distinctRuns(study);
  const finished = folder.finishedKeys();
  const waiting = all.filter(({ key }) => !finished.has(key));
  await Promise.all(waiting.map(({ key }) => folder.clearFailure(key)));
  const lanes = isAccelerator(device) ? 1 : parallelRunsFor(study.kind, waiting.length, cores);
  /** With the fraction of each that is done. */
  const running = new Map<StudyRun, number>();
  const finishedSeconds = { estimated: 0, actual: 0 };
  let failed = 0;

  function progress(): StudyProgress {
    const left = totalSeconds(waiting) + sum([...running].map(([run, fraction]) => run.seconds * (1 - fraction)));
    const pace = finishedSeconds.estimated > 0 ? finishedSeconds.actual / finishedSeconds.estimated : 1;
    return {
      total: all.length,
      done: all.length - waiting.length - running.size - failed,
      failed,
      running: [...running].map(([{ key }, fraction]) => ({ key, fraction })),
      fraction: 1 - left / totalSeconds(all),
      secondsLeft: (left * pace) / lanes,
    };
  }

  const runLane = (): Promise<void> =>
    withWorker(spawn, 'training', signal, async (worker) => {
      for (let run = waiting.shift(); run && !signal.aborted; run = waiting.shift()) await perform(worker, run);
    });

  async function perform(worker: Worker, run: StudyRun): Promise<void> {
    const onProgress = (fraction: number): void => {
      running.set(run, Math.max(fraction, running.get(run) ?? 0));
      options.onProgress(progress());
    };
    onProgress(0);
    const started = performance.now();
    try {
      const threads = Math.floor(cores / lanes);
      const input = { folder: folder.path, key: run.key, modelsFolder, device, threads };
      await worker.call(runTasks.performRun, input, { onProgress });
      // Scoring outside predictions says nothing of how fast this machine trains.
      if (!run.predictions) {
        finishedSeconds.estimated += run.seconds;
        finishedSeconds.actual += (performance.now() - started) / 1000;
      }
    } catch (error) {
      if (signal.aborted) return;
      failed++;
      await folder.fail(run.key, describeFailure(error));
    }
    running.delete(run);
    options.onProgress(progress());
  }

  // Every lane must have stopped its process before the study is said to have ended.
  const endings = await Promise.allSettled(Array.from({ length: lanes }, runLane));
  signal.throwIfAborted();
  for (const ending of endings) if (ending.status === 'rejected') throw ending.reason;
  return progress();
}
