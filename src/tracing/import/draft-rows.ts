import { Refusal } from '../../common/refusal';

/** Above EdNet's, the largest public log. */
const MOST_ROWS = 130e6;

/** In place of an outcome, for a row that is kept as a question. */
export const UNANSWERED = 2;

/** Interactions in the order of their files, in columns that grow. Names are held as indices. */
export class DraftRows {
  length = 0;
  student = new Uint32Array(1024);
  /** The whole skill cell, which may name several skills. */
  skill = new Uint32Array(1024);
  item = new Uint32Array(1024);
  time = new Float64Array(1024);
  /** 1 where the time is more exact than a day. */
  hasClock = new Uint8Array(1024);
  order = new Float64Array(1024);
  correct = new Uint8Array(1024);
  line = new Uint32Array(1024);

  constructor(private readonly most = MOST_ROWS) {}

  /** The index of a new row, to be filled in. */
  append(): number {
    if (this.length === this.most)
      throw new Refusal(
        `The log has more than the limit of ${this.most.toLocaleString('en')} rows. Import a part of it.`,
      );
    if (this.length === this.student.length) {
      this.student = doubled(this.student);
      this.skill = doubled(this.skill);
      this.item = doubled(this.item);
      this.time = doubled(this.time);
      this.hasClock = doubled(this.hasClock);
      this.order = doubled(this.order);
      this.correct = doubled(this.correct);
      this.line = doubled(this.line);
    }
    return this.length++;
  }
}

/** A number for each row of a draft, NaN where none was set. It takes no memory until one is. */
export class SparseColumn {
  values?: Float32Array | Float64Array;

  constructor(private readonly Type: new (length: number) => Float32Array | Float64Array) {}

  at(row: number): number {
    return this.values && row < this.values.length ? this.values[row] : NaN;
  }

  set(row: number, value: number): void {
    if (!this.values || row >= this.values.length) {
      const larger = new this.Type(Math.max(1024, 2 * row)).fill(NaN);
      larger.set(this.values ?? []);
      this.values = larger;
    }
    this.values[row] = value;
  }

  known(): Float32Array | Float64Array {
    return this.values?.filter((value) => !Number.isNaN(value)) ?? new this.Type(0);
  }
}

function doubled<Column extends Uint8Array | Uint32Array | Float64Array>(column: Column): Column {
  const larger = new (column.constructor as new (length: number) => Column)(2 * column.length);
  larger.set(column);
  return larger;
}
