import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { groupBy } from '../../common/group-by';
import { sha256Of } from '../../common/hash';
import { countOf } from '../../common/wording';
import { inGroupsOf } from '../../engine/batching';
import { largestArray, queuedTasks, slurmFolderIn, type SlurmResources, submitArray } from '../../jobs/slurm';
import { distinctRuns } from '../../studies/runs';
import type { StudyFolder } from './study-folder';

/** The queue is polled less and less often, to spare a controller that others share. */
const POLL_SECONDS = { first: 1, growth: 1.1, longest: 30 };
/** A busy controller times out now and then, which must not end a study of days. */
const QUEUE_ATTEMPTS = 4;

interface SlurmOptions extends SlurmResources {
  /** How often a run that did not finish is submitted again. */
  retries: number;
  /** Performs one task. It is given the study's folder and the id of the task's array. */
  command: string[];
  signal: AbortSignal;
  onProgress(runs: Record<'total' | 'done' | 'failed' | 'queued', number>): void;
  onNotice(notice: string): void;
}

const keysFile = (folder: StudyFolder, arrayId: string): string => join(slurmFolderIn(folder.path), `${arrayId}.json`);

/** The keys of a job array's runs, by task index. */
export async function keysOfArray(folder: StudyFolder, arrayId: string): Promise<string[]> {
  return JSON.parse(await readFile(keysFile(folder, arrayId), 'utf8'));
}

/** Always the same for one folder, so that a second command follows the tasks and does not submit them twice. */
export const jobNameOf = (folder: StudyFolder): string => `tracemark-${sha256Of(folder.path).slice(0, 10)}`;

async function queuedKeys(folder: StudyFolder, signal: AbortSignal, attempt = 1): Promise<Set<string>> {
  try {
    const queued = new Set<string>();
    for (const [arrayId, tasks] of groupBy(await queuedTasks(jobNameOf(folder)), (task) => task.arrayId)) {
      const keys = await keysOfArray(folder, arrayId);
      for (const { index } of tasks) queued.add(keys[index]);
    }
    return queued;
  } catch (error) {
    if (attempt === QUEUE_ATTEMPTS) throw error;
    await setTimeout(1000 * 3 ** attempt, undefined, { signal });
    return queuedKeys(folder, signal, attempt + 1);
  }
}

async function submitRuns(folder: StudyFolder, keys: string[], options: SlurmOptions): Promise<string> {
  const id = randomUUID();
  await Promise.all(keys.map((key) => folder.clearFailure(key)));
  await mkdir(slurmFolderIn(folder.path), { recursive: true });
  await writeFile(keysFile(folder, id), JSON.stringify(keys));
  const command = [...options.command, folder.path, id];
  return submitArray({ name: jobNameOf(folder), id, size: keys.length, command, folder: folder.path }, options);
}

/** Submits a study's unfinished runs as job arrays, and follows them until each has finished or is given up. */
export async function runOnSlurm(folder: StudyFolder, options: SlurmOptions): Promise<void> {
  const { signal, retries, onNotice } = options;
  const keys = distinctRuns(folder.read()).map(({ key }) => key);
  const size = await largestArray();
  const submissions = new Map<string, number>();

  for (let seconds = POLL_SECONDS.first; ; seconds = Math.min(POLL_SECONDS.longest, seconds * POLL_SECONDS.growth)) {
    // In this order, a task that ends between the two looks is not taken for lost.
    const queued = await queuedKeys(folder, signal);
    const finished = folder.finishedKeys();
    const lost = keys.filter((key) => !finished.has(key) && !queued.has(key));
    const due = lost.filter((key) => (submissions.get(key) ?? 0) <= retries);
    for (const group of inGroupsOf(size, due)) {
      const again = group.every((key) => submissions.has(key)) ? ' again' : '';
      const job = await submitRuns(folder, group, options);
      onNotice(`Submitted ${countOf(group.length, 'run')}${again} as job ${job}.`);
      for (const key of group) submissions.set(key, (submissions.get(key) ?? 0) + 1);
    }
    const done = keys.filter((key) => finished.has(key)).length;
    const failed = lost.length - due.length;
    options.onProgress({ total: keys.length, done, failed, queued: keys.length - done - failed });
    if (done + failed === keys.length) {
      const explained = folder.failures();
      const reason = `Slurm ended it early, as at a limit of time or memory. The logs are in ${slurmFolderIn(folder.path)}.`;
      await Promise.all(lost.filter((key) => !explained.has(key)).map((key) => folder.fail(key, reason)));
      return;
    }
    await setTimeout(seconds * 1000, undefined, { signal });
  }
}
