import { basename } from 'node:path';

export const { compare: compareFileNames } = new Intl.Collator('en', { numeric: true });

/** Sorts by file name, "week 2" before "week 10", so that the order in which files were picked changes nothing. */
export function inNameOrder(paths: readonly string[]): string[] {
  return paths.toSorted((a, b) => compareFileNames(basename(a), basename(b)) || (a < b ? -1 : 1));
}
