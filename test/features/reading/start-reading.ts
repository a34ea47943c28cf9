import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { expect, onTestFinished, vi } from 'vitest';
import { router } from '../../../src/api/router';
import { startServices } from '../../../src/api/services';
import type { Api, ReadingStatus } from '../../../src/api/types';
import { graderFile, gradersIn } from '../../../src/features/graders/store';
import type { GraderDetails } from '../../../src/features/graders/types';
import { loadTasks } from '../../../src/features/load-tasks';
import { readerOf } from '../../../src/features/reading/reader';
import { scaleCombiner } from '../../../src/grading/grader/combiner';
import { shippedFile } from '../../../src/grading/models/open-model';
import { readSavedModel, type SavedModel, writeSavedModel } from '../../../src/grading/models/saved-model';
import type { Question } from '../../../src/grading/types';
import { performTask } from '../../../src/jobs/perform-task';
import type { SpawnWorker } from '../../../src/jobs/worker-messages';
import type { Workspace } from '../../../src/workspace/workspace';
import { temporaryFolder } from '../../support/temporary-folder';

export const REFERENCE = 'The water evaporated and left the salt behind.';

export interface Slice {
  graderFile: string;
  question: Question;
  texts: string[];
}

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** Word overlap with its logits scaled, so that its judgements can be told from the shipped one's. */
export async function writeScaledGrader(file: string, factor: number, changes: Partial<SavedModel> = {}) {
  const saved = await readSavedModel(shippedFile('word-overlap'));
  saved.grading!.combiner = scaleCombiner(saved.grading!.combiner, factor);
  await writeSavedModel(file, { ...saved, ...changes });
}

export async function addGrader(workspace: Workspace, factor: number, changes?: Partial<SavedModel>) {
  const { id } = await gradersIn(workspace).add(`Scaled by ${factor}`, async (folder) => {
    await writeScaledGrader(graderFile(folder), factor, changes);
    return { base: null, settings: { fineTuning: {} } } as GraderDetails;
  });
  return id;
}

export function wordOverlapResources() {
  const folder = temporaryFolder();
  copyFileSync(shippedFile('word-overlap'), join(folder, 'word-overlap.safetensors'));
  return folder;
}

/** The API with its tasks run in this process, where a test can see each slice of reading and hold it back. */
export function startReading(
  workspaceFolder: string,
  { readsAhead = true, resourcesFolder = wordOverlapResources() } = {},
) {
  const slices: Slice[] = [];
  const sent: string[] = [];
  const workers = { started: 0, running: 0 };
  let held = Promise.resolve();
  const spawnWorker: SpawnWorker = ({ onReply, onExit }) => {
    let isKilled = false;
    const name = randomUUID();
    workers.started++;
    workers.running++;
    return {
      async send(request) {
        sent.push(JSON.stringify(request));
        if (request.task.name === 'judgeSlice') {
          slices.push(request.input as Slice);
          await held;
        }
        const input = structuredClone(request.input) as { revision?: string };
        // These workers share their modules, and must not find what another has kept.
        input.revision &&= name + input.revision;
        await performTask(loadTasks, { ...request, input }, (reply) => isKilled || onReply(reply));
      },
      kill() {
        if (isKilled) return;
        isKilled = true;
        workers.running--;
        onExit('was killed');
      },
    };
  };
  const services = startServices({ spawnWorker, workspaceFolder, resourcesFolder, readsAhead });
  onTestFinished(() => services.close());
  const api: Api = createRouterClient(router, { context: services });

  /** Slices wait until the returned function is called. */
  function hold() {
    let release = () => {};
    held = new Promise((resolve) => (release = resolve));
    return release;
  }

  /** Waits until so many slices have begun, and the reading is then in that state. */
  const reach = (sliceCount: number, state: ReadingStatus['state'] = 'idle') =>
    until(() => expect([slices.length, readerOf(services).status.state]).toEqual([sliceCount, state]));

  return { api, services, slices, sent, workers, hold, reach, status: () => readerOf(services).status };
}
