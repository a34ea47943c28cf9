import { groupBy } from '../../../common/group-by';
import type { Random } from '../../../common/random';
import type { Tokens } from '../../vocabulary';
import { chunksOf, lengthOf, type Query, type Span } from '../model';

/** The rows that a network reads as one sequence. Side information goes back further, to `historyStart`. */
export interface Window extends Span {
  historyStart: number;
  /** The index of the history's student among the training students. */
  owner?: number;
  /** A query may ask about another skill than the row has, or lie just past the history's end. */
  queriesByRow?: Map<number, Query & { index: number }>;
}

/** Cuts each history at places that differ from epoch to epoch, so that no response always lacks its context. */
export function trainingWindows(students: Span[], chunkLength: number, longest: number, random: Random): Window[] {
  return students.flatMap((student, owner) =>
    chunksOf(student, chunkLength).flatMap(({ start, end }) => {
      const cut = end - start > longest ? start + random.below(longest) : start;
      const spans = [...chunksOf({ start, end: cut }, longest), ...chunksOf({ start: cut, end }, longest)];
      return spans.map((span) => ({ ...span, historyStart: start, owner }));
    }),
  );
}

/** Packs windows end to end into rows of one length, each into the fullest row that has room. */
export function packWindows(windows: Window[], length: number): Window[][] {
  const rows: Window[][] = [];
  const withRoom = Array.from({ length }, (): Window[][] => []);
  for (const window of windows) {
    let room = lengthOf(window);
    while (room < length && withRoom[room].length === 0) room++;
    const row = withRoom[room]?.pop() ?? rows[rows.push([]) - 1];
    row.push(window);
    withRoom[room - lengthOf(window)].push(row);
  }
  return rows;
}

/** A long history is read in windows that overlap by half, so a query sees between half of `longest` and all of it. */
export function windowStart({ start, end }: Span, longest: number): number {
  const stride = Math.ceil(longest / 2);
  return end - start < longest ? start : start + stride * (Math.floor((end - start - longest) / stride) + 1);
}

/**
 * As few windows as answer the queries.
 *
 * @param independentAsks Whether the subject asked at one step leaves later steps as they are.
 */
export function queryWindows(
  tokens: Tokens,
  queries: readonly Query[],
  longest: number,
  independentQueries: boolean,
): Window[] {
  const startOf = (query: Query): number => windowStart(query, longest);
  const numbered = queries.map((query, index) => ({ ...query, index }));

  return [...groupBy(numbered, (query) => `${query.start} ${startOf(query)}`).values()].flatMap((group) => {
    const shared: Required<Window>['queriesByRow'][] = [];
    const alone: typeof shared = [];
    for (const query of group) {
      const { end: row, skill, item, time } = query;
      const shareable =
        independentQueries ||
        (skill === tokens.skill[row] && item === tokens.item[row] && Object.is(time, tokens.clock?.asked[row]));
      const queriesByRow = shareable ? shared.find((taken) => !taken.has(row)) : undefined;
      if (queriesByRow) queriesByRow.set(row, query);
      else (shareable ? shared : alone).push(new Map([[row, query]]));
    }
    return [...shared, ...alone].map((queriesByRow) => {
      const end = 1 + [...queriesByRow.keys()].reduce((last, row) => Math.max(last, row));
      return { start: startOf(group[0]), end, historyStart: group[0].start, queriesByRow };
    });
  });
}
