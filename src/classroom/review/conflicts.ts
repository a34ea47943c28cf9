import { groupBy } from '../../common/group-by';
import type { Mark } from '../../grading/types';
import { contentStems } from '../../text/words';
import { keyOf, type Term, withoutLight } from '../../grading/identical/terms';

/** In a shorter answer, one word changes too much. */
const FEWEST_TERMS = 4;
/** Leaving out each word of a longer answer in turn is slow. */
const MOST_TERMS = 60;

/** Finds answers that were marked differently although they differ in small words only, or by one plain word. */
export class ConflictFinder {
  private readonly keys: string[];
  /** For each answer, the keys of those that say the same in one word less. */
  private readonly shorter: string[][];

  constructor(allTerms: readonly Term[][], references: readonly string[]) {
    const terms = allTerms.map(withoutLight);
    const inReference = new Set(references.flatMap(contentStems));
    this.keys = terms.map(keyOf);
    const known = new Set(this.keys);
    this.shorter = terms.map((ofAnswer) => {
      if (ofAnswer.length < FEWEST_TERMS || ofAnswer.length > MOST_TERMS) return [];
      const dispensable = ofAnswer.filter(({ key, weight }) => weight === 'plain' && !inReference.has(key));
      return dispensable.map((left) => keyOf(ofAnswer.filter((term) => term !== left))).filter((key) => known.has(key));
    });
  }

  /** Pairs of indices into `marks`. An odd one out is paired once, with an answer that has the usual mark. */
  find(marks: readonly (Mark | undefined)[]): [number, number][] {
    const marked = [...marks.keys()].filter((place) => marks[place]);
    const usual = new Map<string, number>();
    for (const [key, places] of groupBy(marked, (place) => this.keys[place])) {
      const [[first]] = [...groupBy(places, (place) => marks[place]).values()].sort((a, b) => b.length - a.length);
      usual.set(key, first);
    }
    return marked.flatMap((place): [number, number][] => {
      const other = [this.keys[place], ...this.shorter[place]]
        .map((key) => usual.get(key) ?? place)
        .find((other) => marks[other] !== marks[place]);
      return other === undefined ? [] : [[other, place]];
    });
  }
}
