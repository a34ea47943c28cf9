import type { MeanScore } from '../results';
import { COLOURS, element, label, type Panel, panelTitle, svgOf, textWidth, truncate } from './svg';

interface LineChart {
  title: string;
  xTitle: string;
  /** Evenly spaced, whatever they are. */
  ticks: string[];
  /** Their names in the legend, or none. */
  lines: string[];
  /** False where neighbouring ticks have no order, so the points stand alone. */
  joined: boolean;
  /** Scores by line and then by tick. Each panel has a scale of its own. */
  panels: { title: string; yTitle: string; scores: (MeanScore | null)[][] }[];
}

/** Okabe and Ito's, which stay distinct with colour blindness. After them the dashes change. */
const LINE_COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
const DASHES = ['none', '6 3', '2 3'];
const PLOT = { top: 40, height: 200, right: 20, width: 370 };
const LONGEST_TICK = 170;

const strokeOf = (line: number): Record<string, string> => ({
  stroke: LINE_COLOURS[line % LINE_COLOURS.length],
  'stroke-dasharray': DASHES[Math.floor(line / LINE_COLOURS.length) % DASHES.length],
});

/** Round values that enclose the scores and their error bars. */
function gridValues(scores: MeanScore[]): { values: number[]; digits: number } {
  const ends = scores.flatMap(({ mean, standardDeviation: bar }) => [mean - (bar ?? 0), mean + (bar ?? 0)]);
  const low = ends.length > 0 ? Math.min(...ends) - 5e-4 : 0.5;
  const high = ends.length > 0 ? Math.max(...ends) + 5e-4 : 1;
  const power = Math.floor(Math.log10((high - low) / 5));
  const step = ([1, 2, 5].find((factor) => factor * 10 ** power >= (high - low) / 5) ?? 10) * 10 ** power;
  const first = Math.floor(low / step);
  const values = Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
  return { values, digits: Math.max(2, -Math.floor(Math.log10(step) + 1e-9)) };
}

function panelOf(chart: LineChart, { title, yTitle, scores }: LineChart['panels'][number]): Panel {
  const ticks = chart.ticks.map((tick) => truncate(tick, LONGEST_TICK));
  const plotWidth = Math.max(PLOT.width, ticks.length * 24);
  const gap = plotWidth / ticks.length;
  const longest = Math.max(...ticks.map(textWidth));
  const slanted = longest > gap - 2;
  const left = Math.max(72, slanted ? textWidth(ticks[0]) * 0.8 - gap / 2 + 8 : 0);
  const bottom = PLOT.top + PLOT.height;
  const tickRoom = slanted ? longest * 0.62 + 20 : 26;
  const width = left + plotWidth + PLOT.right;

  const { values, digits } = gridValues(scores.flat().filter((score) => score !== null));
  const yOf = (value: number): number =>
    bottom - (PLOT.height * (value - values[0])) / (values[values.length - 1] - values[0]);
  // Lines are set a little apart, so that their error bars do not hide each other.
  const xOf = (tick: number, line = (scores.length - 1) / 2): number =>
    left + gap * (tick + 0.5) + (line - (scores.length - 1) / 2) * Math.min(5, (0.6 * gap) / scores.length);

  const grid = values.flatMap((value) => [
    element('line', { x1: left, x2: left + plotWidth, y1: yOf(value), y2: yOf(value), stroke: COLOURS.grid }),
    label(value.toFixed(digits), left - 6, yOf(value), { 'text-anchor': 'end' }),
  ]);
  const tickLabels = ticks.map((tick, index) =>
    label(
      tick,
      xOf(index),
      bottom + 14,
      slanted ? { 'text-anchor': 'end', transform: `rotate(-38 ${xOf(index).toFixed(1)} ${bottom + 14})` } : {},
    ),
  );
  const lines = scores.flatMap((ofLine, line) => {
    const { stroke } = strokeOf(line);
    const points = ofLine.flatMap((score, tick) => (score ? [{ ...score, x: xOf(tick, line) }] : []));
    const path = points.map(({ x, mean }) => `${x.toFixed(1)},${yOf(mean).toFixed(1)}`).join(' ');
    return [
      ...(chart.joined
        ? [element('polyline', { points: path, fill: 'none', 'stroke-width': 1.5, ...strokeOf(line) })]
        : []),
      ...points.flatMap(({ x, mean, standardDeviation }) => {
        if (!standardDeviation) return [];
        const low = yOf(mean - standardDeviation).toFixed(1);
        const high = yOf(mean + standardDeviation).toFixed(1);
        return element('path', { d: `M${(x - 3).toFixed(1)} ${low}h6m-3 0V${high}m-3 0h6`, fill: 'none', stroke });
      }),
      ...points.map(({ x, mean }) => element('circle', { cx: x, cy: yOf(mean), r: 3, fill: stroke })),
    ];
  });
  const titles = [
    panelTitle(title, width),
    label(chart.xTitle, left + plotWidth / 2, bottom + tickRoom + 8),
    label(yTitle, 0, 0, {
      transform: `translate(${(left - 58).toFixed(1)} ${PLOT.top + PLOT.height / 2}) rotate(-90)`,
    }),
  ];
  return {
    width: Math.ceil(width),
    height: Math.ceil(bottom + tickRoom + 24),
    markup: [...grid, ...tickLabels, ...lines, ...titles],
  };
}

function legendOf(lines: string[], width: number): Omit<Panel, 'width'> {
  if (lines.length === 0) return { height: 0, markup: [] };
  let x = 24;
  let y = 10;
  const markup = lines.flatMap((name, line) => {
    const text = truncate(name, width - 80);
    if (x + textWidth(text) + 40 > width) {
      x = 24;
      y += 20;
    }
    const key = element('line', { x1: x, x2: x + 20, y1: y, y2: y, 'stroke-width': 2, ...strokeOf(line) });
    const words = label(text, x + 26, y, { 'text-anchor': 'start' });
    x += textWidth(text) + 46;
    return [key, words];
  });
  return { height: y + 18, markup };
}

export const lineChartSvg = (chart: LineChart): string =>
  svgOf(
    chart.title,
    chart.panels.map((panel) => panelOf(chart, panel)),
    (width) => legendOf(chart.lines, width),
  );
