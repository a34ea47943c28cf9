import type { DatasetSummary } from '../../api/types';
import { api } from '../connection';
import { workspace } from '../shared/workspace.svelte';

export const isSample = (dataset: DatasetSummary): boolean => dataset.source === 'sample';

export async function addSample(): Promise<DatasetSummary> {
  const sample = await api.datasets.addSample();
  await workspace.refresh();
  return sample;
}
