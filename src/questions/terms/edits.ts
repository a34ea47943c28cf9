// How far apart two spellings are. An edit adds, drops or changes a letter, or swaps it with the next.
import { groupBy } from '../../common/group-by';
import { lexicon } from '../../text/word-lists';
import { remembered } from './remembered';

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
    const spare = twoBack;
    twoBack = previous;
    previous = current;
    current = spare;
  }
  return previous[b.length];
}

/** Where they begin to differ, and how many letters of each lie between that and the ending that they share. */
function differingParts(a: string, b: string): { start: number; inA: number; inB: number } {
  let start = 0;
  while (start < a.length && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  let endOfA = a.length;
  let endOfB = b.length;
  while (endOfA > start && endOfB > start && a.charCodeAt(endOfA - 1) === b.charCodeAt(endOfB - 1)) {
    endOfA--;
    endOfB--;
  }
  return { start, inA: endOfA - start, inB: endOfB - start };
}

export function isSwap(a: string, b: string): boolean {
  const { start, inA, inB } = differingParts(a, b);
  return inA === 2 && inB === 2 && a[start] === b[start + 1] && a[start + 1] === b[start];
}

function isOneEdit(a: string, b: string): boolean {
  const { inA, inB } = differingParts(a, b);
  return Math.max(inA, inB) === 1 || (inA === 2 && isSwap(a, b));
}

/** A bit for each letter that the word has. One edit changes at most two bits. */
function lettersOf(word: string): number {
  let bits = 0;
  for (let place = 0; place < word.length; place++) bits |= 1 << word.charCodeAt(place);
  return bits;
}

const withoutLowestBit = (bits: number): number => bits & (bits - 1);

let byInitial: Map<string, string[]> | undefined;

/** The listed words with this first letter, by their length. */
const shelvesOf = remembered((initial) => {
  const { common, rare, properNouns } = lexicon();
  byInitial ??= groupBy([...common, ...rare, ...properNouns], (word) => word[0]);
  const byLength = groupBy(byInitial.get(initial) ?? [], ({ length }) => length);
  return new Map([...byLength].map(([length, words]) => [length, { words, letters: words.map(lettersOf) }]));
});

/** The listed words with the same first letter that are one edit away. */
export const neighboursOf = remembered((word) => {
  const own = lettersOf(word);
  const found: string[] = [];
  for (let length = Math.max(3, word.length - 1); length <= word.length + 1; length++) {
    const { words = [], letters = [] } = shelvesOf(word[0]).get(length) ?? {};
    for (let place = 0; place < words.length; place++) {
      const mayBeNear = withoutLowestBit(withoutLowestBit(own ^ letters[place])) === 0;
      if (mayBeNear && isOneEdit(word, words[place])) found.push(words[place]);
    }
  }
  return found;
});
