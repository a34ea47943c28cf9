import { basename } from 'node:path';

const { compare } = new Intl.Collator('en', { numeric: true });

/** As a folder's files are read: "week 2" before "week 10". The order in which they were picked leaves no trace. */
export function inNameOrder(paths: readonly string[]): string[] {
  return paths.toSorted((a, b) => compare(basename(a), basename(b)) || (a < b ? -1 : 1));
}
