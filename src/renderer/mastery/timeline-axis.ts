import type { Timeline } from '../../api/types';
import { shortened } from '../../common/wording';
import type { Palette } from '../charts/palette';
import { axis, type Axis } from '../charts/plot';
import { dayOf } from '../classes/wording';
import { dateTime } from '../shared/format';

const LONGEST_TICK = 18;
const DATE_TICKS = 5;
const DAY_MS = 86_400_000;
const NO_GRID = { display: false, drawTicks: false };

function responseAxis({ responses, periods }: Timeline, palette: Palette): Axis {
  const span = { min: 0, max: responses.length };
  if (!periods) {
    return axis(palette, 'Responses so far, on all skills', {
      ...span,
      grid: NO_GRID,
      ticks: { precision: 0, maxTicksLimit: 10 },
    });
  }
  const names = new Map(periods.map(({ name, end }) => [end, shortened(name, LONGEST_TICK)]));
  return axis(palette, 'Each assignment is named at its last answer', {
    ...span,
    afterBuildTicks: (scale) => (scale.ticks = periods.map(({ end }) => ({ value: end }))),
    ticks: { align: 'end', maxTicksLimit: undefined, callback: (value) => names.get(Number(value)) },
  });
}

function dateAxis({ responses, asOf, clockTimes }: Timeline, palette: Palette): Axis {
  const times = responses.flatMap(({ time }) => time ?? []);
  const min = times[0] ?? asOf ?? 0;
  const last = asOf ?? times.at(-1) ?? min;
  const max = last > min ? last : min + (clockTimes ? DAY_MS : 1);
  if (!clockTimes) return axis(palette, 'Time, in the log’s own numbers', { min, max, grid: NO_GRID });
  const gap = (max - min) / (DATE_TICKS - 1);
  const ticks = Array.from({ length: DATE_TICKS }, (_, tick) => ({ value: min + tick * gap }));
  return axis(palette, '', {
    min,
    max,
    afterBuildTicks: (scale) => (scale.ticks = ticks),
    ticks: { align: 'inner', callback: (value) => (gap < DAY_MS ? dateTime : dayOf)(Number(value)) },
  });
}

export const timelineAxis = (timeline: Timeline, palette: Palette): Axis =>
  (timeline.byDate ? dateAxis : responseAxis)(timeline, palette);
