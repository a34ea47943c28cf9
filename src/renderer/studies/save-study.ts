import type { TableFormat } from '../../api/types';
import { saveFile, savePng } from '../shared/save';

/** Three pixels to a unit print at about 300 dots an inch. */
const PNG_SCALE = 3;

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** The `formats` of SaveButtons for a table. The byte order mark makes Excel read accents correctly. */
export function tableSavers(
  name: string,
  contentOf: (format: TableFormat) => string | Promise<string>,
): Record<string, () => Promise<void>> {
  const saver = (format: TableFormat) => async (): Promise<void> =>
    saveFile(`${name}.${format}`, new Blob([format === 'csv' ? '\uFEFF' : '', await contentOf(format)]));
  return { LaTeX: saver('tex'), Markdown: saver('md'), CSV: saver('csv') };
}

export async function saveSvgAsPng(name: string, svg: string): Promise<void> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const width = image.width * PNG_SCALE;
  const height = image.height * PNG_SCALE;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  await savePng(name, canvas);
}
