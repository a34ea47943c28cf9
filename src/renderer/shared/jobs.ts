import type { Job } from '../../api/types';
import { duration, percent } from './format';
import type { Route } from './navigation.svelte';

export const STAGE_TITLES = {
  warming: 'Preparing',
  adapting: 'Adapting',
  'fine-tuning': 'Fine-tuning',
  scoring: 'Comparing',
};

export const isActive = (job: Job): boolean => job.state === 'queued' || job.state === 'running';

/** Whether the CPU might get past this failure. A driver can crash a process without saying so. */
export const mayBeDeviceFault = (message?: string | null): boolean =>
  /^The (gpu|cuda) device |^The [\w ]+ process crashed/.test(message ?? '');

/** Where a job stands, in words that suit any screen. */
export function statusOf(job: Job): string {
  switch (job.state) {
    case 'queued':
      return 'Waiting its turn';
    case 'running': {
      if (job.kind === 'import' || job.kind === 'textbook') return `Reading, ${percent(job.fraction)}`;
      if (job.kind === 'download' || job.kind === 'model-download') return `Downloading, ${percent(job.fraction)}`;
      const secondsLeft = job.progress?.secondsLeft;
      if (!job.progress) return 'Starting';
      if (job.kind === 'grader-training') {
        if (job.progress.stage === 'scoring') return `${STAGE_TITLES.scoring}, ${percent(job.progress.fraction)}`;
        return STAGE_TITLES[job.progress.stage] + (secondsLeft ? `, about ${duration(secondsLeft)} left` : '');
      }
      return secondsLeft ? `About ${duration(secondsLeft)} left` : 'Training';
    }
    case 'done':
      return job.kind === 'import' ? 'Waiting for your check' : 'Done';
    case 'failed':
      return 'Failed';
    case 'cancelled':
      return job.kind === 'study' ? 'Paused' : 'Cancelled';
    case 'interrupted':
      return 'Stopped when Tracemark closed';
  }
}

export function routeOf(job: Job): Route {
  switch (job.kind) {
    case 'import':
      return { screen: 'import', id: job.id };
    case 'download':
      return { screen: 'datasets' };
    case 'training':
      return { screen: 'job', id: job.id };
    case 'study':
      return { screen: 'study', id: job.studyId };
    case 'textbook':
      return { screen: 'textbooks' };
    case 'model-download':
      return { screen: 'graders' };
    case 'grader-training':
      return { screen: 'grader-job', id: job.id };
  }
}
