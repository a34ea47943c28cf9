import type { DatasetSummary, TrainingJob } from '../../api/types';
import { api } from '../connection';
import { addSample } from '../datasets/sample-log';
import { navigate } from '../shared/navigation.svelte';
import { workspace } from '../shared/workspace.svelte';

/** Trains the default model. One fold is enough for mastery; more only refine the test scores. */
export async function learnFrom(dataset: DatasetSummary): Promise<void> {
  const request = { model: workspace.defaultModel(dataset).name, folds: [1] };
  workspace.track(await api.training.start({ datasetId: dataset.id, request }));
}

export const unfinishedTraining = (datasetId: string): TrainingJob | undefined =>
  workspace.jobs
    .filter((job) => job.kind === 'training')
    .find((job) => job.datasetId === datasetId && job.state !== 'done');

export async function openSampleLog(): Promise<void> {
  const sample = await addSample();
  const { id } = sample;
  const hasModel = workspace.runs.some((run) => run.datasetId === id);
  if (!hasModel && !unfinishedTraining(id)) await learnFrom(sample);
  navigate({ screen: 'mastery', datasetId: id });
}
