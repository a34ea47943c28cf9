// What the figures share: SVG elements, text, and the layout of panels.
import { escapeUTF8 } from 'entities';

type Attributes = Record<string, string | number>;

export const COLOURS = { text: '#171c24', muted: '#565f6e', grid: '#e1e5ea', background: '#ffffff' };
const FONT_SIZE = 12;
/** The mean width of a letter, in font sizes. There is no font here to measure. */
const LETTER_WIDTH = 0.56;

export const textWidth = (text: string): number => [...text].length * FONT_SIZE * LETTER_WIDTH;

/** Cuts the middle, since a row's last setting may be all that tells it from another. */
export function truncate(text: string, width: number): string {
  const room = Math.floor(width / (FONT_SIZE * LETTER_WIDTH));
  const letters = [...text];
  if (letters.length <= room) return text;
  const tail = Math.floor((room - 1) / 2);
  return letters.toSpliced(room - 1 - tail, letters.length - (room - 1), '…').join('');
}

/** @param content Markup. Words go through `label`. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${pairs.join('')}>${content}</${name}>`;
}

// XML cannot hold control characters, even escaped.
const escaped = (text: string): string => escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));

export function label(text: string, x: number, y: number, attributes: Attributes = {}): string {
  return element(
    'text',
    { x, y: y + FONT_SIZE * 0.35, 'text-anchor': 'middle', fill: COLOURS.muted, ...attributes },
    escaped(text),
  );
}

export interface Panel {
  width: number;
  height: number;
  markup: string[];
}

/** Panels of one size, two to a row, above a footer such as a legend. */
export function svgOf(title: string, panels: Panel[], footerOf?: (width: number) => Omit<Panel, 'width'>): string {
  const panelWidth = Math.max(...panels.map(({ width }) => width));
  const panelHeight = Math.max(...panels.map(({ height }) => height));
  const perRow = panelWidth > 520 ? 1 : Math.min(2, panels.length);
  const width = perRow * panelWidth;
  const footerTop = Math.ceil(panels.length / perRow) * panelHeight;
  const footer = footerOf?.(width) ?? { height: 0, markup: [] };
  const height = footerTop + footer.height;
  const placed = (markup: string[], x: number, y: number): string =>
    element('g', { transform: `translate(${x} ${y})` }, markup.join('\n'));
  const content = [
    element('title', {}, escaped(title)),
    element('rect', { width, height, fill: COLOURS.background }),
    ...panels.map(({ markup }, index) =>
      placed(markup, (index % perRow) * panelWidth, Math.floor(index / perRow) * panelHeight),
    ),
    placed(footer.markup, 0, footerTop),
  ];
  const font = { 'font-family': 'Helvetica, Arial, sans-serif', 'font-size': FONT_SIZE };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, ...font }, content.join('\n'))}\n`;
}

export const panelTitle = (title: string, width: number): string =>
  label(truncate(title, width - 40), width / 2, 20, { fill: COLOURS.text, 'font-weight': 'bold' });
