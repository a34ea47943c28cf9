import { type Arrays, floats, integers } from '../../../engine/arrays';
import type { Tokens } from '../../vocabulary';
import { type Asked, queryOfRow } from '../model';
import type { SubjectOf } from '../subjects';
import type { Window } from './windows';

export type { Asked };

/** The tokens of `previousResponse`. It is 0 at the start of a history. */
export const WRONG = 1;
const RIGHT = 2;
export const RESPONSES = 3;

/** Features replay the history before each window. Without a limit, that would take far longer than the network. */
const LONGEST_REPLAY = 4096;

/** The first row that a window's features draw on. */
export const replayStart = ({ start, historyStart }: Window): number => Math.max(historyStart, start - LONGEST_REPLAY);

/** Follows one history, and describes each next response from the earlier ones alone. */
export interface Describer {
  /** The token under which the network learns about an item. A rare one may count as unknown. */
  tokenOf(item: number): number;
  begin(window: Window): void;
  /** Writes the features from `first` on, where there are zeros. */
  describe(asked: Asked, into: Float32Array, first: number): void;
  observe(tokens: Tokens, row: number): void;
}

export interface BatchSource {
  tokens: Tokens;
  subjectOf: SubjectOf;
  features?: { count: number; describer: Describer };
}

/**
 * A next-step network's inputs, each [rows, length]. A step holds what is asked, and the interaction before it, but
 * never its own response: that is only in `targets`.
 */
export function stepBatch(
  { tokens, subjectOf, features }: BatchSource,
  rows: Window[][],
  rowCount: number,
  length: number,
  lossWeight?: number,
): Arrays {
  const indices = {
    subject: integers(rowCount, length),
    item: integers(rowCount, length),
    previousSubject: integers(rowCount, length),
    previousItem: integers(rowCount, length),
    previousResponse: integers(rowCount, length),
  };
  const { subject, item, previousSubject, previousItem, previousResponse } = indices;
  const step = floats(rowCount, length);
  const targets = floats(rowCount, length);
  const lossWeights = floats(rowCount, length);
  const { count = 0, describer } = features ?? {};
  const featureRows = floats(rowCount * length, count);
  const tokenOf = (item: number): number => describer?.tokenOf(item) ?? item;
  const observe = (row: number): void => describer?.observe(tokens, row);

  rows.forEach((windows, batchRow) => {
    let at = batchRow * length;
    for (const window of windows) {
      const { start, end, historyStart, queriesByRow } = window;
      describer?.begin(window);
      if (describer) for (let row = replayStart(window); row < start - 1; row++) observe(row);
      for (let row = start; row < end; row++, at++) {
        if (row > historyStart) {
          observe(row - 1);
          previousSubject.data[at] = subjectOf(tokens.skill[row - 1], tokens.item[row - 1]);
          previousItem.data[at] = tokenOf(tokens.item[row - 1]);
          previousResponse.data[at] = tokens.correct[row - 1] ? RIGHT : WRONG;
        }
        const asked = queriesByRow?.get(row) ?? queryOfRow(tokens, { start, end: row });
        const time = asked.time ?? (row > historyStart ? tokens.clock?.answered[row - 1] : undefined) ?? NaN;
        item.data[at] = tokenOf(asked.item);
        subject.data[at] = subjectOf(asked.skill, asked.item);
        step.data[at] = row - start;
        describer?.describe({ skill: asked.skill, item: asked.item, time }, featureRows.data, at * count);
        if (!lossWeight) continue;
        targets.data[at] = tokens.correct[row];
        lossWeights.data[at] = lossWeight;
      }
    }
  });
  return { ...indices, step, ...(features && { features: featureRows }), ...(lossWeight && { targets, lossWeights }) };
}
