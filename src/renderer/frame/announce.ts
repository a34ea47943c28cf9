import type { Job } from '../../api/types';
import { currentRoute, navigate } from '../shared/navigation.svelte';
import { showToast } from '../shared/toasts.svelte';

/** Tells the user that a job is done, unless the screen in front of them already does. */
export function announce(job: Job): void {
  if (job.state !== 'done') return;
  const route = currentRoute();
  if (job.kind === 'download' && job.datasetId) {
    const id = job.datasetId;
    const action = { label: 'Open', run: () => navigate({ screen: 'dataset', id }) };
    showToast({ tone: 'good', message: `${job.name} is ready.`, action });
  } else if (job.kind === 'training' && job.runId) {
    if (route.screen === 'job' && route.id === job.id) return;
    if (route.screen === 'mastery' && route.datasetId === job.datasetId) return;
    const id = job.runId;
    const action = { label: 'See results', run: () => navigate({ screen: 'run', id }) };
    showToast({ tone: 'good', message: `${job.name} has finished.`, action });
  } else if (job.kind === 'study') {
    const id = job.studyId;
    if (route.screen === 'study' && route.id === id) return;
    const action = { label: 'See results', run: () => navigate({ screen: 'study', id }) };
    showToast({ tone: 'good', message: `${job.name} has finished.`, action });
  } else if (job.kind === 'textbook' && job.textbookId) {
    if (route.screen === 'textbooks') return;
    const id = job.textbookId;
    const action = { label: 'Open', run: () => navigate({ screen: 'textbook', id }) };
    showToast({ tone: 'good', message: `${job.name} is ready.`, action });
  } else if (job.kind === 'model-download') {
    showToast({ tone: 'good', message: `${job.name} has been downloaded.` });
  } else if (job.kind === 'grader-training' && job.graderId) {
    if (route.screen === 'grader-job' && route.id === job.id) return;
    const id = job.graderId;
    const action = { label: 'Compare', run: () => navigate({ screen: 'grader', id }) };
    showToast({ tone: 'good', message: `${job.name} has finished.`, action });
  }
}
