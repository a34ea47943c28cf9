import type { DatasetSummary } from '../../api/types';
import { api } from '../connection';
import { workspace } from '../shared/workspace.svelte';

export async function addSample(): Promise<DatasetSummary> {
  const sample = await api.datasets.addSample();
  await workspace.refresh();
  return sample;
}
