import type { Theme } from '../shared/theme';

/** The design tokens as plain colours, since a canvas cannot read CSS variables. */
export interface Palette {
  surface: string;
  sunken: string;
  line: string;
  lineStrong: string;
  text: string;
  muted: string;
  series: string[];
}

export const FONT = '"Inter Variable", system-ui, sans-serif';

export function paletteOf(theme: Theme): Palette {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.dataset.theme = theme;
  const token = (name: string): string => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const palette = {
    surface: token('surface'),
    sunken: token('sunken'),
    line: token('line'),
    lineStrong: token('line-strong'),
    text: token('text'),
    muted: token('muted'),
    series: [1, 2, 3, 4, 5].map((index) => token(`series-${index}`)),
  };
  probe.remove();
  return palette;
}
