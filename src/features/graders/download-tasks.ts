import { downloadModel } from '../../downloads/hub';
import type { HubModel } from '../../grading/models/open-model';

export async function download(
  { model: { name, revision }, modelsFolder }: { model: HubModel; modelsFolder: string },
  onProgress: (fraction: number) => void,
): Promise<void> {
  await downloadModel(name, modelsFolder, { revision, onProgress });
}
