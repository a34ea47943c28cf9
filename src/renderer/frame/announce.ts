import type { Job } from '../../api/types';
import { currentRoute, navigate, type Route } from '../shared/navigation.svelte';
import { showToast } from '../shared/toasts.svelte';

/** Tells the user that a job is done, unless the screen in front of them already does. */
export function announce(job: Job): void {
  if (job.state !== 'done') return;
  const route = currentRoute();
  const isOpen = (screen: Route['screen'], id: string): boolean =>
    route.screen === screen && 'id' in route && route.id === id;
  const tell = (news: string, label: string, to: Route): void =>
    showToast({ tone: 'good', message: `${job.name} ${news}.`, action: { label, run: () => navigate(to) } });

  if (job.kind === 'download' && job.datasetId) {
    tell('is ready', 'Open', { screen: 'dataset', id: job.datasetId });
  } else if (job.kind === 'training' && job.runId && !isOpen('job', job.id)) {
    if (route.screen === 'mastery' && route.datasetId === job.datasetId) return;
    tell('has finished', 'See results', { screen: 'run', id: job.runId });
  } else if (job.kind === 'study' && !isOpen('study', job.studyId)) {
    tell('has finished', 'See results', { screen: 'study', id: job.studyId });
  } else if (job.kind === 'textbook' && job.textbookId && route.screen !== 'textbooks') {
    tell('is ready', 'Open', { screen: 'textbook', id: job.textbookId });
  } else if (job.kind === 'model-download') {
    showToast({ tone: 'good', message: `${job.name} has been downloaded.` });
  } else if (job.kind === 'grader-training' && job.graderId && !isOpen('grader-job', job.id)) {
    tell('has finished', 'Compare', { screen: 'grader', id: job.graderId });
  }
}
