import { Refusal } from '../../common/refusal';
import { downloadModel } from '../../downloads/hub';
import { HubUnreachable } from '../../downloads/hub-files';
import type { HubModel } from '../../grading/models/open-model';

export async function download(
  { model: { name, revision }, modelsFolder }: { model: HubModel; modelsFolder: string },
  onProgress: (fraction: number) => void,
): Promise<void> {
  try {
    await downloadModel(name, modelsFolder, { revision, onProgress });
  } catch (error) {
    if (!(error instanceof HubUnreachable)) throw error;
    throw new Refusal(`${error.endpoint} could not be reached. Check the internet connection, and try again.`);
  }
}
