// Job arrays on a Slurm cluster, through its own commands.
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Refusal } from '../common/refusal';

/** The command comes as arguments, so no path is ever read by a shell. */
const SCRIPT = '#!/bin/sh\nexec "$@"\n';

/** What each task asks of the cluster. */
export interface SlurmResources {
  partition?: string;
  time?: string;
  memory?: string;
  gpus?: number;
  cpus?: number;
  /** Further options for sbatch. */
  sbatch?: string[];
}

interface JobArray {
  name: string;
  /** A UUID, which tells the array from others of its name. */
  id: string;
  size: number;
  /** What each task runs. */
  command: string[];
  /** Where the tasks start. */
  folder: string;
}

/** Holds the script and the logs of the arrays that start in `folder`. */
export const slurmFolderIn = (folder: string): string => join(folder, 'slurm');

async function runSlurm(program: string, args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { maxBuffer: Infinity })).stdout;
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    if (code === 'ENOENT')
      throw new Refusal(`Slurm's ${program} is not on this machine. Run the study on a login node of the cluster.`);
    throw new Refusal(`${program} failed: ${stderr?.trim() || message}`);
  }
}

export async function largestArray(): Promise<number> {
  const configuration = await runSlurm('scontrol', ['show', 'config']);
  const limits = [/^MaxArraySize\s*=\s*(\d+)/m, /max_array_tasks=(\d+)/].flatMap(
    (pattern) => pattern.exec(configuration)?.[1] ?? [],
  );
  const largest = Math.min(...limits.map(Number));
  if (largest === 0) throw new Refusal('This cluster has job arrays turned off (MaxArraySize is 0).');
  return largest;
}

/** The waiting and running tasks of the arrays that have this name. */
export async function queuedTasks(name: string): Promise<{ arrayId: string; index: number }[]> {
  const listing = await runSlurm('squeue', ['--noheader', '--all', '--array', `--name=${name}`, '--format=%k %K']);
  const lines = listing.matchAll(/^([0-9a-f-]{36}) (\d+)$/gm);
  return Array.from(lines, ([, arrayId, index]) => ({ arrayId, index: Number(index) }));
}

/** Returns Slurm's number for the job. */
export async function submitArray(
  { name, id, size, command, folder }: JobArray,
  { partition, time, memory, gpus, cpus = 1, sbatch = [] }: SlurmResources,
): Promise<string> {
  const script = join(slurmFolderIn(folder), 'task.sh');
  await mkdir(slurmFolderIn(folder), { recursive: true });
  await writeFile(script, SCRIPT);
  const flags = {
    partition,
    time,
    mem: memory,
    gres: gpus ? `gpu:${gpus}` : undefined,
    'cpus-per-task': cpus,
    array: `0-${size - 1}`,
    'job-name': name,
    comment: id,
    chdir: folder,
    output: 'slurm/%A_%a.log',
  };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]));
  const reply = await runSlurm('sbatch', ['--parsable', ...sbatch, ...given, script, ...command]);
  return reply.trim().split(';')[0];
}
