import type { LearningCurve } from '../../../api/types';
import { countOf } from '../../../common/wording';
import { axis, line, lineChart, type Plot } from '../../charts/plot';
import { percent } from '../../shared/format';

export function learningCurvePlot({ points }: LearningCurve): Plot {
  const observed = points.map(({ attempt, observed }) => ({ x: attempt, y: observed }));
  const predicted = points.flatMap(({ attempt, predicted }) =>
    predicted === null ? [] : [{ x: attempt, y: predicted }],
  );
  const radii = points.map(({ students }) => 2 + 4 * Math.sqrt(students / points[0].students));
  return {
    configure: (palette) =>
      lineChart(palette, {
        series: [
          line('Observed', observed, palette.series[1], {
            borderWidth: 1,
            pointRadius: radii,
            pointHoverRadius: radii,
          }),
          line('Predicted', predicted, palette.series[0]),
        ],
        axes: {
          x: axis(palette, 'Attempt at the skill', {
            min: 1,
            max: Math.max(2, points.length),
            ticks: { precision: 0, maxTicksLimit: 20 },
          }),
          y: axis(palette, 'Share right', { min: 0, max: 1, ticks: { callback: (value) => percent(Number(value)) } }),
        },
        tooltipTitle: ({ dataIndex }) => `Attempt ${dataIndex + 1}, ${countOf(points[dataIndex].students, 'student')}`,
        tooltipText: ({ dataset, parsed }) => `${dataset.label} ${percent(parsed.y ?? 0)}`,
      }),
    rows: () => [
      ['attempt', 'students', 'observed', 'predicted'],
      ...points.map(({ attempt, students, observed, predicted }) => [attempt, students, observed, predicted]),
    ],
  };
}
