import type { Tokens } from '../../vocabulary';
import type { Asked } from '../model';
import type { Describer } from './step-batch';
import type { Window } from './windows';

/**
 * Follows one history through many batches. A batch replays the history, but here each row is observed only once, and
 * described only once. No window may start or end before an earlier one did.
 */
export class ResumingDescriber implements Describer {
  private readonly described = new Map<number, Float32Array>();
  private window?: Window;
  /** The row after the last one that was observed. */
  private unobserved = 0;
  /** The row that the batch describes next. */
  private row = 0;

  constructor(
    private readonly describer: Describer,
    private readonly count: number,
  ) {}

  tokenOf(item: number): number {
    return this.describer.tokenOf(item);
  }

  begin(window: Window): void {
    if (!this.window) this.describer.begin(window);
    for (const row of this.described.keys()) {
      if (row >= window.start) break;
      this.described.delete(row);
    }
    this.window = window;
    this.row = window.start;
  }

  observe(tokens: Tokens, row: number): void {
    if (row < this.unobserved) return;
    this.describer.observe(tokens, row);
    this.unobserved = row + 1;
  }

  describe(asked: Asked, into: Float32Array, first: number): void {
    const row = this.row++;
    const known = this.described.get(row);
    if (known) return into.set(known, first);
    this.describer.describe(asked, into, first);
    if (!this.window?.queriesByRow?.has(row)) this.described.set(row, into.slice(first, first + this.count));
  }
}
