import type { Theme } from '../shared/theme';

/**
 * One colour per tenth of chance, from orange through a neutral middle to blue. The two hues stay distinct with every
 * common kind of colour blindness, and each cell carries its number too.
 */
export const HEAT_COLOURS: Record<Theme, string[]> = {
  light: ['#a84300', '#e07b26', '#f2a35c', '#f9c897', '#fbe6d0', '#e2edf8', '#b9d5f2', '#83b3e6', '#2f73c6', '#174e9c'],
  dark: ['#ffb066', '#e88a35', '#9c531b', '#6e4022', '#45342a', '#2a384b', '#28496f', '#2b62a3', '#5c9ce8', '#9cc6ff'],
};

/** The strongest colours need the opposite text colour to stay legible. */
const TEXT_COLOURS: Record<Theme, { usual: string; opposite: string; oppositeOn: number[] }> = {
  light: { usual: '#171c24', opposite: '#ffffff', oppositeOn: [0, 8, 9] },
  dark: { usual: '#ffffff', opposite: '#111418', oppositeOn: [0, 1, 8, 9] },
};

export function heatColour(chance: number, theme: Theme): { fill: string; textColour: string } {
  // Binned as it is printed, so that two cells with one number have one colour.
  const tenth = Math.min(9, Math.floor(Math.round(chance * 100) / 10));
  const { usual, opposite, oppositeOn } = TEXT_COLOURS[theme];
  return { fill: HEAT_COLOURS[theme][tenth], textColour: oppositeOn.includes(tenth) ? opposite : usual };
}
