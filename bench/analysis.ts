// How long an assignment's statistics take through the API and its worker, and how long they keep the API itself busy.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { router } from '../src/api/router';
import { startServices } from '../src/api/services';
import { nodeWorkers } from '../src/jobs/spawn-node-worker';
import { Scratch } from '../test/e2e/support/files';
import { largeClass } from '../test/support/large-class';
import { seedClass } from '../test/support/seed-class';
import { median, secondsFor } from './measure';

const milliseconds = (seconds: number): string => `${(seconds * 1000).toFixed(0)} ms`;

export async function reportAnalysis(rounds: number): Promise<void> {
  const scratch = new Scratch();
  mkdirSync(scratch.home);
  const [{ id: assignmentId }] = seedClass(scratch.home, largeClass()).assignments;
  const spawnWorker = nodeWorkers(resolve('out/main/node-worker.js'));
  const services = startServices({ spawnWorker, workspaceFolder: scratch.home });
  const api = createRouterClient(router, { context: services });
  const calls = [];
  try {
    for (let round = 0; round <= rounds; round++) {
      const before = performance.eventLoopUtilization();
      const seconds = await secondsFor(() => api.analysis.ofAssignment({ assignmentId }));
      calls.push({ seconds, busy: performance.eventLoopUtilization(before).active / 1000 });
    }
  } finally {
    await services.close();
    scratch.remove();
  }
  const [first, ...later] = calls;
  console.log(
    `Analysis, 700 students and 10 questions: ${milliseconds(first.seconds)} with the worker's start, then ` +
      `${milliseconds(median(later.map(({ seconds }) => seconds)))}, of which the API is busy for ` +
      milliseconds(median(later.map(({ busy }) => busy))),
  );
}
