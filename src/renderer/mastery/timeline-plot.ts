import type { Plugin, Point, TooltipItem } from 'chart.js';
import type { Timeline } from '../../api/types';
import { drawText } from '../charts/canvas-text';
import type { Palette } from '../charts/palette';
import { axis, line, plotOptions, type Axis, type Plot, type Series } from '../charts/plot';
import { dateTime, percent } from '../shared/format';
import type { Row } from '../shared/save';
import type { Lane } from './lanes';

/** A lane's axis runs past 0 and 1, to leave room for its heading. */
const LANE_RANGE = { min: -0.22, max: 1.5, heading: 1.27 };
const SERIES_PER_LANE = 4;
const CROWDED_RESPONSES = 300;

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

function laneSeries(lane: Lane, yAxisID: string, palette: Palette, markRadius: number): Series[] {
  const [blue, orange, green] = palette.series;
  const points = lane.chances.map(({ step, chance }) => ({ x: step, y: chance }));
  const firstPractice = lane.responses.at(0)?.number ?? Infinity;
  const before = points.filter(({ x }) => x < firstPractice);
  const after = before.length < points.length ? points.slice(Math.max(0, before.length - 1)) : [];
  const marks = (correct: boolean): Point[] =>
    lane.responses.filter((response) => response.correct === correct).map(({ number }) => ({ x: number, y: +correct }));
  const mark = { yAxisID, showLine: false, pointRadius: markRadius, pointHoverRadius: markRadius + 2 };
  const tint = blue.replace('rgb(', 'rgba(').replace(')', ', 0.1)');
  return [
    line('Right', marks(true), green, { ...mark, pointStyle: 'circle', borderWidth: 0 }),
    line('Wrong', marks(false), orange, { ...mark, pointStyle: 'crossRot', pointRadius: markRadius + 1.5 }),
    line('Chance of a right answer', after, blue, {
      yAxisID,
      pointStyle: 'line',
      fill: 'origin',
      backgroundColor: tint,
    }),
    line('Before any practice', before, palette.muted, {
      yAxisID,
      pointStyle: 'line',
      borderWidth: 1.5,
      borderDash: [3, 3],
      pointRadius: 0,
    }),
  ];
}

const laneHeadings = (lanes: Lane[], palette: Palette): Plugin<'line'> => ({
  id: 'laneHeadings',
  afterDatasetsDraw({ ctx, chartArea: { left, right, width }, scales }) {
    lanes.forEach(({ skill, summary, now }, lane) => {
      const y = scales[axisId(lane)].getPixelForValue(LANE_RANGE.heading);
      const heading = { colour: palette.text, size: 13, weight: 600 };
      const nowWidth = drawText(ctx, now, right, y, { ...heading, align: 'right' });
      const skillWidth = drawText(ctx, skill, left, y, { ...heading, width: width * 0.55 });
      drawText(ctx, summary, left + skillWidth + 10, y, {
        colour: palette.muted,
        width: width - skillWidth - nowWidth - 20,
      });
    });
  },
});

function describe({ responses, clockTimes }: Timeline, lane: Lane, step: number): string[] {
  const chance = lane.chances.find((point) => point.step === step)?.chance;
  const lines = chance === undefined ? [] : [`Chance of a right answer next: ${percent(chance)}`];
  if (step === 0) return ['Before the first response', ...lines];
  const { skills, item, time, correct } = responses[step - 1];
  lines.unshift(`Response ${step}: ${correct ? 'right' : 'wrong'}, on ${skills.join(' and ')}`);
  if (item) lines.push(`Item ${item}`);
  if (clockTimes && time !== null) lines.push(dateTime(time));
  return lines;
}

/** A row for each step at which a skill has a chance or a response. The chance is the one after that response. */
function timelineRows({ clockTimes, role }: Timeline, lanes: Lane[], student: string): Row[] {
  const rows = lanes.flatMap((lane) => {
    const chances = new Map(lane.chances.map(({ step, chance }) => [step, chance]));
    const responses = new Map(lane.responses.map((response) => [response.number, response]));
    const steps = [...new Set([...chances.keys(), ...responses.keys()])].sort((a, b) => a - b);
    return steps.map((step) => {
      const { correct, item = null, time = null } = responses.get(step) ?? {};
      const when = clockTimes && time !== null ? new Date(time).toISOString() : time;
      return [
        student,
        role,
        lane.skill,
        step,
        chances.get(step) ?? null,
        correct === undefined ? null : +correct,
        item,
        when,
      ];
    });
  });
  return [['student', 'role', 'skill', 'responses_so_far', 'chance', 'correct', 'item', 'time'], ...rows];
}

/** One lane per skill on a shared axis. Right answers sit on 100% and wrong ones on 0%, so place tells them apart too. */
export function timelinePlot(timeline: Timeline, lanes: Lane[], student: string): Plot {
  const length = timeline.responses.length;
  const markRadius = length > CROWDED_RESPONSES ? 2 : 3.5;
  const laneOf = ({ datasetIndex }: TooltipItem<'line'>): Lane => lanes[Math.floor(datasetIndex / SERIES_PER_LANE)];
  return {
    configure: (palette) => ({
      type: 'line',
      data: { datasets: lanes.flatMap((lane, index) => laneSeries(lane, axisId(index), palette, markRadius)) },
      plugins: [laneHeadings(lanes, palette)],
      options: plotOptions(
        palette,
        {
          x: axis(palette, 'Responses so far, on all skills', {
            min: 0,
            max: length,
            grid: { display: false, drawTicks: false },
            ticks: { precision: 0, maxTicksLimit: 10 },
          }),
          ...Object.fromEntries(lanes.map((_, index) => [axisId(index), laneAxis(index, palette)])),
        },
        {
          legend: {
            position: 'top',
            align: 'end',
            onClick: () => {},
            labels: {
              boxWidth: 7,
              boxHeight: 7,
              padding: 14,
              filter: ({ datasetIndex = 0 }) => datasetIndex < SERIES_PER_LANE,
            },
          },
          tooltip: {
            filter: (_, index) => index === 0,
            callbacks: {
              title: ([item]) => laneOf(item).skill,
              label: (item) => describe(timeline, laneOf(item), item.parsed.x ?? 0),
            },
          },
        },
      ),
    }),
    rows: () => timelineRows(timeline, lanes, student),
  };
}
