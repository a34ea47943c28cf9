import { groupBy } from '../../common/group-by';
import { keyOf, type Term, withoutLight } from './terms';

/** Keeps the work linear when thousands of answers differ only in their small words. */
const GROUPS_TRIED = 50;

/** Whether one is the other with terms left out. No term has then been replaced or moved. */
function oneHoldsOther(a: readonly Term[], b: readonly Term[]): boolean {
  if (a.length > b.length) return oneHoldsOther(b, a);
  let found = 0;
  for (const { key } of b) if (key === a[found]?.key) found++;
  return found === a.length;
}

const commonestFirst = (places: number[], key: (place: number) => string): number[][] =>
  [...groupBy(places, key).values()].sort((a, b) => b.length - a.length);

/**
 * Places in `texts`, with each group's commonest text first. Any two answers of a group have the same terms in the same
 * order, but for light ones that one of them leaves out. No list of opposites could be complete, and this needs none.
 */
export function groupAnswers(texts: readonly string[], terms: readonly Term[][]): number[][] {
  const byMeaning = groupBy(texts.keys(), (place) => keyOf(withoutLight(terms[place])));
  return [...byMeaning.values()].flatMap((places) => {
    const groups: number[][][] = [];
    for (const wording of commonestFirst(places, (place) => keyOf(terms[place]))) {
      const fitting = groups
        .slice(0, GROUPS_TRIED)
        .find((group) => group.every(([member]) => oneHoldsOther(terms[member], terms[wording[0]])));
      if (fitting) fitting.push(wording);
      else groups.push([wording]);
    }
    return groups.map((group) => commonestFirst(group.flat(), (place) => texts[place].trim()).flat());
  });
}
