import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Refusal } from '../common/refusal';
import { countOf } from '../common/wording';
import { inGroupsOf } from '../engine/batching';
import type { StudyFolder } from '../features/studies/study-folder';
import type { StudyProgress } from '../features/studies/types';
import { distinctRuns } from '../studies/runs';

/** The queue is asked less and less often, as a shared controller should be. */
const POLL_SECONDS = { first: 1, growth: 1.1, longest: 30 };
/** A busy controller times out now and then, which must not end a study of days. */
const QUEUE_ATTEMPTS = 4;
/** The command comes as arguments, so no path is ever read by a shell. */
const SCRIPT = '#!/bin/sh\nexec "$@"\n';

export interface SlurmOptions {
  partition?: string;
  time?: string;
  memory?: string;
  gpus?: number;
  cpus?: number;
  /** Further options for sbatch. */
  sbatch?: string[];
  /** How often a run that did not finish is submitted again. */
  retries: number;
  /** Performs one task. It is given the study's folder and the name of a batch. */
  command: string[];
  signal: AbortSignal;
  onProgress(progress: Pick<StudyProgress, 'total' | 'done' | 'failed'> & { queued: number }): void;
  onNotice(notice: string): void;
}

const slurmFolder = (folder: StudyFolder): string => join(folder.path, 'slurm');
const batchFile = (folder: StudyFolder, batch: string): string => join(slurmFolder(folder), `${batch}.json`);

/** The keys of a job array's runs, by task index. */
export async function keysOfBatch(folder: StudyFolder, batch: string): Promise<string[]> {
  return JSON.parse(await readFile(batchFile(folder, batch), 'utf8'));
}

/** Finds a study's tasks in the queue, so a second command follows them and does not submit them twice. */
export const jobNameOf = (folder: StudyFolder): string =>
  `tracemark-${createHash('sha256').update(folder.path).digest('hex').slice(0, 10)}`;

async function slurm(program: string, args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { maxBuffer: Infinity })).stdout;
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    if (code === 'ENOENT')
      throw new Refusal(`Slurm's ${program} is not on this machine. Run the study on a login node of the cluster.`);
    throw new Refusal(`${program} failed: ${stderr?.trim() || message}`);
  }
}

async function largestArray(): Promise<number> {
  const configuration = await slurm('scontrol', ['show', 'config']);
  const limits = [/^MaxArraySize\s*=\s*(\d+)/m, /max_array_tasks=(\d+)/].flatMap(
    (pattern) => pattern.exec(configuration)?.[1] ?? [],
  );
  const largest = Math.min(...limits.map(Number));
  if (largest === 0) throw new Refusal('This cluster has job arrays turned off (MaxArraySize is 0).');
  return largest;
}

async function queuedKeys(folder: StudyFolder, signal: AbortSignal, attempt = 1): Promise<Set<string>> {
  const args = ['--noheader', '--all', '--array', `--name=${jobNameOf(folder)}`, '--format=%k %K'];
  try {
    const tasks = [...(await slurm('squeue', args)).matchAll(/^([0-9a-f-]{36}) (\d+)$/gm)];
    const batches = new Map<string, string[]>();
    for (const [, batch] of tasks) if (!batches.has(batch)) batches.set(batch, await keysOfBatch(folder, batch));
    return new Set(tasks.flatMap(([, batch, index]) => batches.get(batch)?.[Number(index)] ?? []));
  } catch (error) {
    if (attempt === QUEUE_ATTEMPTS) throw error;
    await setTimeout(1000 * 3 ** attempt, undefined, { signal });
    return queuedKeys(folder, signal, attempt + 1);
  }
}

async function submit(folder: StudyFolder, keys: string[], options: SlurmOptions): Promise<string> {
  const { partition, time, memory, gpus, cpus = 1, sbatch = [], command } = options;
  const [batch, script] = [randomUUID(), join(slurmFolder(folder), 'task.sh')];
  await mkdir(slurmFolder(folder), { recursive: true });
  await writeFile(script, SCRIPT);
  await writeFile(batchFile(folder, batch), JSON.stringify(keys));
  const flags = {
    partition,
    time,
    mem: memory,
    gres: gpus ? `gpu:${gpus}` : undefined,
    'cpus-per-task': cpus,
    array: `0-${keys.length - 1}`,
    'job-name': jobNameOf(folder),
    comment: batch,
    chdir: folder.path,
    output: 'slurm/%A_%a.log',
  };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]));
  const reply = await slurm('sbatch', ['--parsable', ...sbatch, ...given, script, ...command, folder.path, batch]);
  return reply.trim().split(';')[0];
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
      await Promise.all(group.map((key) => folder.clearFailure(key)));
      onNotice(`Submitted ${countOf(group.length, 'run')}${again} as job ${await submit(folder, group, options)}.`);
      for (const key of group) submissions.set(key, (submissions.get(key) ?? 0) + 1);
    }
    const [done, failed] = [keys.filter((key) => finished.has(key)).length, lost.length - due.length];
    options.onProgress({ total: keys.length, done, failed, queued: keys.length - done - failed });
    if (done + failed === keys.length) {
      const explained = folder.failures();
      const reason = `Slurm ended it early, as at a limit of time or memory. The logs are in ${slurmFolder(folder)}.`;
      await Promise.all(lost.filter((key) => !explained.has(key)).map((key) => folder.fail(key, reason)));
      return;
    }
    await setTimeout(seconds * 1000, undefined, { signal });
  }
}
