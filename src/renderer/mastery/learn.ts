import type { TrainingJob } from '../../api/types';
import { api } from '../connection';
import { addSample } from '../datasets/sample-class';
import { navigate } from '../shared/navigation.svelte';
import { workspace } from '../shared/workspace.svelte';

/** Trains with no questions asked. One fold is enough to trace mastery; the rest only sharpen the test scores. */
export async function learnFrom(datasetId: string): Promise<void> {
  const request = { model: workspace.models[0].name, folds: [1] };
  workspace.track(await api.training.start({ datasetId, request }));
}

export const unfinishedTraining = (datasetId: string): TrainingJob | undefined =>
  workspace.jobs
    .filter((job) => job.kind === 'training')
    .find((job) => job.datasetId === datasetId && job.state !== 'done');

export async function openSampleClass(): Promise<void> {
  const { id } = await addSample();
  const hasModel = workspace.runs.some((run) => run.datasetId === id);
  if (!hasModel && !unfinishedTraining(id)) await learnFrom(id);
  navigate({ screen: 'mastery', datasetId: id });
}
