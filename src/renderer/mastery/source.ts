import type { DatasetSummary, RunSummary } from '../../api/types';
import type { MasteryView } from '../shared/navigation.svelte';
import { workspace } from '../shared/workspace.svelte';

/** One fold's model, applied to one data set. */
export interface MasterySource {
  datasetId: string;
  runId: string;
  fold: number;
}

/** Fills in what the view leaves out. The default run is the newest one made from the data set itself. */
export function chooseSource(view: MasteryView): { dataset?: DatasetSummary; run?: RunSummary; fold?: number } {
  const { datasets, runs } = workspace;
  const datasetOf = (id?: string | null): DatasetSummary | undefined => datasets.find((dataset) => dataset.id === id);
  const asked = runs.find(({ id }) => id === view.runId);
  const dataset =
    datasetOf(view.datasetId) ??
    datasetOf(asked?.datasetId) ??
    datasetOf(runs.find((run) => run.datasetId)?.datasetId) ??
    datasets.at(0);
  const run = asked ?? runs.find(({ datasetId }) => datasetId === dataset?.id);
  return { dataset, run, fold: run?.folds.find((fold) => fold === view.fold) ?? run?.folds[0] };
}
