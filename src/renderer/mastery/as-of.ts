import type { LogTimes } from '../../api/types';
import { dayOf } from '../classes/wording';

/** A day, or one of a log's own numbers. */
export const timeText = (time: number, clockTimes: boolean): string =>
  clockTimes ? dayOf(time) : `time ${Number(time.toFixed(2))}`;

export const withAsOf = (caption: string, asOf: number | undefined, clockTimes = true): string =>
  asOf === undefined ? caption : `${caption}, as of ${timeText(asOf, clockTimes)}`;

/** As a saved file has it. */
export const savedTime = (time: number, clockTimes: boolean): string | number =>
  clockTimes ? new Date(time).toISOString() : time;

/** What a date does to a trained model's figures. */
export function describeTimes(
  { clockTimes, first, last, longestHistory, readsTimes }: LogTimes,
  asOf?: number,
): string {
  const span = `The responses run from ${timeText(first, clockTimes)} to ${timeText(last, clockTimes)}.`;
  if (!readsTimes)
    return `${span} This model does not know how long ago they were, so it shows no forgetting: a date only leaves out later responses.`;
  if (asOf === undefined)
    return `${span} Choose a date, past or future, to see what this model expects to be left by then.`;
  if (asOf - last > longestHistory)
    return `${span} No student here was followed for so long, so the model’s forgetting is a guess.`;
  const leftOut = asOf < last ? ` Those after ${timeText(asOf, clockTimes)} are left out.` : '';
  return `${span}${leftOut} The model allows for the time since each student’s practice.`;
}
