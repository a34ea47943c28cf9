import { formatDistanceStrict, formatDuration, intervalToDuration } from 'date-fns';

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Four places, as in the papers that these figures are compared with. */
export const score = (value: number | null): string => (value === null ? 'undefined' : value.toFixed(4));

export const UNDEFINED_AUC = 'AUC is undefined where only one outcome occurs: all responses right, or all wrong.';

export const dateTime = (time: number | string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function duration(seconds: number): string {
  const rounded = seconds < 90 ? Math.max(1, Math.round(seconds)) : Math.round(seconds / 60) * 60;
  return formatDuration(intervalToDuration({ start: 0, end: rounded * 1000 }));
}

/** For a guess: in one unit, with no seconds. */
export const roughly = (seconds: number): string => formatDistanceStrict(0, Math.max(60, seconds) * 1000);

export const megabytes = (bytes: number): string => `${whole(Math.ceil(bytes / 1e6))} MB`;

export const fileNameOf = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

export const NOT_RUNNING = 'Tracemark is no longer running, so this was not done.';

/** Tracemark's own errors are plain ones, and are worded for the user. The browser's and libraries' are not. */
export function explainError(error: unknown): string {
  if (error instanceof Error && error.name === 'Error') return error.message;
  if (error instanceof Error && error.name === 'AbortError') return NOT_RUNNING;
  return 'Something went wrong on this screen. What was saved before is safe. Try again, and report it if it recurs.';
}

/** The words of an unexpected error, for a report. */
export function detailOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'AbortError') return undefined;
  return error.name === 'Error' ? (error as { data?: { detail?: string } }).data?.detail : String(error);
}
