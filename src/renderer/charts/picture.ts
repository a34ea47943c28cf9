import { Chart, type Plugin } from 'chart.js';
import { savePng } from '../shared/save';
import { paletteOf } from './palette';
import type { Plot } from './plot';

const WIDTH = 900;
const HEADING_HEIGHT = 140;

const opaqueBackground = (colour: string): Plugin<'line'> => ({
  id: 'background',
  beforeDraw({ ctx, width, height }) {
    ctx.save();
    ctx.fillStyle = colour;
    ctx.fillRect(0, 0, width, height);
    ctx.restore();
  },
});

/** Draws the plot afresh, light and at a fixed width, so that the picture suits a page whatever the window is like. */
export async function savePlot(
  name: string,
  plot: Plot,
  title: string,
  caption: string,
  height: number,
): Promise<void> {
  const palette = paletteOf('light');
  const { options, plugins = [], ...configuration } = plot.configure(palette);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: height + HEADING_HEIGHT });
  const chart = new Chart(canvas, {
    ...configuration,
    plugins: [opaqueBackground(palette.surface), ...plugins],
    options: {
      ...options,
      responsive: false,
      devicePixelRatio: 2,
      layout: { padding: 24 },
      plugins: {
        ...options?.plugins,
        title: { display: true, text: title, align: 'start', color: palette.text, font: { size: 17 }, padding: 4 },
        subtitle: { display: true, text: caption, align: 'start', color: palette.muted, padding: { bottom: 16 } },
      },
    },
  });
  await savePng(name, canvas).finally(() => chart.destroy());
}
