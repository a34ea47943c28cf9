import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRouterClient } from '@orpc/server';
import { onTestFinished, vi } from 'vitest';
import { router } from '../../src/api/router';
import { startServices } from '../../src/api/services';
import type { Api } from '../../src/api/types';
import { RESOURCES } from '../../src/common/resources';
import { ENCODER_ALONE } from '../../src/grading/grader/combiner';
import { type SavedModel, writeSavedModel } from '../../src/grading/models/saved-model';
import { startHub, TINY_MODEL } from '../e2e/support/hub';
import { spawnWorker } from './api';
import { temporaryFolder } from './temporary-folder';

export const ON_THE_HUB: SavedModel['base'] = { kind: 'hub', ...TINY_MODEL };

/** The API with a mock hub, and in place of the ready graders ones that have these bases, by id. */
export async function startGrading(
  bases: Record<string, SavedModel['base']> = { 'ready-small': ON_THE_HUB },
  { workspaceFolder = temporaryFolder(), spawn = spawnWorker } = {},
) {
  const hub = await startHub();
  vi.stubEnv('HF_ENDPOINT', hub.address);
  vi.stubEnv('TRACEMARK_MODELS', '');
  const resourcesFolder = temporaryFolder();
  copyFileSync(join(RESOURCES, 'word-overlap.safetensors'), join(resourcesFolder, 'word-overlap.safetensors'));
  for (const [id, base] of Object.entries(bases)) {
    await writeSavedModel(join(resourcesFolder, `${id}.safetensors`), {
      base,
      languages: ['en'],
      grading: { order: 'reference-first', combiner: ENCODER_ALONE },
      changes: {},
    });
  }
  const services = startServices({ spawnWorker: spawn, workspaceFolder, resourcesFolder });
  onTestFinished(async () => {
    await services.close();
    hub.stop();
    vi.unstubAllEnvs();
  });
  const api: Api = createRouterClient(router, { context: services });
  const currentId = async () => (await api.graders.list()).find(({ current }) => current)?.id;
  return { api, services, hub, currentId };
}
