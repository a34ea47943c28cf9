import type { Plugin, Point, TooltipItem } from 'chart.js';
import type { Timeline } from '../../api/types';
import { countOf } from '../../common/wording';
import { drawText } from '../charts/canvas-text';
import type { Palette } from '../charts/palette';
import { axis, line, lineChart, type Axis, type Plot, type Series } from '../charts/plot';
import { dateTime, percent } from '../shared/format';
import { timeText } from './as-of';
import { measureOf, rangeText } from './heat-cells';
import type { Lane } from './lanes';
import { timelineAxis } from './timeline-axis';
import { timelineRows } from './timeline-rows';

/** A lane's axis runs past 0 and 1, to leave room for its heading. */
const LANE_RANGE = { min: -0.22, max: 1.5, heading: 1.27 };
const SERIES_PER_LANE = 7;
const CROWDED_RESPONSES = 300;

type Mastery = Lane['chances'][number];

/** A drawn point, with what its tooltip says. */
interface LanePoint extends Point {
  step: number;
  mastery?: Mastery;
}

/** A point for each of the masteries that has the value. */
function pointsOf(
  { byDate }: Timeline,
  masteries: Mastery[],
  value: (mastery: Mastery) => number | undefined,
): LanePoint[] {
  return masteries.flatMap((mastery) => {
    const { step, time } = mastery;
    const y = value(mastery);
    return y === undefined ? [] : [{ x: byDate ? (time ?? NaN) : step, y, step, mastery }];
  });
}

function responsePoints({ byDate }: Timeline, lane: Lane, correct: boolean): LanePoint[] {
  return lane.responses
    .filter((response) => response.correct === correct && !(byDate && response.time === null))
    .map(({ number: step, time }) => {
      const mastery = lane.chances.find((point) => point.step === step && (point.time ?? time) === time);
      return { x: byDate ? time : step, y: +correct, step, mastery };
    });
}

const axisId = (lane: number): string => `y${lane}`;

function laneAxis(lane: number, palette: Palette): Axis {
  return axis(palette, '', {
    ...LANE_RANGE,
    position: 'left',
    stack: 'lanes',
    weight: -lane,
    afterBuildTicks: (scale) => (scale.ticks = [0, 0.5, 1].map((value) => ({ value }))),
    ticks: { autoSkip: false, font: { size: 11 }, callback: (value) => percent(Number(value)) },
  });
}

/** The lower edge has no name, and the upper one is filled down to it. */
function rangeSeries(timeline: Timeline, { chances }: Lane, yAxisID: string, tint: string): Series[] {
  const edge = (side: 'low' | 'high'): Point[] => pointsOf(timeline, chances, ({ range }) => range?.[side]);
  const style = { yAxisID, borderWidth: 0, pointRadius: 0, pointHoverRadius: 0, pointStyle: 'rect' } as const;
  const high = edge('high');
  return [
    line('', edge('low'), tint, style),
    line(high.length > 0 ? 'Likely range' : '', high, tint, { ...style, fill: '-1' }),
  ];
}

function laneSeries(timeline: Timeline, lane: Lane, yAxisID: string, palette: Palette): Series[] {
  const dotRadius = timeline.responses.length > CROWDED_RESPONSES ? 2 : 3.5;
  const [blue, orange, green, purple] = palette.series;
  const points = pointsOf(timeline, lane.chances, ({ chance }) => chance);
  const knowing = pointsOf(timeline, lane.chances, ({ knowing }) => knowing);
  const firstPractice = lane.responses.at(0)?.number ?? Infinity;
  const before = points.filter(({ step }) => step < firstPractice);
  const after = before.length < points.length ? points.slice(Math.max(0, before.length - 1)) : [];
  const dots = (correct: boolean): Point[] => responsePoints(timeline, lane, correct);
  const dotStyle = { yAxisID, showLine: false, pointRadius: dotRadius, pointHoverRadius: dotRadius + 2 };
  const tint = (opacity: number): string => blue.replace('rgb(', 'rgba(').replace(')', `, ${opacity})`);
  return [
    line('Right', dots(true), green, { ...dotStyle, pointStyle: 'circle', borderWidth: 0 }),
    line('Wrong', dots(false), orange, { ...dotStyle, pointStyle: 'crossRot', pointRadius: dotRadius + 1.5 }),
    line(measureOf(timeline), after, blue, {
      yAxisID,
      pointStyle: 'line',
      fill: lane.chances.at(0)?.range || timeline.plainCounts ? false : 'origin',
      backgroundColor: tint(0.1),
    }),
    line(timeline.plainCounts ? '' : 'Before any practice', before, palette.muted, {
      yAxisID,
      pointStyle: 'line',
      borderWidth: 1.5,
      borderDash: [3, 3],
      pointRadius: 0,
    }),
    line(knowing.length > 0 ? 'Chance of knowing' : '', knowing, purple, {
      yAxisID,
      pointStyle: 'line',
      borderWidth: 1.5,
    }),
    ...rangeSeries(timeline, lane, yAxisID, tint(0.18)),
  ];
}

const laneHeadings = (lanes: Lane[], palette: Palette): Plugin<'line'> => ({
  id: 'laneHeadings',
  afterDatasetsDraw({ ctx, chartArea: { left, right, width }, scales }) {
    lanes.forEach(({ skill, summary, latestChance }, lane) => {
      const y = scales[axisId(lane)].getPixelForValue(LANE_RANGE.heading);
      const heading = { colour: palette.text, size: 13, weight: 600 };
      const latestWidth = drawText(ctx, latestChance, right, y, { ...heading, align: 'right' });
      const skillWidth = drawText(ctx, skill, left, y, { ...heading, width: width * 0.55 });
      drawText(ctx, summary, left + skillWidth + 10, y, {
        colour: palette.muted,
        width: width - skillWidth - latestWidth - 20,
      });
    });
  },
});

function describePoint(timeline: Timeline, { step, mastery }: LanePoint): string[] {
  const { responses, clockTimes, periods, plainCounts } = timeline;
  const lines = mastery && !plainCounts ? [`Chance of a right answer next: ${percent(mastery.chance)}`] : [];
  if (mastery?.knowing !== undefined) lines.push(`Chance of knowing the skill: ${percent(mastery.knowing)}`);
  if (mastery?.range) lines.push(`Likely ${rangeText(mastery.range)}%`);
  if (step === 0) return ['Before the first response', ...lines];
  const { skills, item, time, correct } = responses[step - 1];
  if (mastery?.time !== undefined && mastery.time !== time)
    return [`As of ${timeText(mastery.time, clockTimes)}, after ${countOf(step, 'response')}`, ...lines];
  lines.unshift(`Response ${step}: ${correct ? 'right' : 'wrong'}, on ${skills.join(' and ')}`);
  if (periods) return [item, ...lines];
  if (item) lines.push(`Item ${item}`);
  if (clockTimes && time !== null) lines.push(dateTime(time));
  return lines;
}

/** One lane per skill on a shared axis. Right answers sit on 100% and wrong ones on 0%, so colour is not the only cue. */
export function timelinePlot(timeline: Timeline, lanes: Lane[], student: string): Plot {
  const laneOf = ({ datasetIndex }: TooltipItem<'line'>): Lane => lanes[Math.floor(datasetIndex / SERIES_PER_LANE)];
  return {
    configure: (palette) => ({
      ...lineChart(palette, {
        series: lanes.flatMap((lane, index) => laneSeries(timeline, lane, axisId(index), palette)),
        axes: {
          x: timelineAxis(timeline, palette),
          ...Object.fromEntries(lanes.map((_, index) => [axisId(index), laneAxis(index, palette)])),
        },
        legend: {
          position: 'top',
          align: 'end',
          // A click would hide the series of the first lane only.
          onClick: () => {},
          labels: {
            boxWidth: 7,
            boxHeight: 7,
            padding: 14,
            filter: ({ datasetIndex = 0, text }) => datasetIndex < SERIES_PER_LANE && text !== '',
          },
        },
        tooltipFilter: (_, index) => index === 0,
        tooltipTitle: (point) => laneOf(point).skill,
        tooltipText: (point) => describePoint(timeline, point.raw as LanePoint),
      }),
      plugins: [laneHeadings(lanes, palette)],
    }),
    rows: () => timelineRows(timeline, lanes, student),
  };
}
