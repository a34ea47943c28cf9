import { formatScore } from '../../common/format-score';
import { COLOURS, element, label, type Panel, panelTitle, svgOf, textWidth, truncate } from './svg';

interface HeatMapChart {
  title: string;
  xTitle: string;
  yTitle: string;
  xTicks: string[];
  yTicks: string[];
  /** Means by row and then by column. Each panel has a scale of its own. */
  panels: { title: string; means: (number | null)[][] }[];
}

const CELL = { leastWidth: 56, height: 30 };
const TOP = 40;
const LONGEST_TICK = 110;
const LIGHT = [239, 245, 252];
const DARK = [8, 69, 148];

const colourAt = (darkness: number): string =>
  `rgb(${LIGHT.map((light, channel) => Math.round(light + darkness * (DARK[channel] - light))).join()})`;

function panelOf(chart: HeatMapChart, { title, means }: HeatMapChart['panels'][number]): Panel {
  const xTicks = chart.xTicks.map((tick) => truncate(tick, LONGEST_TICK));
  const yTicks = chart.yTicks.map((tick) => truncate(tick, LONGEST_TICK));
  const left = 44 + Math.max(...yTicks.map(textWidth));
  const cellWidth = Math.max(CELL.leastWidth, 320 / xTicks.length, ...xTicks.map((tick) => textWidth(tick) + 8));
  const cellHeight = Math.max(CELL.height, 120 / yTicks.length);
  const width = Math.ceil(left + xTicks.length * cellWidth + 20);
  const bottom = TOP + yTicks.length * cellHeight;
  const known = means.flat().filter((mean) => mean !== null);
  const low = Math.min(...known);
  const high = Math.max(...known);
  const xOf = (column: number): number => left + column * cellWidth;
  const yOf = (row: number): number => bottom - (row + 1) * cellHeight;

  const cells = means.flatMap((ofRow, row) =>
    ofRow.flatMap((mean, column) => {
      const darkness = mean !== null && high > low ? (mean - low) / (high - low) : 0;
      const box = { x: xOf(column), y: yOf(row), width: cellWidth - 1, height: cellHeight - 1 };
      return [
        element('rect', { ...box, fill: mean === null ? COLOURS.background : colourAt(darkness) }),
        label(mean === null ? '–' : formatScore(mean), box.x + cellWidth / 2, box.y + cellHeight / 2, {
          fill: darkness > 0.62 ? COLOURS.background : COLOURS.text,
        }),
      ];
    }),
  );
  const markup = [
    panelTitle(title, width),
    ...cells,
    ...xTicks.map((tick, column) => label(tick, xOf(column + 0.5), bottom + 12)),
    ...yTicks.map((tick, row) => label(tick, left - 6, yOf(row - 0.5), { 'text-anchor': 'end' })),
    label(chart.xTitle, xOf(xTicks.length / 2), bottom + 32),
    label(chart.yTitle, 0, 0, { transform: `translate(18 ${(TOP + bottom) / 2}) rotate(-90)` }),
  ];
  return { width, height: Math.ceil(bottom + 50), markup };
}

export const heatMapSvg = (chart: HeatMapChart): string =>
  svgOf(
    chart.title,
    chart.panels.map((panel) => panelOf(chart, panel)),
  );
