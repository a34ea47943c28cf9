// How long a lecture course's packs take to save, and its returned marks to preview and merge.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { router } from '../src/api/router';
import { startServices } from '../src/api/services';
import type { Api, AssignmentRecord } from '../src/api/types';
import { nodeWorkers } from '../src/jobs/spawn-node-worker';
import { Scratch } from '../test/e2e/support/files';
import { packFor, type Said } from '../test/features/team/returned';
import { largeClass } from '../test/support/large-class';
import { seedClass } from '../test/support/seed-class';
import { secondsFor } from './measure';

/** 700 of them sit the quiz. */
const STUDENTS = 708;

/** Every second answer, with a tenth of the other marker's, on some of which the two disagree. */
function saidBy(marker: number, { answers }: AssignmentRecord): Record<number, Said> {
  const said = answers.flatMap(({ status }, place): [number, Said][] => {
    if (status !== 'answered' || (place % 2 !== marker && place % 20 > 1)) return [];
    const points = place % 60 < 2 ? marker : place % 3 ? 1 : 0;
    return [[place, { points, comments: place % 5 ? [] : [`See exercise ${place % 40}.`] }]];
  });
  return Object.fromEntries(said);
}

export async function reportTeam(): Promise<void> {
  const scratch = new Scratch();
  mkdirSync(scratch.home);
  const [assignment] = seedClass(scratch.home, largeClass({ students: STUDENTS })).assignments;
  const assignmentId = assignment.id;
  const spawnWorker = nodeWorkers(resolve('out/main/node-worker.js'));
  const services = startServices({ spawnWorker, workspaceFolder: scratch.home });
  const api: Api = createRouterClient(router, { context: services });
  const report = async (what: string, work: () => Promise<unknown>): Promise<void> =>
    console.log(`${what}: ${(await secondsFor(work)).toFixed(2)} s`);
  try {
    services.workspace.database.run('UPDATE answers SET given = NULL');
    const markers = [{ name: 'Ann' }, { name: 'Bob' }];
    const [id] = await api.handOuts.create({ assignmentId, lead: 'Lead', markers, overlap: 10 });
    await report('Saving a pack of half the answers, without names', () => api.handOuts.file({ id }));
    const paths = markers.map(({ name }, place) =>
      packFor(assignment, name, scratch.path('')).send(saidBy(place, assignment)),
    );
    await report('Previewing both markers’ files', () => api.team.preview({ assignmentId, paths }));
    await report('Merging them', () => api.team.merge({ assignmentId, paths }));
    await report('Reading the conflicts and the agreement', () => api.team.overview({ assignmentId }));
  } finally {
    await services.close();
    scratch.remove();
  }
}
