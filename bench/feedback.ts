// How long a lecture course's feedback PDFs take through the API and the built worker, and how soon they stop.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { router } from '../src/api/router';
import { startServices } from '../src/api/services';
import type { Api } from '../src/api/types';
import { nodeWorkers } from '../src/jobs/spawn-node-worker';
import { declaredSizes } from '../src/tables/zip';
import { Scratch } from '../test/e2e/support/files';
import { largeClass } from '../test/support/large-class';
import { seedClass } from '../test/support/seed-class';
import { median, secondsFor } from './measure';

/** 700 of them sit the quiz. */
const STUDENTS = 708;

async function makeZip(api: Api, assignmentId: string): Promise<{ seconds: number; updates: number; zip: Buffer }> {
  const pieces: Buffer[] = [];
  let updates = 0;
  const seconds = await secondsFor(async () => {
    for await (const reply of await api.feedback.zip({ assignmentId, choices: { references: true } })) {
      if (typeof reply === 'number') updates++;
      else if (typeof reply === 'string') pieces.push(Buffer.from(reply, 'base64'));
    }
  });
  return { seconds, updates, zip: Buffer.concat(pieces) };
}

/** From the press, once the PDFs are under way, until the worker has gone. */
async function secondsToStop(api: Api, assignmentId: string): Promise<number> {
  const stop = new AbortController();
  let pressed = NaN;
  try {
    for await (const reply of await api.feedback.zip({ assignmentId }, { signal: stop.signal })) {
      if (stop.signal.aborted || reply === 0) continue;
      pressed = performance.now();
      stop.abort();
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  }
  return (performance.now() - pressed) / 1000;
}

export async function reportFeedback(rounds: number): Promise<void> {
  const scratch = new Scratch();
  mkdirSync(scratch.home);
  const { students, assignments } = seedClass(scratch.home, largeClass({ students: STUDENTS }));
  const [{ id }] = assignments;
  const spawnWorker = nodeWorkers(resolve('out/main/node-worker.js'));
  const services = startServices({ spawnWorker, workspaceFolder: scratch.home });
  const api: Api = createRouterClient(router, { context: services });
  try {
    // Each is different, and has a name that must be told from the classmates'.
    for (const { id: studentId, name } of students) {
      const text = `Well done, ${name.split(' ')[0]}. Go over exercise ${studentId} before the next quiz.`;
      await api.scripts.setOverallComment({ assignmentId: id, studentId, text });
    }
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await makeZip(api, id));
    const times = runs.map(({ seconds }) => seconds);
    const range = `${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)}`;
    const [{ zip, updates }] = runs;
    console.log(
      `${declaredSizes(zip).size} feedback PDFs of 10 questions: ${median(times).toFixed(1)} s (${range}), ` +
        `${(zip.length / 1e6).toFixed(0)} MB, ${updates} updates of progress`,
    );
    console.log(`Stopping them: ${(await secondsToStop(api, id)).toFixed(2)} s`);
    console.log(
      `Saying who gets one: ${(await secondsFor(() => api.feedback.plan({ assignmentId: id }))).toFixed(1)} s`,
    );
  } finally {
    await services.close();
    scratch.remove();
  }
}
