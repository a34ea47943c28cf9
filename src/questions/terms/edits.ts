// How far apart two spellings are. An edit adds, drops or changes a letter, or swaps it with the next.
import { groupBy } from '../../common/group-by';
import { lexicon } from '../../text/word-lists';

export function editsBetween(a: string, b: string): number {
  let twoBack = new Array<number>(b.length + 1).fill(0);
  let previous = twoBack.map((_, column) => column);
  let current = [...twoBack];
  for (let row = 1; row <= a.length; row++) {
    current[0] = row;
    for (let column = 1; column <= b.length; column++) {
      const changed = previous[column - 1] + (a[row - 1] === b[column - 1] ? 0 : 1);
      const isSwap = row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      const swapped = isSwap ? twoBack[column - 2] + 1 : changed;
      current[column] = Math.min(changed, swapped, previous[column] + 1, current[column - 1] + 1);
    }
    [twoBack, previous, current] = [previous, current, twoBack];
  }
  return previous[b.length];
}

/** Where they begin to differ, and how many letters of each lie between that and the ending that they share. */
function differingParts(a: string, b: string): [number, number, number] {
  let start = 0;
  while (start < a.length && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  let endOfA = a.length;
  let endOfB = b.length;
  while (endOfA > start && endOfB > start && a.charCodeAt(endOfA - 1) === b.charCodeAt(endOfB - 1)) {
    endOfA--;
    endOfB--;
  }
  return [start, endOfA - start, endOfB - start];
}

export function isSwap(a: string, b: string): boolean {
  const [start, inA, inB] = differingParts(a, b);
  return inA === 2 && inB === 2 && a[start] === b[start + 1] && a[start + 1] === b[start];
}

function isOneEdit(a: string, b: string): boolean {
  const [, inA, inB] = differingParts(a, b);
  return Math.max(inA, inB) === 1 || (inA === 2 && isSwap(a, b));
}

const shelfOf = (start: string, end: string, length: number): number =>
  start.charCodeAt(0) * 2 ** 24 + end.charCodeAt(0) * 2 ** 8 + length;

let shelves: { bySecond: Map<number, string[]>; byLast: Map<number, string[]> } | undefined;

/** The listed words with the same first letter that are one edit away. One edit leaves the second letter or the last as it is. */
export function neighboursOf(word: string): string[] {
  if (!shelves) {
    const { common, rare, properNouns } = lexicon();
    const all = [...common, ...rare, ...properNouns].filter(({ length }) => length > 2);
    shelves = {
      bySecond: groupBy(all, (each) => shelfOf(each, each[1], each.length)),
      byLast: groupBy(all, (each) => shelfOf(each, each[each.length - 1], each.length)),
    };
  }
  const { bySecond, byLast } = shelves;
  return [word.length - 1, word.length, word.length + 1]
    .flatMap((length) => [
      bySecond.get(shelfOf(word, word[1], length)) ?? [],
      byLast.get(shelfOf(word, word[word.length - 1], length)) ?? [],
    ])
    .flatMap((shelf) => shelf.filter((other) => isOneEdit(word, other)));
}
