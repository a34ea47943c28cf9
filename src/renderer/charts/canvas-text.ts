import { FONT } from './palette';

interface TextStyle {
  colour: string;
  size?: number;
  weight?: number;
  align?: CanvasTextAlign;
  /** Longer text is cut short, with an ellipsis. */
  width?: number;
}

/** Draws one line, centred on `y`, and returns its width. */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
): number {
  const { colour, size = 12, weight = 400, align = 'left', width = Infinity } = style;
  context.save();
  Object.assign(context, {
    font: `${weight} ${size}px ${FONT}`,
    fillStyle: colour,
    textAlign: align,
    textBaseline: 'middle',
  });
  let shown = text;
  for (const letters = [...text]; letters.length > 0 && context.measureText(shown).width > width;) {
    letters.pop();
    shown = `${letters.join('')}…`;
  }
  context.fillText(shown, x, y);
  const drawnWidth = context.measureText(shown).width;
  context.restore();
  return drawnWidth;
}
