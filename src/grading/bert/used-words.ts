import { floats, type NdArray } from '../../engine/arrays';
import type { TokenPair } from './tokenizer';

type Table = NdArray<Float32Array>;

/**
 * The rows of the word table that some texts use. Adam leaves a row that never has a gradient as it is,
 * so training on these alone gives the same model, and the table can be most of a small model's weights.
 */
export class UsedWords {
  /** From a word's id to its row in the smaller table. Padding is 0 in both. */
  private readonly rows = new Map([[0, 0]]);

  constructor(pairs: readonly TokenPair[]) {
    for (const { ids } of pairs) for (const id of ids) if (!this.rows.has(id)) this.rows.set(id, this.rows.size);
  }

  renumber(pair: TokenPair): TokenPair {
    return { ...pair, ids: pair.ids.map((id) => this.rows.get(id) as number) };
  }

  take({ shape: [, width], data }: Table): Table {
    const used = floats(this.rows.size, width);
    for (const [id, row] of this.rows) used.data.set(data.subarray(id * width, (id + 1) * width), row * width);
    return used;
  }

  putBack({ shape: [, width], data }: Table, whole: Table): Table {
    const result = whole.data.slice();
    for (const [id, row] of this.rows) result.set(data.subarray(row * width, (row + 1) * width), id * width);
    return { shape: whole.shape, data: result };
  }
}
