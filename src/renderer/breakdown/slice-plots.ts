import { color } from 'chart.js/helpers';
import type { Point } from 'chart.js';
import type { Breakdown, GroupComparison, RocPoint, Slice } from '../../api/types';
import { countedIn, figure, intervalText, measureTitle } from '../../breakdown/wording';
import { countOf, shortened } from '../../common/wording';
import { axis, line, lineChart, type Plot } from '../charts/plot';
import { diagonal, rocAxes } from '../charts/unit-square';

const LONGEST_LABEL = 24;
const MOST_CURVES = 5;
/** A bin with fewer is mostly noise, and is not drawn. */
const FEWEST_IN_BIN = 5;

/** A row for each slice: a dot on the line of its interval. */
export function intervalPlot({ task, measures: [lead], overall }: Breakdown, slices: Slice[]): Plot {
  const rows = [...slices, overall].flatMap(({ name, scores: { [lead]: estimate }, findings }) =>
    estimate ? { name, estimate, fails: findings.some(({ measure }) => measure === lead) } : [],
  );
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: rows.map(({ name, estimate: { value, interval }, fails }, y) => {
          const [low, high] = interval ?? [value, value];
          const colour = y === rows.length - 1 ? palette.muted : palette.series[fails ? 1 : 0];
          const points = [low, value, high].map((x) => ({ x, y }));
          return line(name, points, colour, { pointRadius: [0, 4, 0], pointStyle: fails ? 'rectRot' : 'circle' });
        }),
        axes: {
          x: axis(palette, measureTitle(task, lead)),
          y: axis(palette, '', {
            min: -0.5,
            max: rows.length - 0.5,
            reverse: true,
            afterBuildTicks: (scale) => (scale.ticks = rows.map((_, value) => ({ value }))),
            ticks: {
              autoSkip: false,
              maxTicksLimit: rows.length,
              callback: (y) => shortened(rows[Number(y)]?.name ?? '', LONGEST_LABEL),
            },
          }),
        },
        legend: { display: false },
        tooltipFilter: (_, index) => index === 0,
        tooltipTitle: ({ datasetIndex }) => rows[datasetIndex].name,
        tooltipText: ({ datasetIndex }) => [
          figure(rows[datasetIndex].estimate.value),
          intervalText(rows[datasetIndex].estimate),
        ],
      }),
    rows: () => [
      ['slice', measureTitle(task, lead), 'low', 'high'],
      ...rows.map(({ name, estimate }) => [name, estimate.value, ...(estimate.interval ?? [null, null])]),
    ],
  };
}

export function calibrationOfSlices({ task }: Breakdown, slices: Slice[]): Plot {
  const shown = slices
    .filter(({ calibration }) => calibration.length > 0)
    .sort((a, b) => b.findings.length - a.findings.length)
    .slice(0, MOST_CURVES);
  const drawn = shown.map(({ calibration }) => calibration.filter(({ count }) => count >= FEWEST_IN_BIN));
  const values = shown.flatMap(({ calibration }) => calibration.flatMap((bin) => [bin.predicted, bin.observed]));
  const [min, max] = task === 'score' ? [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))] : [0, 1];
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: [
          ...drawn.map((bins, index) => {
            const points = bins.map(({ predicted, observed }) => ({ x: predicted, y: observed }));
            return line(shortened(shown[index].name, LONGEST_LABEL), points, palette.series[index], {
              pointRadius: 2.5,
            });
          }),
          diagonal('Perfect calibration', palette, [min, max]),
        ],
        axes: {
          x: axis(palette, measureTitle(task, 'predicted'), { min, max }),
          y: axis(palette, task === 'labels' ? 'Accuracy' : 'Observed', { min, max }),
        },
        tooltipFilter: ({ datasetIndex }) => datasetIndex < shown.length,
        tooltipText({ datasetIndex, dataIndex }) {
          const { predicted, observed, count } = drawn[datasetIndex][dataIndex];
          const counted = countOf(Math.round(count), countedIn(task));
          return [shown[datasetIndex].name, `${figure(predicted)} against ${figure(observed)}, on ${counted}`];
        },
      }),
    rows: () => [
      ['slice', 'predicted', 'observed', 'count'],
      ...shown.flatMap(({ name, calibration }) =>
        calibration.map((bin) => [name, bin.predicted, bin.observed, bin.count]),
      ),
    ],
  };
}

export function abrocaPlot({ group, reference, groupRoc, referenceRoc }: GroupComparison): Plot {
  const pointsOf = (roc: RocPoint[]): Point[] =>
    roc.map((point) => ({ x: point.falsePositiveRate, y: point.truePositiveRate }));
  const curves = [
    { name: reference, points: pointsOf(referenceRoc) },
    { name: group, points: pointsOf(groupRoc) },
  ];
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: curves.map(({ name, points }, index) => {
          const shade = color(palette.series[index]).alpha(0.2).rgbString();
          return line(shortened(name, LONGEST_LABEL), points, palette.series[index], {
            fill: index > 0 && { target: 0, above: shade, below: shade },
          });
        }),
        axes: rocAxes(palette),
        tooltipText: ({ datasetIndex, parsed }) =>
          `${curves[datasetIndex].name}: ${figure(parsed.y)} at ${figure(parsed.x)}`,
      }),
    rows: () => [
      ['group', 'false_positive_rate', 'true_positive_rate'],
      ...curves.flatMap(({ name, points }) => points.map(({ x, y }) => [name, x, y])),
    ],
  };
}
