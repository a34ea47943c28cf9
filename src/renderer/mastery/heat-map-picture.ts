import type { HeatMap } from '../../api/types';
import { drawText } from '../charts/canvas-text';
import { paletteOf, type Palette } from '../charts/palette';
import { BLANK_CELLS, blanksIn, cellOf, measureOf } from './heat-cells';
import { HEAT_COLOURS, heatColour } from './heat-colours';
import { ROLES, shownName } from './students';

const SCALE = 2;
const MARGIN = 24;
const CELL = { width: 46, height: 26 };
const RANGE_HEIGHT = 11;
const GRID = { left: 280, top: 270 };
const SKILL_LABEL_WIDTH = 260;
const LEGEND_HEIGHT = 64;

const hasRanges = ({ rows }: HeatMap): boolean => rows.some(({ ranges }) => ranges);
const rowHeightOf = (heatMap: HeatMap): number => CELL.height + (hasRanges(heatMap) ? RANGE_HEIGHT : 0);

function drawGrid(context: CanvasRenderingContext2D, heatMap: HeatMap, palette: Palette): void {
  const { skills, rows } = heatMap;
  const height = rowHeightOf(heatMap);
  skills.forEach((skill, column) => {
    context.save();
    context.translate(GRID.left + (column + 0.4) * CELL.width, GRID.top - 10);
    context.rotate(-Math.PI / 4);
    drawText(context, skill, 0, 0, { colour: palette.text, width: SKILL_LABEL_WIDTH });
    context.restore();
  });
  rows.forEach((row, index) => {
    const top = GRID.top + index * height;
    const middle = top + height / 2;
    drawText(context, shownName(row), MARGIN, middle, { colour: palette.text, size: 13, width: row.role ? 165 : 245 });
    if (row.role) {
      drawText(context, ROLES[row.role].label, GRID.left - 10, middle, {
        colour: palette.muted,
        size: 11,
        align: 'right',
      });
    }
    for (const column of skills.keys()) {
      const cell = cellOf(heatMap, row, column);
      const practised = cell.status === 'practised';
      const { fill, textColour } = practised
        ? heatColour(cell.chance, 'light')
        : { fill: palette.sunken, textColour: palette.muted };
      const left = GRID.left + column * CELL.width;
      context.fillStyle = fill;
      context.fillRect(left + 1, top + 1, CELL.width - 2, height - 2);
      const { figure, range } = practised ? cell : { figure: BLANK_CELLS[cell.status].sign, range: '' };
      const style = { colour: textColour, align: 'center' } as const;
      drawText(context, figure, left + CELL.width / 2, range ? top + CELL.height / 2 : middle, style);
      drawText(context, range, left + CELL.width / 2, top + CELL.height, { ...style, size: 10 });
    }
  });
}

function drawLegend(context: CanvasRenderingContext2D, heatMap: HeatMap, y: number, { muted: colour }: Palette): void {
  let x = MARGIN + drawText(context, `${measureOf(heatMap)}: 0%`, MARGIN, y, { colour }) + 8;
  for (const fill of HEAT_COLOURS.light) {
    context.fillStyle = fill;
    context.fillRect(x, y - 6, 16, 12);
    x += 16;
  }
  const blanks = blanksIn(heatMap).map(({ sign, label }) => `${sign}  ${label}`);
  for (const text of ['100%', ...(hasRanges(heatMap) ? ['Below each: its likely range'] : []), ...blanks]) {
    x += drawText(context, text, x + 8, y, { colour }) + 28;
  }
}

/** The heat map on screen is a table, so that it can be read aloud. This draws the same page for saving. */
export function drawHeatMap(heatMap: HeatMap, title: string, caption: string): HTMLCanvasElement {
  const palette = paletteOf('light');
  const width = Math.max(780, GRID.left + heatMap.skills.length * CELL.width + SKILL_LABEL_WIDTH * Math.SQRT1_2);
  const height = GRID.top + heatMap.rows.length * rowHeightOf(heatMap) + LEGEND_HEIGHT;
  const canvas = Object.assign(document.createElement('canvas'), { width: width * SCALE, height: height * SCALE });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The heat map could not be drawn.');
  context.scale(SCALE, SCALE);
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, width, height);
  drawText(context, title, MARGIN, 34, { colour: palette.text, size: 17, weight: 700 });
  drawText(context, caption, MARGIN, 56, { colour: palette.muted, width: width - 2 * MARGIN });
  drawGrid(context, heatMap, palette);
  drawLegend(context, heatMap, height - LEGEND_HEIGHT / 2, palette);
  return canvas;
}
