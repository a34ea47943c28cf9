import type { EpochPoint } from '../../api/types';
import { formatScore } from '../../common/format-score';
import type { Palette } from '../charts/palette';
import { axis, line, lineChart, type Plot, type Series } from '../charts/plot';

interface Measure {
  key: 'trainingLoss' | 'validationLoss' | 'validationAuc';
  label: string;
  column: string;
  dashed?: boolean;
}

function seriesOf(points: EpochPoint[], measures: Measure[], palette: Palette): Series[] {
  const folds = [...new Set(points.map(({ fold }) => fold))];
  return folds.flatMap((fold, foldIndex) =>
    measures.map(({ key, label, dashed }, measureIndex) => {
      const data = points.flatMap((point) => {
        const y = point[key];
        return point.fold === fold && y !== null ? [{ x: point.epoch, y }] : [];
      });
      const colour = palette.series[(folds.length > 1 ? foldIndex : measureIndex) % palette.series.length];
      const name = folds.length === 1 ? label : dashed ? `Fold ${fold}, training` : `Fold ${fold}`;
      return line(name, data, colour, { borderDash: dashed ? [4, 4] : [], borderWidth: dashed ? 1.5 : 2 });
    }),
  );
}

function curvePlot(points: EpochPoint[], title: string, measures: Measure[]): Plot {
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: seriesOf(points, measures, palette),
        axes: {
          x: axis(palette, 'Epoch', { min: 0, ticks: { precision: 0, maxTicksLimit: 9 } }),
          y: axis(palette, title),
        },
        tooltipTitle: ({ parsed }) => `Epoch ${parsed.x}`,
        tooltipText: ({ dataset, parsed }) => `${dataset.label}: ${formatScore(parsed.y)}`,
      }),
    rows: () => [
      ['fold', 'epoch', ...measures.map(({ column }) => column)],
      ...points.map((point) => [point.fold, point.epoch, ...measures.map(({ key }) => point[key])]),
    ],
  };
}

export const lossPlot = (points: EpochPoint[]): Plot =>
  curvePlot(points, 'Loss', [
    { key: 'validationLoss', label: 'Validation', column: 'validation_loss' },
    { key: 'trainingLoss', label: 'Training', column: 'training_loss', dashed: true },
  ]);

export const aucPlot = (points: EpochPoint[]): Plot =>
  curvePlot(points, 'AUC', [{ key: 'validationAuc', label: 'Validation', column: 'validation_auc' }]);
