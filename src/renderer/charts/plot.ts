import {
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  SubTitle,
  Title,
  Tooltip,
  type ChartConfiguration,
  type ChartDataset,
  type ChartOptions,
  type Point,
} from 'chart.js';
import type { Row } from '../shared/save';
import { FONT, type Palette } from './palette';

Chart.register(Filler, Legend, LinearScale, LineController, LineElement, PointElement, SubTitle, Title, Tooltip);
Chart.defaults.font.family = FONT;

export type PlotConfiguration = ChartConfiguration<'line', Point[]>;
export type Series = ChartDataset<'line', Point[]>;
export type PlotOptions = ChartOptions<'line'>;
export type Axis = NonNullable<NonNullable<PlotOptions['scales']>[string]>;

/** A chart that can be drawn in either theme, and the numbers behind it. */
export interface Plot {
  configure(palette: Palette): PlotConfiguration;
  rows(): Row[];
}

const LINE_KEYS = { pointStyle: 'line', pointStyleWidth: 20 } as const;

export function axis(palette: Palette, title: string, overrides: Axis = {}): Axis {
  return {
    type: 'linear',
    title: { display: title !== '', text: title, color: palette.muted },
    grid: { color: palette.line, drawTicks: false },
    border: { display: false },
    ...overrides,
    ticks: { color: palette.muted, padding: 8, maxRotation: 0, maxTicksLimit: 7, ...overrides.ticks },
  } as Axis;
}

export function line(label: string, data: Point[], colour: string, overrides: Partial<Series> = {}): Series {
  return {
    label,
    data,
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: 2,
    borderJoinStyle: 'round',
    // A lone point has no line to show it.
    pointRadius: data.length === 1 ? 3 : 0,
    pointHoverRadius: 4,
    clip: 8,
    ...overrides,
  };
}

export function plotOptions(
  palette: Palette,
  scales: PlotOptions['scales'],
  plugins: PlotOptions['plugins'] = {},
): PlotOptions {
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'nearest', intersect: false },
    scales,
    plugins: {
      legend: {
        position: 'bottom',
        ...plugins.legend,
        labels: { color: palette.muted, usePointStyle: true, ...(plugins.legend?.labels ?? LINE_KEYS) },
      },
      tooltip: {
        backgroundColor: palette.text,
        titleColor: palette.surface,
        bodyColor: palette.surface,
        displayColors: false,
        padding: 10,
        ...plugins.tooltip,
      },
    },
  };
}
