// How the training students did, summed for each key of their paths.
import type { Tokens } from '../../../vocabulary';
import type { Span } from '../../model';
import { DIGESTS, Path } from './path';

/** A path that fewer students share is not kept, so that the table holds nobody's own results. */
export const FEWEST_STUDENTS = 3;

/** A row of the table. `first` sums how far each student's first response was above the skill's usual one. */
export const COLUMN = { skill: 0, digest: 1, students: 2, residuals: 3, variance: 4, first: 5 };
export const COLUMNS = Object.keys(COLUMN).length;

/** Rows, end to end, with the place at which each key's row starts. */
export class PathTable {
  private static readonly opened = new WeakMap<Float32Array, PathTable>();
  readonly places = new Map<number, number>();

  constructor(readonly rows: Float32Array) {
    for (let at = 0; at < rows.length; at += COLUMNS)
      this.places.set(rows[at + COLUMN.skill] * DIGESTS + rows[at + COLUMN.digest], at);
  }

  /** Every student whom a model follows shares one. */
  static of(rows: Float32Array): PathTable {
    if (!PathTable.opened.has(rows)) PathTable.opened.set(rows, new PathTable(rows));
    return PathTable.opened.get(rows) as PathTable;
  }
}

/** A history, with the chance of each of its rows as a simple model has it. */
export interface ExpectedHistory extends Span {
  chances: Float32Array;
}

/** The share of right first responses on each skill. */
function firstRates({ skill, correct }: Tokens, students: Span[]): number[] {
  const right: number[] = [];
  const all: number[] = [];
  for (const { start, end } of students) {
    const met = new Set<number>();
    for (let row = start; row < end; met.add(skill[row++])) {
      if (met.has(skill[row])) continue;
      right[skill[row]] = (right[skill[row]] ?? 0) + correct[row];
      all[skill[row]] = (all[skill[row]] ?? 0) + 1;
    }
  }
  return right.map((count, token) => count / all[token]);
}

const joined = (rows: Iterable<number[]>): Float32Array => Float32Array.from([...rows].flat());

/** The rows of a table of one student. */
function rowsOf({ skill, correct }: Tokens, { start, end, chances }: ExpectedHistory, rates: number[]): Float32Array {
  const rows = new Map<number, number[]>();
  const path = new Path();
  for (let row = start; row < end; path.add(skill[row++])) {
    const chance = chances[row - start];
    for (const key of [...path.keysTo(skill[row]), path.stepKey(skill[row])]) {
      let sums = rows.get(key);
      if (!sums) rows.set(key, (sums = [skill[row], key % DIGESTS, 1, 0, 0, correct[row] - rates[skill[row]]]));
      sums[COLUMN.residuals] += correct[row] - chance;
      sums[COLUMN.variance] += chance * (1 - chance);
    }
  }
  return joined(rows.values());
}

/** Sums the rows that have one key, and keeps those that enough students share. */
export function sumPathRows(tables: Float32Array[]): Float32Array {
  const rows = new Map<number, number[]>();
  for (const table of tables) {
    for (let at = 0; at < table.length; at += COLUMNS) {
      const key = table[at + COLUMN.skill] * DIGESTS + table[at + COLUMN.digest];
      const sums = rows.get(key);
      if (sums) for (let column = COLUMN.students; column < COLUMNS; column++) sums[column] += table[at + column];
      else rows.set(key, [...table.subarray(at, at + COLUMNS)]);
    }
  }
  return joined([...rows.values()].filter((sums) => sums[COLUMN.students] >= FEWEST_STUDENTS));
}

/** Each student's own rows, which add up to the table. */
export function measurePaths(tokens: Tokens, students: ExpectedHistory[]): Float32Array[] {
  const rates = firstRates(tokens, students);
  return students.map((student) => rowsOf(tokens, student, rates));
}
