import { Refusal } from '../common/refusal';
import { describeModel, downloadModel } from '../downloads/hub';
import type { HubModel, ModelStore } from '../grading/models/open-model';
import { modelsFolder } from '../workspace/default-folder';
import { agrees } from './agrees';
import { withProgress } from './progress';

/** Downloads a model only if `--download` was given or the user agrees. */
export function terminalStore(agreed = false): ModelStore {
  const cacheFolder = modelsFolder();
  async function download({ name, revision }: HubModel): Promise<{ folder: string; revision: string }> {
    const { bytes } = await describeModel(name, cacheFolder, { revision });
    const what = `${name} (${Math.ceil(bytes / 1e6)} MB)`;
    if (!agreed && !(await agrees(`Download ${what} from Hugging Face?`))) {
      throw new Refusal(`${what} has not been downloaded. Add --download to fetch it from Hugging Face.`);
    }
    console.error(`Downloading ${what}.`);
    return withProgress(({ signal, show }) =>
      downloadModel(name, cacheFolder, { revision, signal, onProgress: (fraction) => show(fraction, 'downloading') }),
    );
  }
  return { cacheFolder, download };
}
