// The parts from which tracing and grading build their cases.
import type { Dimension, DimensionName } from './types';

export const NO_GROUP = '(no group)';
export const SINGLE_GROUPS = '(groups of one)';
export const SHARED_NOTE =
  'What several folds or seeds predicted counts once, and its predictions are resampled together.';

/** Numbers the keys from 0, in the order in which they first appear. */
export function numbered<Key>(keys: readonly Key[]): Uint32Array {
  const numbers = new Map<Key, number>();
  for (const key of keys) if (!numbers.has(key)) numbers.set(key, numbers.size);
  return new Uint32Array(keys.map((key) => numbers.get(key) as number));
}

/** Rows with one number are predictions of one response or answer, and share a weight of 1. */
export function sharedWeights(numbers: Uint32Array): { weights: Float64Array; isShared: boolean } {
  const repeats = new Uint32Array(numbers.length);
  for (const number of numbers) repeats[number]++;
  const weights = new Float64Array(numbers.length).map((_, row) => 1 / repeats[numbers[row]]);
  return { weights, isShared: repeats.some((count) => count > 1) };
}

/** @param starts The lowest count of each band, from 0. */
export function banded(
  name: DimensionName,
  title: string,
  starts: number[],
  countOf: (row: number) => number,
): Required<Dimension> {
  const order = starts.map((start, band) => {
    const [first, last] = [start, starts[band + 1] - 1].map((end) => end.toLocaleString('en'));
    if (band === starts.length - 1) return `${first} or more`;
    // "1-4" would be a date in a spreadsheet.
    return first === last ? first : `${first} to ${last}`;
  });
  const slices = order.map((band) => [band]);
  const slicesOf = (row: number): string[] => {
    const count = countOf(row);
    return slices[starts.findLastIndex((start) => start <= count)];
  };
  return { name, title, order, slicesOf };
}

/** None if no row has a group. A group of one person goes unnamed, since its name may be their id. */
export function byGroup(groups: readonly string[], people: Uint32Array): Dimension[] {
  if (!groups.some(Boolean)) return [];
  const firstMembers = new Map<string, number>();
  const shared = new Set<string>();
  groups.forEach((group, row) => {
    if (!firstMembers.has(group)) firstMembers.set(group, people[row]);
    else if (firstMembers.get(group) !== people[row]) shared.add(group);
  });
  const nameOf = (group: string): string => (!group ? NO_GROUP : shared.has(group) ? group : SINGLE_GROUPS);
  return [{ name: 'group', title: 'Group', slicesOf: (row) => [nameOf(groups[row])] }];
}
