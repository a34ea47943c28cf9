// The parts that ROC and calibration curves share.
import type { Palette } from './palette';
import { axis, type Axis, line, type Series } from './plot';

export const unitAxis = (palette: Palette, title: string): Axis =>
  axis(palette, title, { min: 0, max: 1, ticks: { stepSize: 0.2 } });

export const rocAxes = (palette: Palette): Record<string, Axis> => ({
  x: unitAxis(palette, 'False positive rate'),
  y: unitAxis(palette, 'True positive rate'),
});

export function diagonal(label: string, palette: Palette, ends = [0, 1]): Series {
  const points = ends.map((end) => ({ x: end, y: end }));
  return line(label, points, palette.muted, { borderDash: [4, 4], borderWidth: 1, pointHoverRadius: 0 });
}
