import { type Matches, matchingRows } from './matches';
import { Queue } from './queue.svelte';
import { hasUnmarked, type Row } from './rows';

/**
 * The list while a search or a filter is on. It holds what matched when that was set: a row that stops matching once
 * it is marked keeps its place, so that nothing moves under the next key.
 */
export class Found {
  readonly queue: Queue;

  constructor(
    private readonly list: Queue,
    readonly matches: Matches,
  ) {
    const rows = matchingRows(list.rows, matches);
    // She has asked for these, so those that are flagged for later wait too.
    const isToDo = (row: Row): boolean => list.isToDo(row) || hasUnmarked(row);
    this.queue = new Queue(rows, { isToDo, folds: list.folds, visitsAll: !rows.some(isToDo) });
  }

  /** After the whole list's groups have changed. */
  followList(): void {
    this.queue.replace(matchingRows(this.list.rows, this.matches));
  }
}
