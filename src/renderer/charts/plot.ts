// The parts from which every line chart is built, in the look of the app.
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
  type TooltipItem,
} from 'chart.js';
import type { CsvRow } from '../shared/save';
import { FONT, type Palette } from './palette';

Chart.register(Filler, Legend, LinearScale, LineController, LineElement, PointElement, SubTitle, Title, Tooltip);
Chart.defaults.font.family = FONT;

type PlotConfiguration = ChartConfiguration<'line', Point[]>;
export type Series = ChartDataset<'line', Point[]>;
export type Axis = NonNullable<NonNullable<ChartOptions<'line'>['scales']>[string]>;

/** A chart that can be drawn in either theme, and the numbers behind it. */
export interface Plot {
  configure(palette: Palette): PlotConfiguration;
  rows(): CsvRow[];
}

const LINE_SYMBOLS = { pointStyle: 'line', pointStyleWidth: 20 } as const;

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

type PluginOptions = NonNullable<ChartOptions<'line'>['plugins']>;

interface LineChart {
  series: Series[];
  axes: Record<string, Axis>;
  legend?: PluginOptions['legend'];
  tooltipTitle?: (point: TooltipItem<'line'>) => string;
  tooltipText: (point: TooltipItem<'line'>) => string | string[];
  /** Which of the points under the pointer the tooltip describes. All of them, unless this is given. */
  tooltipFilter?: (point: TooltipItem<'line'>, index: number) => boolean;
}

export function lineChart(palette: Palette, chart: LineChart): PlotConfiguration {
  const { series, axes, legend, tooltipTitle, tooltipText, tooltipFilter } = chart;
  return {
    type: 'line',
    data: { datasets: series },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'nearest', intersect: false },
      scales: axes,
      plugins: {
        legend: {
          position: 'bottom',
          ...legend,
          labels: { color: palette.muted, usePointStyle: true, ...(legend?.labels ?? LINE_SYMBOLS) },
        },
        tooltip: {
          backgroundColor: palette.text,
          titleColor: palette.surface,
          bodyColor: palette.surface,
          displayColors: false,
          padding: 10,
          filter: tooltipFilter,
          callbacks: { title: ([first]) => tooltipTitle?.(first) ?? '', label: tooltipText },
        },
      },
    },
  };
}
