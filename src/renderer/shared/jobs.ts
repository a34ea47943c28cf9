import type { Job } from '../../api/types';
import { duration, percent } from './format';
import type { Route } from './navigation.svelte';

export const isActive = (job: Job): boolean => job.state === 'queued' || job.state === 'running';

/** Where a job stands, in words that suit any screen. */
export function statusOf(job: Job): string {
  switch (job.state) {
    case 'queued':
      return 'Waiting its turn';
    case 'running': {
      if (job.kind === 'import') return `Reading, ${percent(job.fraction)}`;
      if (job.kind === 'download') return `Downloading, ${percent(job.fraction)}`;
      const secondsLeft = job.progress?.secondsLeft;
      if (!job.progress) return 'Starting';
      return secondsLeft ? `About ${duration(secondsLeft)} left` : 'Training';
    }
    case 'done':
      return job.kind === 'import' ? 'Waiting for your check' : 'Done';
    case 'failed':
      return 'Failed';
    case 'cancelled':
      return 'Cancelled';
    case 'interrupted':
      return 'Stopped when Tracemark closed';
  }
}

export function routeOf(job: Job): Route {
  if (job.kind === 'download') return { screen: 'datasets' };
  return { screen: job.kind === 'import' ? 'import' : 'job', id: job.id };
}
