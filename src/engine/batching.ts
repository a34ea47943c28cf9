import type { Random } from '../common/random';

/** Rounds a length up to one of a few sizes (4, 8, 16, 24, 32, 48, 64, 96, 128, 160…), as each needs its own graph. */
export function paddedLength(length: number, longest: number): number {
  const step =
    length <= 4 ? 4 : length <= 32 ? 8 : length <= 64 ? 16 : Math.max(32, 2 ** Math.floor(Math.log2(length / 4)));
  const padded = Math.ceil(length / step) * step;
  return padded + step / 2 > longest ? longest : padded;
}

export function inGroupsOf<T>(size: number, values: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, group) =>
    values.slice(group * size, (group + 1) * size),
  );
}

/** Random batches in random order, each of examples that pad to about the same length. */
export function batchesOfSimilarLength<T>(
  examples: readonly T[],
  lengthOf: (example: T) => number,
  size: number,
  random: Random,
): T[][] {
  const sorted = random.shuffled(examples).sort((a, b) => lengthOf(b) - lengthOf(a));
  return random.shuffled(inGroupsOf(size, sorted));
}
