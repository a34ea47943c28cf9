import { formatDistanceStrict, formatDuration, intervalToDuration } from 'date-fns';

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Four places, as in the papers that these figures are compared with. */
export const score = (value: number | null): string => (value === null ? 'undefined' : value.toFixed(4));

export const UNDEFINED_AUC = 'AUC is undefined where only one outcome occurs: all responses right, or all wrong.';

export const countOf = (count: number, singular: string, plural = `${singular}s`): string =>
  `${whole(count)} ${count === 1 ? singular : plural}`;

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

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
