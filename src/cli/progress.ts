import { SingleBar } from 'cli-progress';
import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import { Refusal } from '../common/refusal';

interface ProgressHooks {
  signal: AbortSignal;
  show(fraction: number, status: string, secondsLeft?: number | null): void;
}

/** Runs long work under a progress bar on standard error. Ctrl+C asks it to stop, and a second one ends the process. */
export async function withProgress<Result>(work: (hooks: ProgressHooks) => Promise<Result>): Promise<Result> {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {status}',
    barsize: 20,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new Refusal('Cancelled.'));
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  bar.start(1, 0, { status: 'starting' });
  try {
    return await work({
      signal: controller.signal,
      show(fraction, status, secondsLeft) {
        const left = secondsLeft ? `, about ${formatDistanceStrict(0, secondsLeft * 1000)} left` : '';
        bar.update(fraction, { status: status + left });
      },
    });
  } finally {
    bar.stop();
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}
