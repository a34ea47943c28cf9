import { type Arrays, floats, integers } from '../../../engine/arrays';
import type { Tokens } from '../../vocabulary';
import type { SubjectOf } from '../subjects';
import type { Window } from './windows';

/** The tokens of `previousResponse`. */
export const [START, WRONG, RIGHT, RESPONSES] = [0, 1, 2, 3];

/** Each window replays the history before it, which for a very long one would take far longer than the network. */
const LONGEST_REPLAY = 4096;

/** Follows one history, and describes each next response from the earlier ones alone. */
export interface Describer {
  /** The token under which the network learns about an item. A rare one may count as unknown. */
  tokenOf(item: number): number;
  begin(window: Window): void;
  /** Writes the features from `first` on, where there are zeros. */
  describe(skill: number, item: number, into: Float32Array, first: number): void;
  observe(skill: number, item: number, correct: number): void;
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
  const wholes = (): ReturnType<typeof integers> => integers(rowCount, length);
  const numbers = (): ReturnType<typeof floats> => floats(rowCount, length);
  const [subject, item, previousSubject, previousItem, previousResponse] = [1, 2, 3, 4, 5].map(wholes);
  const [step, targets, lossWeights] = [1, 2, 3].map(numbers);
  const { count = 0, describer } = features ?? {};
  const described = floats(rowCount * length, count);
  const tokenOf = (item: number): number => describer?.tokenOf(item) ?? item;
  const observe = (row: number): void => describer?.observe(tokens.skill[row], tokens.item[row], tokens.correct[row]);

  rows.forEach((windows, batchRow) => {
    let at = batchRow * length;
    for (const window of windows) {
      const { start, end, historyStart, asks } = window;
      describer?.begin(window);
      if (describer)
        for (let row = Math.max(historyStart, start - LONGEST_REPLAY); row < start - 1; row++) observe(row);
      for (let row = start; row < end; row++, at++) {
        if (row > historyStart) {
          observe(row - 1);
          previousSubject.data[at] = subjectOf(tokens.skill[row - 1], tokens.item[row - 1]);
          previousItem.data[at] = tokenOf(tokens.item[row - 1]);
          previousResponse.data[at] = tokens.correct[row - 1] ? RIGHT : WRONG;
        }
        const ask = asks?.get(row);
        const [askedSkill, askedItem] = ask ? [ask.skill, ask.item] : [tokens.skill[row], tokens.item[row]];
        item.data[at] = tokenOf(askedItem);
        subject.data[at] = subjectOf(askedSkill, askedItem);
        step.data[at] = row - start;
        describer?.describe(askedSkill, askedItem, described.data, at * count);
        if (lossWeight) [targets.data[at], lossWeights.data[at]] = [tokens.correct[row], lossWeight];
      }
    }
  });
  return {
    subject,
    item,
    previousSubject,
    previousItem,
    previousResponse,
    step,
    ...(features && { features: described }),
    ...(lossWeight && { targets, lossWeights }),
  };
}
