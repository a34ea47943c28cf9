import type { Ruling } from './types';

const LONGEST_QUOTE = 60;

export const right = (reason: string): Ruling => ({ share: 1, reason });
export const wrong = (reason: string): Ruling => ({ share: 0, reason });
export const forTeacher = (reason: string): Ruling => ({ share: null, reason });

export function quoted(text: string): string {
  if (text.length <= LONGEST_QUOTE && !/[^\S ]|^ | $| {2}/.test(text)) return `"${text}"`;
  const letters = [...text.trim().replace(/\s+/g, ' ')];
  return `"${letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : letters.join('')}"`;
}

/** Of an answer's rulings against each reference: a right one, else one in doubt, else the one that earns most. */
export function bestOf(rulings: readonly Ruling[]): Ruling {
  const rank = ({ share }: Ruling): number => (share === 1 ? 3 : (share ?? 2));
  return rulings.reduce((best, ruling) => (rank(ruling) > rank(best) ? ruling : best));
}
