import { formatScore } from '../../common/format-score';
import { element, INK, label, type Panel, panelTitle, shortened, svgOf, widthOf } from './svg';

export interface HeatMapChart {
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
const [LIGHT, DARK] = [
  [239, 245, 252],
  [8, 69, 148],
];

const colourAt = (share: number): string =>
  `rgb(${LIGHT.map((light, channel) => Math.round(light + share * (DARK[channel] - light))).join()})`;

function panelOf(chart: HeatMapChart, { title, means }: HeatMapChart['panels'][number]): Panel {
  const [xTicks, yTicks] = [chart.xTicks, chart.yTicks].map((ticks) =>
    ticks.map((tick) => shortened(tick, LONGEST_TICK)),
  );
  const left = 44 + Math.max(...yTicks.map(widthOf));
  const cellWidth = Math.max(CELL.leastWidth, 320 / xTicks.length, ...xTicks.map((tick) => widthOf(tick) + 8));
  const cellHeight = Math.max(CELL.height, 120 / yTicks.length);
  const [width, bottom] = [Math.ceil(left + xTicks.length * cellWidth + 20), TOP + yTicks.length * cellHeight];
  const known = means.flat().filter((mean) => mean !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const xOf = (column: number): number => left + column * cellWidth;
  const yOf = (row: number): number => bottom - (row + 1) * cellHeight;

  const cells = means.flatMap((ofRow, row) =>
    ofRow.flatMap((mean, column) => {
      const share = mean !== null && high > low ? (mean - low) / (high - low) : 0;
      const box = { x: xOf(column), y: yOf(row), width: cellWidth - 1, height: cellHeight - 1 };
      return [
        element('rect', { ...box, fill: mean === null ? INK.paper : colourAt(share) }),
        label(mean === null ? '–' : formatScore(mean), box.x + cellWidth / 2, box.y + cellHeight / 2, {
          fill: share > 0.62 ? INK.paper : INK.text,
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
    () => ({ height: 0, markup: [] }),
  );
