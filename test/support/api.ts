import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { onTestFinished } from 'vitest';
import { readSubmissions } from '../../src/answers/read-submissions';
import { router } from '../../src/api/router';
import { startServices } from '../../src/api/services';
import type { Api, Job } from '../../src/api/types';
import { pendingImportsIn } from '../../src/features/classes/pending-imports';
import { nodeWorkers } from '../../src/jobs/spawn-node-worker';
import type { Workspace } from '../../src/workspace/workspace';
import { temporaryFolder } from './temporary-folder';

/** Real worker processes, run from the source. */
export const spawnWorker = nodeWorkers(resolve('src/cli/node-worker.ts'), ['--import', 'tsx']);

/** From the build, which `npm test` makes first. They start several times as fast. */
export const spawnBuiltWorker = nodeWorkers(resolve('out/main/node-worker.js'));

export const fixtureLog = (name: string) => resolve('test/fixtures/logs', name);

const small = { maxLength: 20, layers: 1, width: 8, hiddenWidth: 8, validationSample: 200, batchSize: 64 };
export const quickRun = (epochs = 2) => ({
  model: 'bidkt',
  folds: [2],
  settings: { ...small, epochs, patience: 10_000 },
});
export const endlessRun = quickRun(10_000);

/** The API as a shell would start it. It closes when the current test ends. */
export function startApi({ workspaceFolder = temporaryFolder(), mirror = '', spawn = spawnWorker } = {}) {
  const services = startServices({ spawnWorker: spawn, workspaceFolder, mirror });
  onTestFinished(() => services.close());
  const api: Api = createRouterClient(router, { context: services });
  return { api, services, workspaceFolder };
}

/** Follows a job as a screen does. A job that ends without meeting the condition fails the test at once. */
export async function jobWhen<Kind extends Job>(api: Api, { id }: Kind, condition: (job: Kind) => unknown) {
  for await (const jobs of await api.jobs.watch()) {
    const job = jobs.find((job) => job.id === id) as Kind;
    if (condition(job)) return job;
    if (!['queued', 'running'].includes(job.state)) throw new Error(`The job is ${job.state}: ${job.error}`);
  }
  throw new Error('The subscription ended.');
}

export const whenDone = <Kind extends Job>(api: Api, job: Kind) => jobWhen(api, job, ({ state }) => state === 'done');

export async function importFile(api: Api, path: string) {
  const { id } = await api.imports.start({ paths: [path] });
  return api.imports.store({ id, name: path });
}

type ReadRequest = Parameters<Api['classImports']['read']>[0];

/** Reads files as the screen does. The import stays open until it is stored or `signal` is aborted. */
export async function openImport(api: Api, request: ReadRequest, signal?: AbortSignal) {
  const stream = await api.classImports.read(request, { signal });
  return (await stream.next()).value!;
}

/** Reads files in this process, which is quicker than `openImport` and its worker. Gives the import's id. */
export async function openImportHere(workspace: Workspace, paths: string[]) {
  const importId = pendingImportsIn(workspace).begin();
  pendingImportsIn(workspace).keep(importId, await readSubmissions(paths));
  return importId;
}

export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container nothing may collect an orphan, which then stays as a zombie.
    return process.platform !== 'linux' || !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

export async function lastOf<Item>(stream: AsyncIterable<Item>) {
  let last: Item | undefined;
  for await (last of stream);
  return last;
}
