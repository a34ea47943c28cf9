import type { Random } from '../common/random';
import type { Answer } from './types';

export function groupedBy<T>(values: readonly T[], keyOf: (value: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) if (!groups.get(keyOf(value))?.push(value)) groups.set(keyOf(value), [value]);
  return groups;
}

export function byQuestion<T extends Answer>(answers: readonly T[]): T[][] {
  return [...groupedBy(answers, ({ question }) => question.id).values()];
}

/** Sets aside a random share of the values. */
export function holdOut<T>(values: readonly T[], share: number, random: Random): { kept: T[]; heldOut: T[] } {
  const chosen = new Set(random.shuffled(values.keys()).slice(0, Math.round(values.length * share)));
  return {
    kept: values.filter((_, index) => !chosen.has(index)),
    heldOut: values.filter((_, index) => chosen.has(index)),
  };
}
