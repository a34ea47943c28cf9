// LPKT's times: how long the previous response took, and how long after the one before it it came, each as a token.
import type { Features } from './network';
import type { Describer } from './step-batch';

export const TIME_BINS = ['logarithmic', 'linear'] as const;
export type TimeBins = (typeof TIME_BINS)[number];

/** The seconds in each unit, and the most units that are told apart: a month of minutes, and an hour of seconds. */
const SCALES = { interval: { unit: 60, most: 43_200 }, duration: { unit: 1, most: 3600 } };
export type Timing = keyof typeof SCALES;

/** 0 stands for an unknown time. */
function tokenOf(bins: TimeBins, timing: Timing, seconds: number): number {
  if (Number.isNaN(seconds)) return 0;
  const { unit, most } = SCALES[timing];
  const units = Math.min(Math.max(seconds / unit, 0), most);
  return 1 + Math.floor(bins === 'linear' ? units : 2 * Math.log2(1 + units));
}

export const binCount = (bins: TimeBins, timing: Timing): number => tokenOf(bins, timing, Infinity) + 1;

/** A column of tokens for each timing. */
export function timeTokens(bins: TimeBins, timings: Timing[]): Features {
  const describer = (): Describer => {
    let firstRow = 0;
    let latest: Record<Timing, number>;
    return {
      tokenOf: (item) => item,
      begin({ historyStart }) {
        firstRow = historyStart;
        latest = { interval: NaN, duration: NaN };
      },
      observe({ clock, details }, row) {
        latest.interval = clock && row > firstRow ? clock.answered[row] - clock.answered[row - 1] : NaN;
        latest.duration = details?.duration?.[row] ?? NaN;
      },
      describe(_, into, first) {
        timings.forEach((timing, column) => (into[first + column] = tokenOf(bins, timing, latest[timing])));
      },
    };
  };
  return { count: timings.length, fit: () => ({ statistics: {}, ofEpoch: describer }), describer };
}
