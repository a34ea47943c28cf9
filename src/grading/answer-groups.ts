import { groupBy } from '../common/group-by';
import type { Random } from '../common/random';
import type { Answer } from './types';

export function groupByQuestion<T extends Answer>(answers: readonly T[]): T[][] {
  return [...groupBy(answers, ({ question }) => question.id).values()];
}

/** Sets aside a random share of the values. */
export function holdOut<T>(values: readonly T[], share: number, random: Random): { kept: T[]; heldOut: T[] } {
  const chosen = new Set(random.shuffled(values.keys()).slice(0, Math.round(values.length * share)));
  return {
    kept: values.filter((_, index) => !chosen.has(index)),
    heldOut: values.filter((_, index) => chosen.has(index)),
  };
}
