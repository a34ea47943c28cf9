import type { CalibrationBin, RocPoint } from '../../../api/types';
import { countOf } from '../../../common/wording';
import { line, type Plot, lineChart } from '../../charts/plot';
import { diagonal, rocAxes, unitAxis } from '../../charts/unit-square';
import { percent } from '../../shared/format';

export function rocPlot(roc: RocPoint[], model: string): Plot {
  const points = roc.map((point) => ({ x: point.falsePositiveRate, y: point.truePositiveRate }));
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: [line(model, points, palette.series[0]), diagonal('Chance', palette)],
        axes: rocAxes(palette),
        tooltipText: ({ parsed }) => [
          `True positives ${percent(parsed.y ?? 0)}`,
          `False positives ${percent(parsed.x ?? 0)}`,
        ],
      }),
    rows: () => [['false_positive_rate', 'true_positive_rate'], ...points.map(({ x, y }) => [x, y])],
  };
}

export function calibrationPlot(bins: CalibrationBin[], model: string): Plot {
  const largest = Math.max(...bins.map(({ count }) => count));
  const radii = bins.map(({ count }) => 2.5 + 5.5 * Math.sqrt(count / largest));
  const points = bins.map(({ predicted, observed }) => ({ x: predicted, y: observed }));
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: [
          line(model, points, palette.series[0], { pointRadius: radii, pointHoverRadius: radii }),
          diagonal('Perfect calibration', palette),
        ],
        axes: { x: unitAxis(palette, 'Predicted chance'), y: unitAxis(palette, 'Share right') },
        tooltipFilter: ({ datasetIndex }) => datasetIndex === 0,
        tooltipText({ dataIndex }) {
          const { predicted, observed, count } = bins[dataIndex];
          return [`Predicted ${percent(predicted)}, right ${percent(observed)}`, countOf(count, 'response')];
        },
      }),
    rows: () => [
      ['predicted', 'observed', 'responses'],
      ...bins.map((bin) => [bin.predicted, bin.observed, bin.count]),
    ],
  };
}
