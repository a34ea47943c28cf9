import { downloadModel, findCachedModel } from '../../src/downloads/hub';
import { modelsFolder } from '../../src/workspace/default-folder';
import { available } from './requirements';

const cacheFolder = process.env.TRACEMARK_TEST_MODELS || modelsFolder();

/** Only .ci/run downloads. Elsewhere a test uses a model that the user already has, or skips. */
export const hasModel = (name: string) =>
  available(
    process.env.TRACEMARK_REQUIRE_ALL || findCachedModel(name, cacheFolder),
    `${name} (download it in the app)`,
  );

export const realStore = {
  cacheFolder,
  download: ({ name, revision }: { name: string; revision?: string }) => downloadModel(name, cacheFolder, { revision }),
};
