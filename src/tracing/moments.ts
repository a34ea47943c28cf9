// The moments at which a timeline asks about mastery. `times` are one student's, as in `Clock.answered`, in any unit.
import type { TimeView } from './mastery-types';

const MOST_POINTS = 300;
const EVEN_DATES = 80;

export interface Moment {
  /** How many responses have been given. */
  step: number;
  /** Without one, the moment is straight after the last of them. */
  time?: number;
}

/** How many responses were given up to a time. */
export const stepsUpTo = (times: Float64Array, time: number): number => times.findLastIndex((then) => then <= time) + 1;

/** At most about MOST_POINTS of the values, evenly spaced, with the first and the last. */
export function thinned(values: number[]): number[] {
  const stride = Math.ceil(values.length / MOST_POINTS);
  return values.filter((_, index) => index % stride === 0 || index === values.length - 1);
}

function momentsByDate(times: Float64Array, steps: readonly number[], end = times.at(-1) ?? NaN): Moment[] {
  const start = times.find(Number.isFinite);
  if (start === undefined) return [];
  const evenTimes = Array.from({ length: EVEN_DATES }, (_, at) => start + ((end - start) * at) / EVEN_DATES);
  const moments = [
    ...[...evenTimes, end].map((time) => ({ step: stepsUpTo(times, time), time })),
    ...steps.flatMap((step) => [step, step + 1].map((count) => ({ step: count, time: times[step] }))),
  ]
    .filter(({ time }) => Number.isFinite(time))
    .sort((a, b) => a.step - b.step || a.time - b.time);
  return moments.filter(({ step, time }, at) => step !== moments[at - 1]?.step || time !== moments[at - 1].time);
}

/** In order: just before and after the responses at `steps`, evenly over the whole history, and last at `asOf`. */
export function momentsOf(times: Float64Array, steps: readonly number[], { asOf, byDate }: TimeView): Moment[] {
  if (byDate) return momentsByDate(times, steps, asOf);
  const counts = new Set([...thinned([...times.keys(), times.length]), ...steps.flatMap((step) => [step, step + 1])]);
  const moments = [...counts].sort((a, b) => a - b).map((step) => ({ step }));
  return asOf === undefined ? moments : [...moments, { step: times.length, time: asOf }];
}
