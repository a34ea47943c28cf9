import { formatDistanceStrict, formatDuration, intervalToDuration } from 'date-fns';

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

/** No grader is ever certain. */
export const sureness = (confidence: number): string => `${percent(Math.min(confidence, 0.99))} sure`;

export const UNDEFINED_AUC = 'AUC is undefined where only one outcome occurs: all responses right, or all wrong.';

export const dateTime = (time: number | string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function duration(seconds: number): string {
  const rounded = seconds < 90 ? Math.max(1, Math.round(seconds)) : Math.round(seconds / 60) * 60;
  return formatDuration(intervalToDuration({ start: 0, end: rounded * 1000 }));
}

/** For an estimate: one unit, and never less than a minute. */
export const roughDuration = (seconds: number): string => formatDistanceStrict(0, Math.max(60, seconds) * 1000);

export const megabytes = (bytes: number): string => `${whole(Math.ceil(bytes / 1e6))} MB`;

/** "a, b and c". */
export const listOf = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

export const fileNameOf = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

export const NOT_RUNNING = 'Tracemark is no longer running, so this was not done.';

/** A message for the user. Only Tracemark's own errors, which are named "Error", are worded for that. */
export function explainError(error: unknown): string {
  if (error instanceof Error && error.name === 'Error') return error.message;
  if (error instanceof Error && error.name === 'AbortError') return NOT_RUNNING;
  return 'Something went wrong on this screen. What was saved before is safe. Try again, and report it if it recurs.';
}
